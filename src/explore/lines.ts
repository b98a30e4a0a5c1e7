// The rows, columns and diagonals of a board of any size, as numbers. A board is flat, row by row.

import { EMPTY } from '../engine/board/board.js';

/** Called with each partly filled board that a search reaches. */
export type OnBoard = (board: readonly number[]) => void;

export function emptyBoard(size: number): number[] {
  return new Array<number>(size * size).fill(EMPTY);
}

/** Rows come first, then columns, then the diagonals of each direction. */
export function lineCount(size: number): number {
  return 6 * size - 2;
}

/** The cell's row, column and two diagonals. */
export function linesThrough(size: number, cell: number): number[] {
  const row = Math.floor(cell / size);
  const column = cell % size;
  return [row, size + column, 2 * size + row + column, 5 * size - 2 + row - column];
}

/** How many cells a line is short of the board's side: 0 for rows, columns and the two long diagonals. */
export function shortfall(size: number, line: number): number {
  return line < 2 * size ? 0 : Math.abs(((line - 2 * size) % (2 * size - 1)) - (size - 1));
}

export function emptyCellsByLine(size: number, board: readonly number[]): Int32Array {
  const counts = new Int32Array(lineCount(size));
  board.forEach((symbol, cell) => {
    if (symbol === EMPTY) for (const line of linesThrough(size, cell)) counts[line]++;
  });
  return counts;
}

/** The symbols on a board are numbered from 0 with no gap. */
export function countSymbols(board: readonly number[]): number {
  return board.reduce((highest, symbol) => Math.max(highest, symbol), EMPTY) + 1;
}

/** A copy of the board with one new symbol on each list of cells. */
export function withPlacements(
  board: readonly number[],
  placements: readonly (readonly number[])[],
): number[] {
  const next = [...board];
  const first = countSymbols(board);
  placements.forEach((cells, index) => {
    for (const cell of cells) next[cell] = first + index;
  });
  return next;
}
