import { range } from './bits.js';

export type LineKind = 'row' | 'column' | 'diagonal';

/** A place on the board, counted from 0. */
export interface Cell {
  readonly row: number;
  readonly column: number;
}

/** Inside the engine a cell is one number: `row * size + column`. */
export interface Line {
  readonly kind: LineKind;
  readonly cells: readonly number[];
}

export interface Geometry {
  /** Rows, then columns, then the diagonals of two cells or more. */
  readonly lines: readonly Line[];
  /** For each cell, the cells a queen's move away. */
  readonly peers: readonly (readonly number[])[];
}

export function locate(size: number, cell: number): Cell {
  return { row: Math.floor(cell / size), column: cell % size };
}

/** The kind of line on which two different cells see each other, if any. */
export function sharedLine(size: number, first: number, second: number): LineKind | undefined {
  const down = Math.floor(first / size) - Math.floor(second / size);
  const across = (first % size) - (second % size);
  if (first === second) return undefined;
  if (!down) return 'row';
  if (!across) return 'column';
  return down === across || down === -across ? 'diagonal' : undefined;
}

/** Each family of lines, as the number that all the cells of one line share. */
const FAMILIES: [LineKind, perRow: number, perColumn: number][] = [
  ['row', 1, 0],
  ['column', 0, 1],
  ['diagonal', 1, -1],
  ['diagonal', 1, 1],
];

function measure(size: number): Geometry {
  const all = range(size * size);
  const lines = FAMILIES.flatMap(([kind, perRow, perColumn]) =>
    range(3 * size).map((line) => ({
      kind,
      cells: all.filter(
        (cell) => Math.floor(cell / size) * perRow + (cell % size) * perColumn === line - size,
      ),
    })),
  );
  return {
    lines: lines.filter(({ cells }) => cells.length > 1),
    peers: all.map((cell) => all.filter((other) => sharedLine(size, cell, other))),
  };
}

const measured: Geometry[] = [];

export function geometry(size: number): Geometry {
  return (measured[size] ??= measure(size));
}

/** The lines with as many cells as there are symbols: each must hold every symbol. */
export function fullLines(size: number, symbolCount: number): readonly Line[] {
  return geometry(size).lines.filter((line) => line.cells.length === symbolCount);
}
