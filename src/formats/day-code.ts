// The code of a fixed day: letters and digits that hold a puzzle, its clue and its level. docs/formats.md lists the
// fields. Codes stand in published pages, so nothing here may change once released: a change is a new version.
import { solve, WALL, type Puzzle } from '../engine/index.js';
import { MARKS, spellLetters } from '../engine/board/marks.js';
import { EMPTY } from '../engine/board/board.js';
import { checksum } from './checksum.js';
import { DigitReader, DigitWriter, toBase62 } from './digits.js';

const GRADES = ['easy', 'medium', 'hard', 'expert'] as const;

export interface FixedDay {
  /** A puzzle with rings and one solution. */
  readonly puzzle: Puzzle;
  /** As the rings spell it, with its marks. */
  readonly word: string;
  readonly clue: string;
  readonly difficulty: (typeof GRADES)[number];
  /** From 1 to 7. A puzzle that was dealt by its grade has none. */
  readonly level?: number;
}

/**
 * Every code starts and ends with this. No word may have a letter seven times, so a script that knows no codes
 * refuses each one as a word, and refuses both halves of one that was broken in two.
 */
const FENCE = 'ZZZZZZZ';
const PLAIN_VERSION = '1';
/** Only a word that has a mark takes this version, so that earlier scripts can still read every other day. */
const MARKED_VERSION = '2';
const CHECK_LENGTH = 5;
/** Later versions keep this frame, so that an older script can tell them from damage. */
const FRAME = /^Z{7}([0-9A-Za-z]+)([0-9A-Za-z]{5})Z{7}$/;

const MAX_LEVEL = 7;
const MIN_SIZE = 4;
const SIZE_COUNT = 10;
const MAX_SYMBOLS = 13;
const MAX_RINGS = 24;
const MAX_MARKS = 3 * (MAX_RINGS + 1);
export const MAX_TEXT_LENGTH = 10_000;
const MAX_CODE_POINT = 0x10ffff;

/** Whether the text was meant as a code, whole or not. This is never true of a word that can make a puzzle. */
export function looksLikeDayCode(text: string): boolean {
  return /^[0-9a-z]*z{7}([0-9a-z\s]|$)/i.test(text);
}

function checkOf(content: string): string {
  return toBase62(BigInt(checksum(content) % 62 ** CHECK_LENGTH)).padStart(CHECK_LENGTH, '0');
}

/** Throws a `RangeError` for a puzzle without rings or a solution, and for a clue of over 10,000 characters. */
export function writeDayCode(day: Omit<FixedDay, 'word'>): string {
  const { symbols, rings, marks } = day.puzzle;
  const solution = solve(day.puzzle);
  if (!rings || !solution) throw new RangeError('A fixed day needs a puzzle with rings and a solution.');
  if ([...day.clue].length > MAX_TEXT_LENGTH) throw new RangeError('The clue is too long for a code.');
  const letters = rings.flatMap((word) => word.map((cell) => symbols[solution.cells[cell]])).join('');

  // A short word can turn up among the digits by chance. Padding changes all of them.
  for (let padding = 0; ; padding++) {
    const content = (marks ? MARKED_VERSION : PLAIN_VERSION) + writeFields(day, solution, padding);
    const code = FENCE + content + checkOf(content) + FENCE;
    if (!code.toUpperCase().includes(letters)) return code;
  }
}

