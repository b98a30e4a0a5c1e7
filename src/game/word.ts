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

/** What the rings hold. Undefined while one is empty, and for a puzzle that has several solutions. */
export function judgeWord({ givens, board }: Game): 'right' | 'wrong' | undefined {
  const ringed = givens.rings?.flat();
  if (!ringed || ringed.some((cell) => board.cells[cell] === EMPTY)) return undefined;
  const solution = onlySolution(givens);
  if (!solution) return undefined;
  return ringed.every((cell) => board.cells[cell] === solution.cells[cell]) ? 'right' : 'wrong';
}

export function holdsRightWord(game: Game): boolean {
  return judgeWord(game) === 'right';
}
