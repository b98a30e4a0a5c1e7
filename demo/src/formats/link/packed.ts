// Links of versions 2 and 3 are `v2` or `v3`, a number in base 62 and its check. Version 3 adds each word's apostrophes
// and hyphens, and is written only if there are any. docs/formats.md lists the fields. A released version never changes.
import { formatPuzzle, formatRings, parsePuzzle, WALL, type Puzzle } from 'music-grid/engine';
import { EMPTY } from 'music-grid/engine/board/board';
import type { Mark } from 'music-grid/engine/board/marks';
import { characters } from 'music-grid/engine/board/symbols';
import { checksum } from 'music-grid/formats/checksum';
import { DigitReader, DigitWriter, toBase62 } from 'music-grid/formats/digits';
import { checkJoinedLetters } from './joined-letters.js';
import { MAX_PUZZLES, type PuzzleSet, type SharedPuzzle } from './puzzle-set.js';

const CHECK_LENGTH = 5;
const GRADES = [undefined, 'starter', 'easy', 'medium', 'hard', 'expert', 'search', 'ambiguous'] as const;
const WALL_PATTERNS = ['none', 'half-turn', 'any'] as const;
const MARKS = ["'", '-', " '"];
const MAX_MARKS = 75;
const MIN_SIZE = 4;
const SIZES = 10;
const MAX_CODE_POINT = 0x10ffff;
const MAX_ALPHABET = 10_000;
const MAX_TEXT = 1000;
const MAX_RINGS = 24;

function checkOf(body: string): string {
  return toBase62(BigInt(checksum(body) % 62 ** CHECK_LENGTH)).padStart(CHECK_LENGTH, '0');
}

function codePoints(text: string): number[] {
  return Array.from(text, (character) => character.codePointAt(0) as number);
}

class SetWriter extends DigitWriter {
  /** Texts are spelled from the code points that the link uses, so that every script is equally short. */
  readonly #alphabet: number[];

  readonly hasMarks: boolean;

  constructor({ title, allowsHelp, smallLetters, puzzles }: PuzzleSet) {
    super();
    this.hasMarks = puzzles.some(({ puzzle }) => puzzle.marks?.length);
    const texts = [title, ...puzzles.flatMap(({ puzzle, clue }) => [...puzzle.symbols, clue])];
    this.#alphabet = [...new Set(texts.flatMap(codePoints))].sort((first, second) => first - second);
    this.count(this.#alphabet.length);
    this.#alphabet.forEach((point, index) => this.count(point - (this.#alphabet[index - 1] ?? 0)));
    this.#text(title);
    this.flag(allowsHelp);
    this.flag(smallLetters);
    this.count(puzzles.length);
    for (const shared of puzzles) this.#puzzle(shared);
  }

  #text(text: string): void {
    const points = codePoints(text);
    this.count(points.length);
    for (const point of points) this.choice(this.#alphabet.indexOf(point), this.#alphabet.length);
  }

  #puzzle({ puzzle, clue, grade, position }: SharedPuzzle): void {
    const { size, symbols, cells, rings = [], marks = [] } = puzzle;
    this.#text(symbols.join(''));
    this.#text(clue);
    this.choice(GRADES.indexOf(grade), GRADES.length);
    this.choice(size - MIN_SIZE, SIZES);
    this.#walls(cells.map((symbol) => symbol === WALL));
    this.#letters(puzzle, (cell) => cells[cell] !== WALL);
    this.count(rings.length);
    for (const word of rings) {
      this.count(word.length);
      for (const cell of word) this.choice(cell, cells.length);
    }
    if (this.hasMarks) this.count(marks.length);
    for (const { after, mark } of marks) {
      this.count(after);
      this.choice(MARKS.indexOf(mark), MARKS.length);
    }
    this.flag(position !== undefined);
    if (position) this.#letters(position, (cell) => cells[cell] === EMPTY);
  }

  #walls(isWall: boolean[]): void {
    const inPairs = isWall.every((wall, cell) => wall === isWall.at(-1 - cell));
    const pattern = !isWall.includes(true) ? 'none' : inPairs ? 'half-turn' : 'any';
    this.choice(WALL_PATTERNS.indexOf(pattern), WALL_PATTERNS.length);
    if (pattern === 'none') return;
    for (const wall of inPairs ? isWall.slice(0, Math.ceil(isWall.length / 2)) : isWall) this.flag(wall);
  }

  #letters({ symbols, cells }: Puzzle, isOpen: (cell: number) => boolean): void {
    for (const symbol of cells.filter((_, cell) => isOpen(cell))) {
      this.flag(symbol !== EMPTY);
      if (symbol !== EMPTY) this.choice(symbol, symbols.length);
    }
  }
}

