// Decides which column of a table holds the words, which the clues and which the dates.
import type { ColumnKind } from 'music-grid/daily/column-names';
import { isDate, isWeekday } from '../dates.js';
import { quote, type Questions } from '../questions.js';
import { isTooLongToHide, most, wordCount } from '../text.js';
import { filled, type Rows } from './cells.js';

/** The places of these columns in a row; -1 for one that the table lacks. */
export interface ColumnPlaces {
  readonly word: number;
  readonly clue: number;
  readonly date: number;
  readonly number: number;
}

interface Column {
  readonly index: number;
  /** Without the empty ones. */
  readonly cells: readonly string[];
}

const GRADE_OR_PART_OF_SPEECH = /^(easy|medium|hard|n|v|adj|adv|phr|noun|verb|adjective|adverb|phrase)\.?$/i;
/** As in "/ɡiːk/". */
const PRONUNCIATION = /^\/.+\/$|^\[.+\]$/;

export function columnsOf(rows: readonly (readonly string[])[]): Column[] {
  const width = rows.reduce((widest, cells) => Math.max(widest, cells.length), 0);
  return Array.from({ length: width }, (_, index) => ({
    index,
    cells: filled(rows.map((cells) => cells[index])),
  })).filter(({ cells }) => cells.length > 0);
}

export function averageWords({ cells }: Column): number {
  return cells.reduce((sum, cell) => sum + wordCount(cell.replace(/\([^()]*\)$/, '')), 0) / cells.length;
}

/** True of a column such as "easy, hard, easy", or one of pronunciations, which holds neither words nor clues. */
export function isCategory({ cells }: Column): boolean {
  return new Set(cells).size <= cells.length * 0.7 || most(cells, (cell) => PRONUNCIATION.test(cell));
}

export function holdsDates({ cells }: Column): boolean {
  return most(cells, isDate);
}

export function holdsText(column: Column): boolean {
  return !holdsDates(column) && most(column.cells, (cell) => /[\p{L}\p{So}]/u.test(cell));
}

export function holdsSentences({ cells }: Column): boolean {
  return most(cells, (cell) => isTooLongToHide(cell) || /\p{L} .*[.?]$/u.test(cell));
}

/** Asks which of several columns to take. */
function askForColumn(
  id: 'words' | 'clues',
  columns: readonly Column[],
  guess: Column,
  questions: Questions,
): number {
  const labels = Object.fromEntries(
    columns.map(({ index, cells }) => [index, `The one with ${quote(cells[0])}`]),
  );
  return Number(questions.ask(`column-of-${id}`, `Which column has the ${id}?`, labels, String(guess.index)));
}

/** The columns that pass the test, or all of them if none does. */
function preferring(columns: readonly Column[], test: (column: Column) => boolean): readonly Column[] {
  return columns.some(test) ? columns.filter(test) : columns;
}

function chooseWordColumn(columns: readonly Column[], questions: Questions): number {
  const isLabels = ({ cells }: Column): boolean =>
    columns.length > 2 && cells.every((cell) => GRADE_OR_PART_OF_SPEECH.test(cell));
  const varied = preferring(columns, (column) => !isCategory(column) && !isLabels(column));
  // Every row has a word, though not every row need have a clue or a level.
  const mostCells = Math.max(...varied.map(({ cells }) => cells.length));
  const candidates =
    columns.length < 3
      ? varied
      : preferring(
          varied.filter(({ cells }) => cells.length === mostCells),
          ({ cells }) => !cells.every(isWeekday),
        );
  const [first] = candidates;
  const shortest = candidates.reduce((best, column) =>
    averageWords(column) < averageWords(best) ? column : best,
  );
  // The word comes first in most tables, and it may well be longer than its clue: "ice cream", "dessert".
  const isFirstShort = first === shortest || averageWords(first) < 2;
  const hasRival = columns.length > 2 && candidates.filter((column) => averageWords(column) < 1.5).length > 1;
  if (first === columns[0] && isFirstShort && !hasRival) return first.index;
  const isFirstTooLong =
    holdsSentences(first) ||
    (averageWords(first) >= 2 && columns.length > 2 && averageWords(shortest) < 1.5) ||
    (averageWords(first) >= 3 && first.cells.some(isTooLongToHide));
  return askForColumn('words', columns, isFirstTooLong ? shortest : first, questions);
}

function chooseClueColumn(columns: readonly Column[], questions: Questions): number {
  if (columns.length === 1) return columns[0].index;
  const phrases = columns.filter((column) => averageWords(column) > 1.5 && !isCategory(column));
  if (phrases.length === 1) return phrases[0].index;
  const guess = phrases[0] ?? columns.find((column) => !isCategory(column)) ?? columns[0];
  return askForColumn('clues', columns, guess, questions);
}

/** Where a heading names a column, that settles it. */
export function chooseColumns(
  rows: Rows,
  kinds: (ColumnKind | undefined)[],
  wantsDates: boolean,
  questions: Questions,
): ColumnPlaces | undefined {
  const columns = columnsOf([...rows.values()]);
  const unnamed = columns.filter(({ index }) => !kinds[index]);
  const texts = unnamed.filter(holdsText);
  if (!kinds.includes('word') && texts.length === 0) return undefined;
  const word = kinds.includes('word') ? kinds.indexOf('word') : chooseWordColumn(texts, questions);

  // A column that is called "Day" may hold numbers, or the days of the week.
  const dates = columns.find((column) => holdsDates(column) && (kinds[column.index] ?? 'date') === 'date');
  const others = texts.filter(({ index }) => index !== word);
  // With no other clue, "Halloween, 31 October" and "seven, 7" have theirs in the date or the number.
  const last = unnamed.findLast((column) => column.index > word && !(wantsDates && column === dates));
  const named = [kinds.indexOf('clue'), kinds.indexOf('sentence')].find((index) => index >= 0);
  const fallback = kinds.length === 0 && last ? last.index : -1;
  const clue = named ?? (others.length > 0 ? chooseClueColumn(others, questions) : fallback);
  const date = dates?.index ?? kinds.indexOf('date');
  return { word, clue, date: date === clue ? -1 : date, number: kinds.indexOf('number') };
}