function writeFields(day: Omit<FixedDay, 'word'>, solution: Puzzle, padding: number): string {
  const { size, symbols, cells, rings = [], marks } = day.puzzle;
  const writer = new DigitWriter();
  for (let count = 0; count <= padding; count++) writer.flag(count < padding);
  writer.choice(day.level ?? 0, MAX_LEVEL + 1);
  writer.choice(GRADES.indexOf(day.difficulty), GRADES.length);
  writeTexts(writer, [day.clue, ...symbols]);

  writer.choice(size - MIN_SIZE, SIZE_COUNT);
  for (const content of cells) {
    writer.flag(content !== EMPTY);
    if (content !== EMPTY) writer.flag(content === WALL);
    if (content >= 0) writer.choice(content, symbols.length);
  }

  writer.count(rings.length);
  for (const word of rings) {
    writer.count(word.length);
    for (const cell of word) {
      writer.choice(cell, cells.length);
      // With each ring's letter at hand, a year of codes is read without solving a puzzle.
      writer.choice(solution.cells[cell], symbols.length);
    }
  }

  if (marks) writer.count(marks.length);
  for (const { after, mark } of marks ?? []) {
    writer.choice(after, MAX_RINGS + 1);
    writer.choice(MARKS.indexOf(mark), MARKS.length);
  }
  return writer.toString();
}

/** Texts are spelled from a list of the code points that they use, so that every script is equally short. */
export function writeTexts(writer: DigitWriter, texts: readonly string[]): void {
  const spellings = texts.map((text) => Array.from(text, (character) => character.codePointAt(0) as number));
  const alphabet = [...new Set(spellings.flat())].sort((first, second) => first - second);
  writer.count(alphabet.length);
  alphabet.forEach((point, index) => writer.count(point - (alphabet[index - 1] ?? 0)));
  writer.count(spellings.length);
  for (const points of spellings) {
    writer.count(points.length);
    for (const point of points) writer.choice(alphabet.indexOf(point), alphabet.length);
  }
}

/** The day that a code holds, or why it cannot be read. White space within the code does no harm. */
export function readDayCode(code: string): FixedDay | 'damaged' | 'newer' {
  const [, content, check] = FRAME.exec(code.replace(/\s/g, '')) ?? [];
  if (!content || check !== checkOf(content)) return 'damaged';
  const [version] = content;
  if (version !== PLAIN_VERSION && version !== MARKED_VERSION) return 'newer';
  try {
    const reader = new DigitReader(content.slice(1));
    const day = readFields(reader, version === MARKED_VERSION);
    return reader.isAtEnd && day.word ? day : 'damaged';
  } catch (error) {
    if (error instanceof RangeError) return 'damaged';
    throw error;
  }
}

function readFields(reader: DigitReader, hasMarks: boolean): FixedDay {
  while (reader.flag()) continue; // This passes over the padding.
  const level = reader.choice(MAX_LEVEL + 1) || undefined;
  const difficulty = GRADES[reader.choice(GRADES.length)];
  const [clue, ...symbols] = readTexts(reader, 1 + MAX_SYMBOLS);

  const size = MIN_SIZE + reader.choice(SIZE_COUNT);
  const cells = Array.from({ length: size * size }, () => {
    if (!reader.flag()) return EMPTY;
    return reader.flag() ? WALL : reader.choice(symbols.length);
  });

  const readRing = (): { cell: number; letter: string } => ({
    cell: reader.choice(cells.length),
    letter: symbols[reader.choice(symbols.length)],
  });
  const words = reader.list(MAX_RINGS, () => reader.list(MAX_RINGS, readRing));
  const rings = words.map((word) => word.map(({ cell }) => cell));
  const marks = hasMarks
    ? reader.list(MAX_MARKS, () => ({
        after: reader.choice(MAX_RINGS + 1),
        mark: MARKS[reader.choice(MARKS.length)],
      }))
    : undefined;
  const word = spellLetters(
    words.map((each) => each.map(({ letter }) => letter)),
    marks,
  );
  return { puzzle: { size, symbols, cells, rings, ...(marks && { marks }) }, word, clue, difficulty, level };
}

export function readTexts(reader: DigitReader, maxCount: number): string[] {
  const alphabet: number[] = [];
  for (const gap of reader.list(MAX_CODE_POINT, () => reader.count(MAX_CODE_POINT))) {
    alphabet.push((alphabet.at(-1) ?? 0) + gap);
  }
  const readCharacter = (): string => String.fromCodePoint(alphabet[reader.choice(alphabet.length)]);
  return reader.list(maxCount, () => reader.list(MAX_TEXT_LENGTH, readCharacter).join(''));
}
