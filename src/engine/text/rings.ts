// The ringed cells as text: `r1c2 r4c4 r2c6 / r5c1 r3c3`, counted from 1, with a slash between words. An
// apostrophe or a hyphen stands among them where the word has it.
import { WALL, type Puzzle } from '../board/board.js';
import { rowAndColumn } from '../board/cell.js';
import { APOSTROPHE, HYPHEN, MARKS, OPENING_APOSTROPHE, withPlainMarks, type Mark } from '../board/marks.js';
import { cleanText } from '../board/symbols.js';
import { checkLength } from '../board/word.js';
import { excerpt, PuzzleError } from '../errors.js';

export type Rings = NonNullable<Puzzle['rings']>;

/** A cell in two numbered groups, a mark, or else whatever stands where a cell should. */
const CELL_OR_OTHER = /r ?(\d+)[ ,]*c ?(\d+)|['-]|[^\s,;]+/gi;

/** A word has no more marks between two letters than the three of ROCK'-'N. */
const MOST_MARKS_TOGETHER = 3;

function badRings(found: unknown): PuzzleError {
  return new PuzzleError('bad-rings', { found: excerpt(found) });
}

function writeCell(size: number, cell: number): string {
  const { row, column } = rowAndColumn(size, cell);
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

/** A frozen copy, or undefined if there are none. Throws unless they are marks, in order, among the rings. */
export function checkMarks(marks: Puzzle['marks'], rings: Rings | undefined): Puzzle['marks'] {
  if (marks == null) return undefined;
  if (!Array.isArray(marks)) throw badRings(marks);
  const letterCount = rings?.flat().length ?? -1;
  const checked = marks.map((each: Mark | undefined, index) => {
    const { after = NaN, mark = '' } = each ?? {};
    const isInOrder =
      Number.isInteger(after) && after >= (marks[index - 1]?.after ?? 0) && after <= letterCount;
    if (!MARKS.includes(mark) || !isInOrder || marks[index - MOST_MARKS_TOGETHER]?.after === after)
      throw badRings(mark);
    return Object.freeze({ after, mark });
  });
  return checked.length ? Object.freeze(checked) : undefined;
}

/** Reads the text alone: `checkRings` says whether those cells can be ringed. */
export function readRings(text: string, size: number): { rings: Rings; marks: Mark[] } {
  const marks: Mark[] = [];
  let after = 0;
  // Some apostrophes fall apart under NFKC, so the marks are made plain first.
  const words = withPlainMarks(cleanText(text)).normalize('NFKC').split(/[/|]/);
  const rings = words.map((word) => {
    const cells: number[] = [];
    for (const [found, ...numbers] of word.matchAll(CELL_OR_OTHER)) {
      if (found === APOSTROPHE || found === HYPHEN) {
        const opensLaterWord = found === APOSTROPHE && after > 0 && !cells.length;
        marks.push({ after, mark: opensLaterWord ? OPENING_APOSTROPHE : found });
        continue;
      }
      const [row, column] = numbers.map((number) => Number(number) - 1);
      if (![row, column].every((index) => index >= 0 && index < size)) throw badRings(found);
      cells.push(row * size + column);
      after++;
    }
    return cells;
  });
  return { rings, marks };
}

/** With the puzzle's marks, if it has any. */
export function writeRings({
  size,
  rings,
  marks = [],
}: Pick<Puzzle, 'size' | 'rings' | 'marks'>): string | null {
  let count = 0;
  const marksHere = (opensWord: boolean): string[] =>
    marks
      .filter(({ after, mark }) => after === count && opensWord === (mark === OPENING_APOSTROPHE || !count))
      .map(({ mark }) => mark.trim());
  const words = rings?.map((word) =>
    word.flatMap((cell) => {
      const before = marksHere(true);
      count++;
      return [...before, writeCell(size, cell), ...marksHere(false)];
    }),
  );
  return words?.map((parts) => parts.join(' ')).join(' / ') || null;
}
