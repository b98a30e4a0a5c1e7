// Cuts a line into the cells of a table's row.
import { splitClue, type Line } from '../lines.js';
import { QUOTED, splitCells, type Delimiter } from '../text.js';

/** The cells of each line that is a row of a table. */
export type Rows = ReadonlyMap<Line, readonly string[]>;

/** The delimiter of a line that may be a row. One that comes after the colon of "word: clue" is part of the clue. */
export function delimiterOf({ row }: Line): Delimiter | undefined {
  const bare = row.replace(new RegExp(`(?<=^|[\\t,;] ?)${QUOTED}|\\([^()\\t]*\\)`, 'g'), 'x');
  const found = /\t/.exec(bare) ?? /[;,](?! )/.exec(bare) ?? /[;,]/.exec(bare);
  return found && !splitClue(`${bare.slice(0, found.index)}x`).tail ? (found[0] as Delimiter) : undefined;
}

export function cellsOf(line: Line, delimiter: Delimiter | undefined): string[] {
  return delimiter ? splitCells(line.row, delimiter) : [line.head, line.tail];
}

export function filled(cells: readonly string[]): string[] {
  return cells.filter(Boolean);
}
