// The generator for `word`: walls, a full board, as few givens as the grade allows, and then the rings.
import { isSymbol, type Board } from '../../board/board.js';
import { layoutOf } from '../../board/layout.js';
import { seededRandom } from '../../random.js';
import type { Task, Work } from '../../work.js';
import { GivensChooser } from './choose-givens.js';
import { findFullBoard } from './full-board.js';
import type { WordRecipe } from './recipe.js';
import { chooseRings } from './rings.js';
import { wallRulesFor } from './walls.js';

/** Whether the givens of a row or a column happen to spell the word. */
export function showsWord({ size, symbols, cells }: Board, letters: readonly number[]): boolean {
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
  const random = seededRandom(`${symbols.join('')}/${letters.join('')}/${size}/${difficulty}/${seed}`);
  const rules = wallRulesFor(size, symbols.length);
  const chooser = new GivensChooser(recipe, random, work);
  for (;;) {
    const solved = yield* chooser.choose(yield* findFullBoard(rules, symbols, random, work));
    if (!solved || showsWord(solved.puzzle, spelling.flat())) continue;
    const rings = chooseRings(recipe, solved, random);
    if (rings) return { ...solved.puzzle, rings: rings.length ? rings : undefined };
  }
}
