// The sizes that a board may have, and whether a given number of symbols can fill it.
import { excerpt, PuzzleError } from '../errors.js';
import type { Board } from './board.js';
import { rowAndColumn } from './cell.js';
import type { Line } from './layout.js';

export const MIN_SIZE = 4;
export const MAX_SIZE = 13;

export function readSize(input: number | string): number {
  const size = typeof input === 'string' ? Number(input) : input;
  if (Number.isInteger(size) && size >= MIN_SIZE && size <= MAX_SIZE) return size;
  throw new PuzzleError('bad-size', { found: excerpt(input) });
}

/**
 * The largest board without walls that this many symbols can fill. Boards of side 6, 8, 9 and 10 cannot be filled
 * with as many symbols as their side, and need one more (OEIS A088202).
 */
export function defaultSize(symbolCount: number): number {
  return [6, 8, 9, 10].includes(symbolCount) ? symbolCount - 1 : symbolCount;
}

export function checkSizeWithoutWalls(size: number, count: number): void {
  const best = defaultSize(count);
  if (size > best) throw new PuzzleError('unfillable', { size, count, best });
}

function overlongLine({ symbols, layout }: Board): Line | undefined {
  return layout.lines.find(({ cells }) => cells.length > symbols.length);
}

/** True where the shape alone shows that there is no solution. A search would take long to prove it. */
export function isUnfillable(board: Board): boolean {
  const { size, symbols, layout } = board;
  return layout.hasWalls ? overlongLine(board) !== undefined : size > defaultSize(symbols.length);
}

/** Gives the board back, or throws if it is unfillable. */
export function checkFillable(board: Board): Board {
  const { size, symbols, layout } = board;
  if (!layout.hasWalls) checkSizeWithoutWalls(size, symbols.length);
  const line = overlongLine(board);
  if (!line) return board;
  const { kind, cells } = line;
  const values = { line: kind, ...rowAndColumn(size, cells[0]), length: cells.length, count: symbols.length };
  throw new PuzzleError('long-run', values);
}
