// The generator for `word`: walls, a full board, as few givens as the grade allows, and then the rings.
// Seeds depend on every choice and every draw made here and in the folder `word`.
import { isSymbol, type Board } from '../board/board.js';
import { layoutOf } from '../board/layout.js';
import { seededRandom } from '../random.js';
import type { Task, Work } from '../work.js';
import { Carver } from './word/carve.js';
import { findFullBoard } from './word/full-board.js';
import type { WordRecipe } from './word/recipe.js';
import { chooseRings } from './word/rings.js';
import { surveySite } from './word/walls.js';

/** Whether the givens of a row or a column happen to spell the word. */
function showsWord({ size, symbols, cells }: Board, letters: readonly number[]): boolean {
  const spells = (givens: number[]): boolean =>
    givens.some((_, start) => letters.every((letter, index) => givens[start + index] === letter));
  return (
    letters.length > 2 &&
    layoutOf(size, symbols.length, []).lines.some(
      (line) => line.kind !== 'diagonal' && spells(line.cells.map((cell) => cells[cell]).filter(isSymbol)),
    )
  );
}

export function* fromWord(recipe: WordRecipe, seed: string, work: Work): Task<Board> {
  const { symbols, spelling, size, difficulty } = recipe;
  const letters = spelling.flat().map((symbol) => symbols[symbol]);
  const random = seededRandom(
    `${symbols.join('')}/${letters.join('')}/${size}/${recipe.level ?? difficulty}/${seed}`,
  );
  const site = surveySite(size, symbols.length);
  const carver = new Carver(recipe, random, work);
  for (;;) {
    const carving = yield* carver.carve(yield* findFullBoard(site, symbols, random, work));
    if (!carving || showsWord(carving.puzzle, spelling.flat())) continue;
    const rings = chooseRings(recipe, carving, random);
    if (rings) return { ...carving.puzzle, rings: rings.length ? rings : undefined };
  }
}
