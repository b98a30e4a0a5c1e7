// Hands a recipe to its generator, with a limit on its work, and sees that nothing rude is dealt.
import type { Board, SolvedPuzzle } from '../board/board.js';
import { defaultSize } from '../board/size.js';
import { bareLetters, commonestLetter, MAX_REPEATS, type Word } from '../board/word.js';
import { isWorkLimit, PuzzleError } from '../errors.js';
import { findSolutions } from '../solve/solve.js';
import { DEFAULT_WORK_LIMIT, catchWorkLimit, Work, type Task } from '../work.js';
import { findDifficulty, logicGradeOf } from './difficulty.js';
import { findRudeWord, RUDE_WORDS, rudeWordFinder, STEERING_WORDS } from './rude-words.js';
import { fromSymbols, symbolsRecipe, type SymbolsRecipe } from './symbols/generate.js';
import { isScarce } from './symbols/scarce.js';
import { fromWord } from './words/generate.js';
import { suitsSize, wordRecipe, type WordRecipe } from './words/recipe.js';

export const DEFAULT_SEED = 'music-grid';

/** All that decides a puzzle but the seed. */
export type Recipe = SymbolsRecipe | WordRecipe;

/**
 * The limit for words and for scarce recipes (see symbols/scarce.ts). It is over thirty times the average work of the slowest
 * scarce recipe, and sixty times that of the slowest word.
 */
const GENEROUS_WORK_LIMIT = 500_000_000;

/** The work that a recipe gets unless the caller sets a limit: enough that no seed runs out of it. */
export function workLimitFor(recipe: Recipe): number {
  return recipe.kind === 'word' || isScarce(recipe) ? GENEROUS_WORK_LIMIT : DEFAULT_WORK_LIMIT;
}

function ownWordOf(recipe: Recipe): string {
  return recipe.kind === 'word' ? bareLetters(recipe) : recipe.symbols.join('');
}

/** The seed's first puzzle whose solution spells none of `rudeWords`. */
export function dealAvoiding(
  rudeWords: readonly string[],
  recipe: Recipe,
  seed: string,
  work: Work,
): Task<SolvedPuzzle> {
  const findRude = rudeWordFinder(recipe, ownWordOf(recipe), rudeWords);
  return recipe.kind === 'word'
    ? fromWord(recipe, seed, findRude, work)
    : fromSymbols(recipe, seed, findRude, work);
}

/**
 * Every generated puzzle is screened here. A seed keeps its first puzzle if that is clean, and only otherwise is dealt
 * again, avoiding every rude word. So a longer list changes no puzzle but those that spelled one of its words.
 */
function* dealClean(recipe: Recipe, seed: string, work: Work): Task<Board> {
  const first = yield* dealAvoiding(recipe.kind === 'word' ? STEERING_WORDS : [], recipe, seed, work);
  if (!findRudeWord(first.solution, ownWordOf(recipe))) return first.puzzle;
  return (yield* dealAvoiding(RUDE_WORDS, recipe, seed, work)).puzzle;
}

/** Makes the recipe's puzzle for a seed. The caller supplies the `Work`, and so can report progress. */
export function* deal(recipe: Recipe, seed: string, work: Work): Task<Board> {
  try {
    return yield* dealClean(recipe, seed, work);
  } catch (error) {
    if (recipe.kind === 'word') throw error;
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
  const { symbols, rings, marks } = givens;
  const nothing = { symbols, spelling: [] };
  if (!rings) return nothing;
  const { first } = yield* catchWorkLimit(findSolutions(givens, 1, new Work()), {
    count: 0,
    first: undefined,
  });
  if (!first) return nothing;
  const word = {
    symbols,
    spelling: rings.map((cells) => cells.map((cell) => first.cells[cell])),
    ...(marks && { marks }),
  };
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
