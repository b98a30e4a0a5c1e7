// Inside the engine a cell is one number: `row * size + column`.

/** Where a cell is, counted from 0. */
export interface Cell {
  readonly row: number;
  readonly column: number;
}

export function locate(size: number, cell: number): Cell {
  return { row: Math.floor(cell / size), column: cell % size };
}

/** A cell as people count: from 1. */
export function rowAndColumn(size: number, cell: number): { row: number; column: number } {
  const { row, column } = locate(size, cell);
  return { row: row + 1, column: column + 1 };
}

/** How far apart two cells are, going along rows and columns. */
export function stepsBetween(size: number, first: number, second: number): number {
  const down = Math.floor(first / size) - Math.floor(second / size);
  return Math.abs(down) + Math.abs((first % size) - (second % size));
}
