// Reads a list that is a table: which delimiter it has, whether it has headings, and which column holds what.
import { columnKind, type ColumnKind } from './column-names.js';
import { isDate } from './dates.js';
import type { RawEntry } from './entry.js';
import { splitClue, type Line } from './lines.js';
import { quote, type Questions } from './questions.js';
import { isTooLongToHide, most, QUOTED, splitCells, wordCount, type Delimiter } from './text.js';

/** A title and a few lines of notes may stand above the headings. */
const MAX_LINES_ABOVE_HEADINGS = 4;

export interface Table {
  /** The row of headings, if there is one. */
  readonly headings?: Line;
  /** The cells of each line that is a row of the table. */
  readonly rows: ReadonlyMap<Line, readonly string[]>;
  /** The places of these columns in a row; -1 for one that the table lacks. */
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

/** The delimiter of a line that may be a row. One that comes after the colon of "word: clue" is part of the clue. */
function delimiterOf({ row }: Line): Delimiter | undefined {
  const bare = row.replace(new RegExp(`(?<=^|[\\t,;] ?)${QUOTED}|\\([^()\\t]*\\)`, 'g'), 'x');
  const found = /\t/.exec(bare) ?? /[;,](?! )/.exec(bare) ?? /[;,]/.exec(bare);
  return found && !splitClue(`${bare.slice(0, found.index)}x`).tail ? (found[0] as Delimiter) : undefined;
}

function cellsOf(line: Line, delimiter: Delimiter | undefined): string[] {
  return delimiter ? splitCells(line.row, delimiter) : [line.head, line.tail];
}

function filled(cells: readonly string[]): string[] {
  return cells.filter(Boolean);
}

/** Whether a line can only be a row of headings, such as "Answer,Clue". */
export function isHeadings(line: Line): boolean {
  const delimiter = delimiterOf(line);
  const names = filled(cellsOf(line, delimiter));
  const kinds = names.map(columnKind);
  if (!kinds.includes('word') || names.some((name) => wordCount(name) > 4)) return false;
  // "answer, question, number" may be spelling words, but nobody types those without the spaces.
  const isTyped = !delimiter || /^[^\t;]*, /.test(line.row);
  if (!isTyped) return kinds.some((kind) => kind && kind !== 'word');
  return (
    names.length < 6 &&
    (kinds.includes('clue') || (/^(\W|no|number)*words?\b/i.test(line.text) && kinds.includes('sentence')))
  );
}

function findHeadings(lines: readonly Line[]): Line | undefined {
  const index = lines.slice(0, MAX_LINES_ABOVE_HEADINGS + 1).findIndex(isHeadings);
  if (index < 0 || lines.length === 1) return undefined;
  const delimiter = delimiterOf(lines[index]);
  const isWord = (line: Line): boolean =>
    delimiterOf(line) === delimiter && filled(cellsOf(line, delimiter)).length > 1;
  // Above real headings there is a title at most, and no row like those below.
  return lines.slice(1, index).some(isWord) ? undefined : lines[index];
}

/** A first row with one known name, or with single words above a column of sentences, may be headings too. */
function askAboutHeadings(rows: Map<Line, string[]>, questions: Questions): Line | undefined {
  const [[first, names], ...others] = rows;
  if (
    others.length === 0 ||
    first.marker ||
    first.date ||
    names.some((name) => wordCount(name) > 3 || isDate(name))
  )
    return undefined;
  const standsOut = names.some(
    (name, index) => wordCount(name) === 1 && others.every(([, cells]) => wordCount(cells[index] ?? '') > 1),
  );
  const kinds = names.map(columnKind);
  const hasKnownName =
    kinds.includes('clue') ||
    names.some((name) => /^Words?$/i.test(name)) ||
    (standsOut && kinds.some(Boolean));
  if (!hasKnownName && !(standsOut && others.length > 2)) return undefined;
  const labels = { headings: 'The headings of the columns', word: 'A word of the list' };
  const guess = hasKnownName && standsOut ? 'headings' : 'word';
  const answer = questions.ask(
    'headings',
    `What is the first row, ${quote(filled(names).join(', '))}?`,
    labels,
    guess,
  );
  return answer === 'headings' ? first : undefined;
}

function columnsOf(rows: readonly (readonly string[])[]): Column[] {
  const width = rows.reduce((widest, cells) => Math.max(widest, cells.length), 0);
  return Array.from({ length: width }, (_, index) => ({
    index,
    cells: filled(rows.map((cells) => cells[index])),
  })).filter(({ cells }) => cells.length > 0);
}

function averageWords({ cells }: Column): number {
  return cells.reduce((sum, cell) => sum + wordCount(cell.replace(/\(.*\)$/, '')), 0) / cells.length;
}

/** True of a column such as "easy, hard, easy", which holds neither words nor clues. */
function isCategory({ cells }: Column): boolean {
  return new Set(cells).size <= cells.length * 0.7;
}

function holdsDates({ cells }: Column): boolean {
  return most(cells, isDate);
}

function holdsText(column: Column): boolean {
  return !holdsDates(column) && most(column.cells, (cell) => /[\p{L}\p{So}]/u.test(cell));
}

function holdsSentences({ cells }: Column): boolean {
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

function chooseWordColumn(columns: readonly Column[], questions: Questions): number {
  const varied = columns.filter((column) => !isCategory(column));
  const candidates = varied.length > 0 ? varied : columns;
  const [first] = candidates;
  const shortest = candidates.reduce((best, column) =>
    averageWords(column) < averageWords(best) ? column : best,
  );
  // The word comes first in most tables, and it may well be longer than its clue: "ice cream", "dessert".
  if (first === columns[0] && (first === shortest || averageWords(first) < 2)) return first.index;
  const isFirstTooLong = holdsSentences(first) || (columns.length > 2 && averageWords(first) >= 2);
  return askForColumn('words', columns, isFirstTooLong ? shortest : first, questions);
}

function chooseClueColumn(columns: readonly Column[], questions: Questions): number {
  if (columns.length < 2) return columns[0]?.index ?? -1;
  const phrases = columns.filter((column) => averageWords(column) > 1.5 && !isCategory(column));
  if (phrases.length === 1) return phrases[0].index;
  const guess = phrases[0] ?? columns.find((column) => !isCategory(column)) ?? columns[0];
  return askForColumn('clues', columns, guess, questions);
}

/** Where a heading names a column, that settles it. */
function chooseColumns(
  rows: Map<Line, string[]>,
  kinds: (ColumnKind | undefined)[],
  wantsDates: boolean,
  questions: Questions,
): Omit<Table, 'rows'> | undefined {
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
  const clue =
    named ??
    (others.length > 0 ? chooseClueColumn(others, questions) : kinds.length ? -1 : (last?.index ?? -1));
  const date = dates?.index ?? kinds.indexOf('date');
  return { word, clue, date: date === clue ? -1 : date, number: kinds.indexOf('number') };
}

function tableWithHeadings(
  lines: readonly Line[],
  headings: Line,
  wantsDates: boolean,
  questions: Questions,
): Table | undefined {
  const delimiter = delimiterOf(headings);
  const names = cellsOf(headings, delimiter);
  const kinds = names.map(columnKind);
  const rows = new Map<Line, string[]>();
  for (const line of lines.slice(lines.indexOf(headings) + 1)) {
    if (isHeadings(line) || !(delimiter ? line.row.includes(delimiter) : line.tail)) continue;
    const cells = cellsOf(line, delimiter);
    // The number at the start of a line was taken off it, but here it is the first cell.
    const startsWithCell = line.marker && !['word', 'clue', 'sentence'].includes(kinds[0] ?? '');
    if (startsWithCell && !(kinds[0] === 'date' && line.date))
      cells.unshift(names[0] && kinds[0] !== 'date' ? line.marker.replace(/[\s,;]+$/, '') : '');
    // A clue in the last column may have been typed with commas and without quotes.
    if (delimiter !== '\t' && ['clue', 'sentence'].includes(kinds.at(-1) ?? '')) {
      cells.push(filled(cells.splice(names.length - 1)).join(`${delimiter} `));
    }
    rows.set(line, cells);
  }
  const columns = chooseColumns(rows, kinds, wantsDates, questions);
  return columns && { ...columns, headings, rows };
}

/** Whether rows without headings hold a word and its clue each, or nothing but words. */
function hasClues(rows: Map<Line, string[]>, delimiter: Delimiter, questions: Questions): boolean {
  const lines = [...rows.keys()];
  const columns = columnsOf([...rows.values()]);
  const texts = columns.filter(holdsText);
  const isTyped = delimiter === ',' && most(lines, ({ row }) => /^,?[^,]*, /.test(row));
  if (texts.length < 2)
    return (
      columns.length > 1 && !isTyped && (delimiter === '\t' || lines.length > 1 || columns.some(holdsDates))
    );
  if (lines.some(({ date }) => date) || columns.some(holdsDates)) return true;

  const hasColumnOf = (words: number): boolean =>
    texts.some(
      ({ cells }) => cells.length * 2 >= lines.length && most(cells, (cell) => wordCount(cell) >= words),
    );
  const widths = new Set([...rows.values()].map((cells) => cells.length));
  if (isTyped && (lines.length === 1 || texts.length > 2)) return false;
  if (delimiter !== '\t' && lines.length === 1 && (texts.length > 3 || !hasColumnOf(3))) return false;
  const areAllPhrases = texts.every((column) => averageWords(column) > 1.5);
  if (hasColumnOf(3) && !(isTyped && areAllPhrases) && (lines.length > 1 || texts.length < 4)) return true;

  const hasShortClues = hasColumnOf(2) && !areAllPhrases && (lines.length > 1 || texts.length < 4);
  if (hasShortClues && !isTyped) return true;
  const isTabbedPair = delimiter === '\t' && texts.length === 2;
  if (lines.length === 1 || (widths.size > 1 && !isTabbedPair && texts.length > 2)) return isTabbedPair;

  const startsWithCapital = (cell: string): boolean => /^\p{Lu}\S* \p{Ll}/u.test(cell);
  const guess =
    isTabbedPair ||
    texts.some(isCategory) ||
    (isTyped ? most(texts[1].cells, startsWithCapital) : hasColumnOf(2) && delimiter !== ',');
  const labels = { clue: 'A word and its clue', words: 'Several words' };
  const example = quote(filled([...rows.values()][0]).join(', '));
  return (
    questions.ask('row', `What is a row such as ${example}?`, labels, guess ? 'clue' : 'words') === 'clue'
  );
}

/** The rows with the delimiter that at least half of the lines have. */
function findRows(lines: readonly Line[]): { delimiter: Delimiter; rows: Map<Line, string[]> } | undefined {
  const delimiters = lines.map(delimiterOf);
  const delimiter = (['\t', ';', ','] as const).find(
    (each) => delimiters.filter((other) => other === each).length * 2 >= Math.max(1, lines.length),
  );
  if (!delimiter) return undefined;
  const rows = lines.filter((_, index) => delimiters[index] === delimiter);
  return { delimiter, rows: new Map(rows.map((line) => [line, cellsOf(line, delimiter)])) };
}

/** Tabs that were typed to line the clues up leave empty cells that are no columns: no row fills them all. */
function withoutPadding(rows: Map<Line, string[]>): Map<Line, string[]> {
  const all = [...rows.values()];
  const width = columnsOf(all).length;
  if (all.some((cells) => filled(cells).length === width)) return rows;
  return new Map([...rows].map(([line, cells]) => [line, filled(cells)]));
}

/** The table that the lines make; 'words' for one whose every cell is a word; undefined if they make none. */
export function findTable(
  lines: readonly Line[],
  wantsDates: boolean,
  questions: Questions,
): Table | 'words' | undefined {
  const certain = findHeadings(lines);
  if (certain) return tableWithHeadings(lines, certain, wantsDates, questions);
  const found = findRows(lines);
  if (!found) return undefined;
  const headings = askAboutHeadings(found.rows, questions);
  if (headings) return tableWithHeadings(lines, headings, wantsDates, questions);

  const rows = withoutPadding(found.rows);
  if (!hasClues(rows, found.delimiter, questions)) return found.delimiter === '\t' ? 'words' : undefined;
  const columns = chooseColumns(rows, [], wantsDates, questions);
  return columns && { ...columns, rows };
}

/** Undefined for a row without a word. */
export function readRow(table: Table, line: Line): RawEntry | undefined {
  const cells = table.rows.get(line) ?? [];
  const word = cells[table.word]?.replace(/[,;:]+$/, '');
  if (!word) return undefined;
  const used = [table.word, table.clue, table.date, table.number];
  return {
    word,
    clue: cells[table.clue] ?? '',
    line: line.number,
    date: line.date ?? (cells[table.date] || undefined),
    unused: filled(cells.filter((_, index) => !used.includes(index))),
  };
}
