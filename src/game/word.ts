import { EMPTY, type Board } from '../engine/board/board.js';
import type { Game } from './game.js';
import { onlySolution } from './solvability.js';

/** What the ringed cells spell so far: for each word its letters, undefined where a ring is empty. */
export function ringedLetters({ rings = [], symbols, cells }: Board): (string | undefined)[][] {
  return rings.map((word) => word.map((cell) => symbols[cells[cell]]));
}

export function ringedWord(board: Board): string | null {
  const words = ringedLetters(board).map((letters) => letters.join(''));
  return words.length > 0 ? words.join(' ') : null;
}

/** Whether every ring holds its right letter. Never true of a puzzle that has several solutions. */
export function holdsRightWord({ givens, board }: Game): boolean {
  const ringed = givens.rings?.flat();
  if (!ringed || ringed.some((cell) => board.cells[cell] === EMPTY)) return false;
  const solution = onlySolution(givens);
  return ringed.every((cell) => board.cells[cell] === solution?.cells[cell]);
}
