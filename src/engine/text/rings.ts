// The ringed cells as text: `r1c2 r4c4 r2c6 / r5c1 r3c3`, counted from 1, with a slash between words.
import { WALL, type Puzzle } from '../board/board.js';
import { placeOf } from '../board/cell.js';
import { cleanText } from '../board/symbols.js';
import { checkLength } from '../board/word.js';
import { excerpt, PuzzleError } from '../errors.js';

export type Rings = NonNullable<Puzzle['rings']>;

/** A cell in two numbered groups, or else whatever stands where a cell should. */
const CELL_OR_OTHER = /r ?(\d+)[ ,]*c ?(\d+)|[^\s,;]+/gi;

function badRings(found: unknown): PuzzleError {
  return new PuzzleError('bad-rings', { found: excerpt(found) });
}

function writeCell(size: number, cell: number): string {
  const { row, column } = placeOf(size, cell);
  return `r${row}c${column}`;
}

/** A frozen copy, or undefined if nothing is ringed. Throws unless they are different open cells. */
export function checkRings(rings: Rings, { size, cells }: Puzzle): Rings | undefined {
  if (!Array.isArray(rings) || !rings.every(Array.isArray)) throw badRings(rings);
  const ringed: number[] = rings.flat();
  checkLength(ringed.length);
  ringed.forEach((cell, index) => {
    if (!Number.isInteger(cell) || cells[cell] === undefined) throw badRings(cell);
    if (cells[cell] === WALL || ringed.indexOf(cell) < index) throw badRings(writeCell(size, cell));
  });
  const words = rings.filter((word) => word.length).map((word) => Object.freeze([...word]));
  return words.length ? Object.freeze(words) : undefined;
}

/** Reads the text alone: `checkRings` says whether those cells can be ringed. */
export function readRings(text: string, size: number): Rings {
  const readCell = ([found, ...numbers]: RegExpMatchArray): number => {
    const [row, column] = numbers.map((number) => Number(number) - 1);
    if (![row, column].every((index) => index >= 0 && index < size)) throw badRings(found);
    return row * size + column;
  };
  const words = cleanText(text).normalize('NFKC').split(/[/|]/);
  return words.map((word) => Array.from(word.matchAll(CELL_OR_OTHER), readCell));
}

export function writeRings({ size, rings }: Puzzle): string | null {
  return rings?.map((word) => word.map((cell) => writeCell(size, cell)).join(' ')).join(' / ') || null;
}
