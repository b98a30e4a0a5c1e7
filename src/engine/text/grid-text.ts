import { createBoard, EMPTY, WALL, type Board, type Puzzle } from '../board/board.js';
import { MIN_SIZE, readSize } from '../board/size.js';
import { characters, cleanText, findSymbol, fold } from '../board/symbols.js';
import { excerpt, PuzzleError } from '../errors.js';
import { pastedForms } from './pasted.js';
import { findRows, isSquare } from './rows.js';

/**
 * No way of writing a 13×13 board has this many characters, white space aside. Longer text is refused, since trying
 * every reading of it would be slow.
 */
const MAX_VISIBLE = 1000;
const EMPTY_MARK = /^[._\-?*0]?$/;
/** A hash, a black square and a full block. */
const WALL_MARKS = ['#', '\u25a0', '\u2588'];

function checkSquare(rows: readonly (readonly number[])[], wanted?: number): number {
  const lengths = rows.map((row) => row.length);
  if (rows.length < 2) throw new PuzzleError('run-length', { count: lengths[0] ?? 0 });
  const rowsOfLength = (length: number): number => lengths.filter((other) => other === length).length;
  const usual = [...new Set(lengths)].reduce(
    (best, length) => (rowsOfLength(length) > rowsOfLength(best) ? length : best),
    rows.length,
  );
  if (rowsOfLength(usual) === rows.length && usual !== rows.length) {
    throw new PuzzleError('not-square', { rows: rows.length, count: usual });
  }
  const size =
    wanted === rows.length || (rows.length >= MIN_SIZE && rowsOfLength(rows.length)) ? rows.length : usual;
  const odd = lengths.findIndex((length) => length !== size);
  if (odd >= 0) throw new PuzzleError('row-length', { row: odd + 1, count: lengths[odd], size });
  if (wanted && wanted !== size) throw new PuzzleError('size-mismatch', { found: size, size: wanted });
  return readSize(size);
}

/** The marks that stand for a wall: a character that is one of the symbols stays a symbol. */
function freeWallMarks(symbols: readonly string[]): string[] {
  const taken = symbols.map(fold);
  return WALL_MARKS.filter((mark) => !taken.includes(mark));
}

export function canWriteWalls(symbols: readonly string[]): boolean {
  return freeWallMarks(symbols).length > 0;
}

/**
 * Whether the text has a wall mark in it. This is asked before the grid is parsed, because the symbols are checked
 * first and a board with walls may have fewer of them.
 */
export function mentionsWalls(text: string, symbols: readonly string[]): boolean {
  return freeWallMarks(symbols).some((mark) => cleanText(text).normalize('NFKC').includes(mark));
}

/** What the character puts in a cell; undefined if it means nothing. */
function readCell(character: string, symbols: readonly string[]): number | undefined {
  if (character === '.') return EMPTY;
  const symbol = findSymbol(symbols, character);
  if (symbol >= 0) return symbol;
  const mark = fold(character);
  if (WALL_MARKS.includes(mark)) return WALL;
  return EMPTY_MARK.test(mark) ? EMPTY : undefined;
}

/**
 * Someone who numbers the symbols past 9 writes rows such as `8 9 10 11`. This throws an error that says why that
 * cannot work.
 */
function checkNumbering(text: string): void {
  for (const row of text.split(/[\r\n/]/)) {
    const fields = row.split(/[\s|;,"]+/);
    const found = fields.find((field) => /^[1-9]\d$/.test(field));
    const isRow = fields.length >= MIN_SIZE && fields.every((field) => field.length <= 2);
    if (found && isRow) throw new PuzzleError('long-cell', { found });
  }
}

/**
 * The rows of the text as it stands, if they make a board. Otherwise it tries undoing what pasting may have done.
 * If nothing makes a board, it gives the reading that leads to the most useful error.
 */
function likeliestRows(text: string, symbols: readonly string[]): string[][] {
  const isBoard = (rows: string[][]): boolean =>
    isSquare(rows) && rows.flat().every((character) => readCell(character, symbols) !== undefined);
  const asItStands = findRows(text);
  if (isBoard(asItStands)) return asItStands;
  const readings = pastedForms(text, symbols).map(findRows);
  const board = readings.find((rows) => rows.length >= MIN_SIZE && isBoard(rows));
  if (board) return board;
  checkNumbering(text);
  return [asItStands, ...readings].find(isSquare) ?? readings[0];
}

/** Reads grid text in any of its spellings. Whether the board keeps the rule is for `checkRule` to say. */
export function readGrid(text: string, symbols: readonly string[], size?: number): Board {
  const clean = cleanText(text);
  const count = characters(clean.replace(/\s/g, '')).length;
  if (count > MAX_VISIBLE) throw new PuzzleError('too-long', { count, limit: MAX_VISIBLE });
  const rows = likeliestRows(clean, symbols).map((cells, row) =>
    cells.map((character, column) => {
      const content = readCell(character, symbols);
      if (content !== undefined) return content;
      const place = { row: row + 1, column: column + 1 };
      throw new PuzzleError('unknown-symbol', {
        ...place,
        found: excerpt(character),
        symbols: symbols.join(', '),
      });
    }),
  );
  return createBoard({ size: checkSquare(rows, size), symbols, cells: rows.flat() });
}

/** The written form, as in `....M/....U/...../...../S.I..`. */
export function writeGrid({ size, symbols, cells }: Puzzle): string {
  const [wall] = cells.includes(WALL) ? freeWallMarks(symbols) : [];
  const written = cells.map((content) => (content === WALL ? wall : (symbols[content] ?? '.')));
  return written.map((character, cell) => (cell && cell % size === 0 ? `/${character}` : character)).join('');
}
