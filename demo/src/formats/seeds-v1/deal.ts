// Deals what release 1 dealt from a seed, so that a stored draft or plan that holds only seeds can be turned into
// boards. Import this folder dynamically, and only on meeting one. Its results must never change.
import { PuzzleError, recipeOf, type Difficulty, type GenerateOptions, type Puzzle } from 'music-grid/engine';
import { toPuzzle } from 'music-grid/engine/arguments';
import type { Board } from 'music-grid/engine/board/board';
import { parseWord } from 'music-grid/engine/board/word';
import { findFullBoard } from 'music-grid/engine/generate/words/full-board';
import { showsWord } from 'music-grid/engine/generate/words/generate';
import { suitsSize } from 'music-grid/engine/generate/words/recipe';
import { wallRulesFor } from 'music-grid/engine/generate/words/walls';
import { dealAvoiding, workLimitFor } from 'music-grid/engine/generate/generate';
import { STEERING_WORDS } from 'music-grid/engine/generate/rude-words';
import { readSeed } from 'music-grid/engine/options';
import { seededRandom } from 'music-grid/engine/random';
import { runInSlices, Work, type Task } from 'music-grid/engine/work';
import { formerRecipe } from 'music-grid/game/former-recipe';
import { GivensChooser, type WordRecipe } from './choose-givens.js';
import { chooseRings } from './rings.js';

/** The generator for a word with no level: walls, a full board, as few givens as the grade allows, and the rings. */
function* dealByGrade(recipe: WordRecipe, seed: string): Task<Board> {
  const { symbols, spelling, size, difficulty } = recipe;
  const work = new Work(Infinity);
  const letters = spelling.flat().map((symbol) => symbols[symbol]);
  const random = seededRandom(`${symbols.join('')}/${letters.join('')}/${size}/${difficulty}/${seed}`);
  const rules = wallRulesFor(size, symbols.length);
  const chooser = new GivensChooser(recipe, random, work);
  for (;;) {
    const solved = yield* chooser.choose(yield* findFullBoard(rules, symbols, random, work));
    if (!solved || showsWord(solved.puzzle, spelling.flat())) continue;
    const rings = chooseRings(recipe, solved, random);
    if (rings) return { ...solved.puzzle, rings };
  }
}

function gradeRecipeOf({ word, level, locale, difficulty, size }: GenerateOptions): WordRecipe | undefined {
  if (word === undefined || level !== undefined) return undefined;
  const parsed = parseWord(word, locale);
  if (size && !suitsSize(parsed, size)) throw new PuzzleError('word-size', { size, best: 9 });
  return { ...parsed, ...formerRecipe(parsed, difficulty ?? 'easy', size) };
}

function* dealing(options: GenerateOptions): Task<Board> {
  const seed = readSeed(options.seed);
  const byGrade = gradeRecipeOf(options);
  if (byGrade) return yield* dealByGrade(byGrade, seed);
  const recipe = recipeOf(options);
  // A level avoided these words, and symbols avoided none.
  const avoided = recipe.kind === 'word' ? STEERING_WORDS : [];
  return (yield* dealAvoiding(avoided, recipe, seed, new Work(workLimitFor(recipe)))).puzzle;
}

/** The grade that was dealt, which is the nearest one that the word had. */
export function gradeInVersion1(options: GenerateOptions): Difficulty {
  return (gradeRecipeOf(options) ?? recipeOf(options)).difficulty;
}

/** What `generateAsync` gave for these options. */
export async function dealAsVersion1(options: GenerateOptions): Promise<Puzzle> {
  return toPuzzle(await runInSlices(dealing(options)));
}
