import type { Board } from '../engine/board/board.js';

/** What the ringed cells spell so far: for each word its letters, undefined where a ring is empty. */
export function ringedLetters({ rings = [], symbols, cells }: Board): (string | undefined)[][] {
  return rings.map((word) => word.map((cell) => symbols[cells[cell]]));
}

export function ringedWord(board: Board): string | null {
  const words = ringedLetters(board).map((letters) => letters.join(''));
  return words.length > 0 ? words.join(' ') : null;
}
