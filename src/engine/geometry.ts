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

function measure(size: number): Geometry {
  const lines: { kind: LineKind; cells: number[] }[] = [];
  const linesOfCell = range(size * size).map((cell) => {
    const { row, column } = locate(size, cell);
    return [row, size + column, 3 * size + row - column, 4 * size + row + column].map((number, family) => {
      const { cells } = (lines[number] ??= {
        kind: (['row', 'column'] as const)[family] ?? 'diagonal',
        cells: [],
      });
      cells.push(cell);
      return cells;
    });
  });
  return {
    lines: lines.filter(({ cells }) => cells.length > 1),
    peers: linesOfCell.map((own, cell) => own.flat().filter((other) => other !== cell)),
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
