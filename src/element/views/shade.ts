// What the Shade switch shows: the cells where one letter cannot go, and the lines that need every letter.
import { EMPTY, type Board } from '../../engine/board/board.js';
import type { Line } from '../../engine/board/layout.js';

export interface Shading {
  /** The index of the letter that is picked up, or else that the selected cell holds. */
  readonly symbol?: number;
  /** The full lines that still lack that letter or, with no letter, those through the selected cell. */
  readonly lines: readonly Line[];
}

export function findShading(board: Board, selectedCell?: number, pickedUp?: string): Shading {
  const { symbols, cells, layout } = board;
  const selected = selectedCell ?? -1;
  const symbol = pickedUp ? symbols.indexOf(pickedUp) : (cells[selected] ?? EMPTY);
  if (symbol < 0) return { lines: layout.fullLines.filter((line) => line.cells.includes(selected)) };
  return {
    symbol,
    lines: layout.fullLines.filter((line) => line.cells.every((cell) => cells[cell] !== symbol)),
  };
}
