// Hands a recipe to its generator, with a limit on its work.
import type { Board } from '../board/board.js';
import { defaultSize } from '../board/size.js';
import { commonestLetter, MAX_REPEATS, type Word } from '../board/word.js';
import { isWorkLimit, PuzzleError } from '../errors.js';
import { findDifficulty, logicGradeOf } from '../fixed/reasoning/grades.js';
import { findSolutions } from '../solve/solve.js';
import { DEFAULT_WORK_LIMIT, catchWorkLimit, Work, type Task } from '../work.js';
import { fromLevel } from '../fixed/from-level/generate.js';
import { fromSymbols, symbolsRecipe, type SymbolsRecipe } from '../fixed/from-symbols/generate.js';
import { fromWord } from '../fixed/from-word/generate.js';
import { isScarce } from './scarce.js';
import { suitsSize, wordRecipe, type WordRecipe } from '../fixed/from-word/recipe.js';

export const DEFAULT_SEED = 'music-grid';

/** All that decides a puzzle but the seed. */
export type Recipe = SymbolsRecipe | WordRecipe;

/**
 * The limit for words and for scarce recipes (see scarce.ts). It is over thirty times the average work of the slowest
 * scarce recipe, and sixty times that of the slowest word.
 */
const GENEROUS_WORK_LIMIT = 500_000_000;

/** The work that a recipe gets unless the caller sets a limit: enough that no seed runs out of it. */
export function workLimitFor(recipe: Recipe): number {
  return recipe.kind === 'word' || isScarce(recipe) ? GENEROUS_WORK_LIMIT : DEFAULT_WORK_LIMIT;
}

/** Makes the recipe's puzzle for a seed. The caller supplies the `Work`, and so can report progress. */
export function* deal(recipe: Recipe, seed: string, work: Work): Task<Board> {
  if (recipe.kind === 'word') {
    return yield* recipe.level ? fromLevel(recipe, recipe.level, seed, work) : fromWord(recipe, seed, work);
  }
  try {
    return yield* fromSymbols(recipe, seed, work);
  } catch (error) {
    const { symbols, size, difficulty } = recipe;
    const best = defaultSize(symbols.length);
    // The error below advises the default size. At that size only a limit that the caller set is ever reached, so the
    // plain work-limit error is the right one.
    if (!isWorkLimit(error) || size === best) throw error;
    throw new PuzzleError('no-puzzle-found', { difficulty, size, count: symbols.length, best }).in('size');
  }
}

export function makePuzzle(recipe: Recipe, seed: string, workLimit = workLimitFor(recipe)): Task<Board> {
  return deal(recipe, seed, new Work(workLimit));
}

/** What the rings spell; nothing if there are none, or if they spell no word that the generator takes. */
function* wordInRings(givens: Board): Task<Word> {
  const { symbols, rings } = givens;
  const nothing = { symbols, spelling: [] };
  if (!rings) return nothing;
  const { first } = yield* catchWorkLimit(findSolutions(givens, 1, new Work()), {
    count: 0,
    first: undefined,
  });
  if (!first) return nothing;
  const word = { symbols, spelling: rings.map((cells) => cells.map((cell) => first.cells[cell])) };
  return commonestLetter(word).count > MAX_REPEATS ? nothing : word;
}

/** The recipe for another puzzle of the same kind. An unknown difficulty counts as easy. */
export function* recipeLike(givens: Board, difficulty: string | undefined): Task<Recipe> {
  const { symbols, size, rings, layout } = givens;
  const wanted = findDifficulty(difficulty ?? '') ?? 'easy';
  if (!rings && !layout.hasWalls) return symbolsRecipe(symbols, logicGradeOf(wanted), size);
  const word = yield* wordInRings(givens);
  return wordRecipe(word, wanted, suitsSize(word, size) ? size : undefined);
}
