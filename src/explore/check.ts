import { range } from '../engine/bits.js';
import { EMPTY } from '../engine/board/board.js';
import { lineCount, linesThrough } from './lines.js';

/**
 * Returns the board as rows, and throws unless it holds exactly `count` whole queen placements.
 * Every result is checked here, so that a bug in a search cannot give a wrong board.
 */
export function checkedGrid(size: number, board: readonly number[], count: number): number[][] {
  const seen = new Uint8Array(lineCount(size) * count);
  let queens = 0;
  const fits = (symbol: number, cell: number): boolean => {
    if (symbol === EMPTY) return true;
    queens++;
    // For a symbol out of range the count is not a number, so the test fails.
    return linesThrough(size, cell).every((line) => seen[symbol * lineCount(size) + line]++ === 0);
  };
  if (board.length !== size * size || !board.every(fits) || queens !== count * size) {
    throw new Error(
      `A search of size ${size} gave a board that breaks the rule. This is a bug in music-grid.`,
    );
  }
  return range(size).map((row) => board.slice(row * size, (row + 1) * size));
}