class SetReader extends DigitReader {
  readonly #alphabet: number[] = [];
  /** The symbols of each puzzle that has been begun, as one text each. */
  readonly symbolTexts: string[] = [];

  set(hasMarks: boolean): PuzzleSet {
    for (const gap of this.list(MAX_ALPHABET, () => this.count(MAX_CODE_POINT))) {
      this.#alphabet.push((this.#alphabet.at(-1) ?? 0) + gap);
    }
    return {
      title: this.#text(),
      allowsHelp: this.flag(),
      smallLetters: this.flag(),
      puzzles: this.list(MAX_PUZZLES, () => this.#puzzle(hasMarks)),
    };
  }

  #text(): string {
    return String.fromCodePoint(
      ...this.list(MAX_TEXT, () => this.#alphabet[this.choice(this.#alphabet.length)]),
    );
  }

  #puzzle(hasMarks: boolean): SharedPuzzle {
    const symbolText = this.#text();
    this.symbolTexts.push(symbolText);
    const symbols = characters(symbolText);
    const clue = this.#text();
    const grade = GRADES[this.choice(GRADES.length)];
    const size = MIN_SIZE + this.choice(SIZES);
    const cells = this.#letters(this.#walls(size * size), symbols.length);
    const rings = this.list(MAX_RINGS, () => this.list(MAX_RINGS, () => this.choice(cells.length)));
    const marks = hasMarks ? this.list(MAX_MARKS, () => this.#mark()) : undefined;
    const played = this.flag() ? this.#letters(cells, symbols.length) : undefined;
    return {
      puzzle: checkedPuzzle({ size, symbols, cells, rings: rings.length ? rings : undefined, marks }),
      clue,
      grade,
      position: played && checkedPuzzle({ size, symbols, cells: played }),
    };
  }

  #mark(): Mark {
    return { after: this.count(MAX_RINGS), mark: MARKS[this.choice(MARKS.length)] };
  }

  #walls(length: number): number[] {
    const pattern = WALL_PATTERNS[this.choice(WALL_PATTERNS.length)];
    const cells = new Array<number>(length).fill(EMPTY);
    const written = { none: 0, 'half-turn': Math.ceil(length / 2), any: length }[pattern];
    for (let cell = 0; cell < written; cell++) {
      if (!this.flag()) continue;
      cells[cell] = WALL;
      if (pattern === 'half-turn') cells[length - 1 - cell] = WALL;
    }
    return cells;
  }

  #letters(cells: number[], symbolCount: number): number[] {
    return cells.map((symbol) => (symbol === EMPTY && this.flag() ? this.choice(symbolCount) : symbol));
  }
}

/** Anyone can write a link, so its boards pass the engine's checks like any other text. */
function checkedPuzzle(puzzle: Puzzle): Puzzle {
  return parsePuzzle(formatPuzzle(puzzle), { symbols: puzzle.symbols.join(''), rings: formatRings(puzzle) });
}

export function writePacked(set: PuzzleSet): string {
  const writer = new SetWriter(set);
  const body = writer.toString();
  return `v${writer.hasMarks ? 3 : 2}${body}${checkOf(body)}`;
}

/** Undefined if the check fails. Throws a `PuzzleError`, a `RangeError` or an `OldBrowserError` if the fields make no puzzle. */
export function readPacked(fragment: string): PuzzleSet | undefined {
  // What follows the letters and digits is the sentence that the link stood in.
  const digits = /^v[23]([0-9A-Za-z]+)/.exec(fragment)?.[1] ?? '';
  const body = digits.slice(0, -CHECK_LENGTH);
  if (digits.slice(-CHECK_LENGTH) !== checkOf(body)) return undefined;
  const reader = new SetReader(body);
  try {
    const set = reader.set(fragment.startsWith('v3'));
    if (!reader.isAtEnd || set.puzzles.length === 0) throw new RangeError('The fields do not make a set.');
    return set;
  } catch (error) {
    // The link is whole, so a browser that counts its letters in another way is the likely cause.
    reader.symbolTexts.forEach(checkJoinedLetters);
    throw error;
  }
}
