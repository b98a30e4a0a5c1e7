import { excerpt, PuzzleError } from './errors.js';
import { geometry, locate, sharedLine, type LineKind } from './geometry.js';

export const EMPTY = -1;
export const MIN_SIZE = 4;
export const MAX_SIZE = 13;

/** A square board on which no two equal symbols see each other. */
export interface Puzzle {
  readonly size: number;
  readonly symbols: readonly string[];
  /** Row by row: an index into `symbols`, or -1 for an empty cell. */
  readonly cells: readonly number[];
}

export function withCells({ size, symbols }: Omit<Puzzle, 'cells'>, cells: readonly number[]): Puzzle {
  return Object.freeze({ size, symbols, cells: Object.freeze(cells) });
}

export function readSize(input: number | string): number {
  const size = Number(input);
  if (Number.isInteger(size) && size >= MIN_SIZE && size <= MAX_SIZE) return size;
  throw new PuzzleError('bad-size', { found: excerpt(input) });
}

/** The largest board that so many symbols fill: sides 6, 8, 9 and 10 need one spare (OEIS A088202). */
export function defaultSize(symbolCount: number): number {
  return [6, 8, 9, 10].includes(symbolCount) ? symbolCount - 1 : symbolCount;
}

export function checkFillable(size: number, count: number): void {
  const best = defaultSize(count);
  if (size > best) throw new PuzzleError('unfillable', { size, count, best });
}

/** The cells that keep `symbol` out of `cell`. */
export function blockers({ size, cells }: Puzzle, cell: number, symbol: number): number[] {
  return geometry(size).peers[cell].filter((peer) => cells[peer] === symbol);
}

/** For each cell, the mask of symbols that none of its lines holds; 0 for a filled cell. */
export function candidates({ size, symbols, cells }: Puzzle): number[] {
  const masks = cells.map((symbol) => (symbol === EMPTY ? (1 << symbols.length) - 1 : 0));
  const { peers } = geometry(size);
  cells.forEach((symbol, cell) => {
    if (symbol !== EMPTY) for (const peer of peers[cell]) masks[peer] &= ~(1 << symbol);
  });
  return masks;
}

/** A cell as people count: from 1. */
export function placeOf(size: number, cell: number): { row: number; column: number } {
  const { row, column } = locate(size, cell);
  return { row: row + 1, column: column + 1 };
}

export function checkRule(puzzle: Puzzle): Puzzle {
  const { size, symbols, cells } = puzzle;
  cells.forEach((symbol, cell) => {
    const [other] = symbol === EMPTY ? [] : blockers(puzzle, cell, symbol);
    if (other === undefined) return;
    const { row: otherRow, column: otherColumn } = placeOf(size, other);
    const line = sharedLine(size, cell, other) as LineKind;
    throw new PuzzleError('clash', {
      symbol: symbols[symbol],
      line,
      ...placeOf(size, cell),
      otherRow,
      otherColumn,
    });
  });
  return puzzle;
}
