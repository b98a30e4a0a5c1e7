// The shape of a list whose lines have cells: its delimiter, its headings and its rows.
import { columnKind } from 'music-grid/daily/column-names';
import { columnsOf, hasClues, placeClues, placeWords } from './columns.js';
import { isDate } from './dates.js';
import { lineId, splitClue, type Line } from './lines.js';
import type { Questions } from './questions.js';
import { most, QUOTED, splitFields, unwrap, wordCount } from './text.js';
import { readTypedLine, type Reading, type Shape } from './typed.js';

/** What heads the columns of a vocabulary list or of flashcards. */
const SIDE = /^(engl|angl|ingl|german|deutsch|fr[ae]n[cçz]|e?spa[nñ]|ital|late?in|front$|back$|column ?\d)/i;
const ENCLOSED = new RegExp(`(?<=^|[\\t,;] ?)${QUOTED}|\\([^()\\t]*\\)`, 'g');

const filled = (cells: readonly string[]): string[] => cells.filter(Boolean);
const isNumber = (cell: string): boolean => /^[(#]?[\d.,]{1,3}\)?$/.test(cell);
const isFullDate = (cell: string): boolean => /20\d\d/.test(cell) && isDate(cell.trim());

/** A delimiter that comes after the colon of "word: clue" is part of the clue. */
function delimiterOf({ text, row, date }: Line): string | undefined {
  const bare = (date ? row : text).replace(ENCLOSED, 'x');
  const found = /\t/.exec(bare) ?? /[;,](?![ ”])/.exec(bare) ?? /[;,]/.exec(bare);
  return found && !splitClue(`${bare.slice(0, found.index)}x`).tail ? found[0] : undefined;
}

/** In `Cello,Big, brown and low` the comma with a space is part of the clue, unless the headings leave a column for it. */
function cellsOf(row: string, delimiter: string, kinds: readonly unknown[]): string[] {
  const cell = new RegExp(`${delimiter}( *${QUOTED} *(?=${delimiter}|$)|[^${delimiter}]*)`, 'g');
  const cells = Array.from((delimiter + row).matchAll(cell), ([, text]) => text);
  const first = cells.findIndex((text) => text && !isNumber(text) && !isFullDate(text));
  const word = kinds.length > 0 ? kinds.indexOf('word') : first;
  for (let at = cells.length - 1; at > first && cells.length > kinds.length && delimiter !== '\t'; at--) {
    const isProse = at !== word + 1 && /^( [^\s"]|”)/.test(cells[at]) && !isFullDate(cells[at]);
    if (isProse) cells.splice(at - 1, 2, cells[at - 1] + delimiter + cells[at]);
  }
  return cells.map(unwrap);
}

/** Whether a line can only be a row of headings, such as "Answer,Clue". "answer, question" may be spelling words. */
function isHeadingsRow(line: Line): boolean {
  const names = splitFields(line.text);
  const kinds = new Set(names.map(columnKind).filter(Boolean));
  const isFromSheet =
    kinds.size > Math.max(1, names.length / 2) && /^\p{Lu}[^\t,;]*[\t,;]\p{Lu}/u.test(line.text);
  return delimiterOf(line) !== undefined && kinds.has('word') && (kinds.has('clue') || isFromSheet);
}

/** Whether a first row is likelier to be headings than a word. Undefined if nothing suggests that it is. */
function guessHeadings([names, ...others]: readonly string[][]): 'nothing' | 'word' | undefined {
  if (others.length === 0 || names.some((name) => wordCount(name) > 3 || isDate(name))) return undefined;
  const namesSides = (cells: string[]): boolean => cells.filter((cell) => SIDE.test(cell)).length > 1;
  if (namesSides(names) && !namesSides(others[0])) return 'nothing';
  const isKnown = names.some((name) => /^\p{Lu}/u.test(name) && columnKind(name));
  const standsOut = names.some(
    (name, at) => !/[\s\d]/.test(name) && others.every((row) => /[\s\d]/.test(row[at] ?? '')),
  );
  if (isKnown && standsOut) return 'nothing';
  return isKnown || (standsOut && others.length > 2) ? 'word' : undefined;
}

/** Undefined if the lines make no table. A title and a few lines of notes may stand above the headings. */
export function findTable(
  lines: readonly Line[],
  wantsDates: boolean,
  questions: Questions,
): Shape | undefined {
  const headsRows = (line: Line, at: number): boolean =>
    isHeadingsRow(line) && (at === 0 || most(lines.slice(at + 1), ({ row }) => /[\t,;]/.test(row)));
  const sure = lines.slice(0, 5).find(headsRows);
  const linesWith = (delimiter: string): Line[] => lines.filter((line) => delimiterOf(line) === delimiter);
  const isUsual = (delimiter: string): boolean =>
    linesWith(delimiter).length * 2 >= Math.max(1, lines.length);
  const delimiter = sure ? delimiterOf(sure) : ['\t', ';', ','].find(isUsual);
  if (!delimiter) return undefined;

  const delimited = linesWith(delimiter);
  const [first] = delimited;
  const guess =
    sure || first.marker ? undefined : guessHeadings(delimited.map(({ text }) => splitFields(text)));
  const headings = guess && (questions.answerTo(lineId(first)) ?? guess) === 'nothing' ? first : sure;
  const body = headings
    ? lines.filter(({ number, row }) => number > headings.number && row.includes(delimiter))
    : delimited;
  const kinds = headings?.row.split(delimiter).map(columnKind) ?? [];
  // The number in front of a row is a cell only where the headings have a column for it.
  const keepsMarkers = headings && !['word', 'clue', 'sentence'].includes(kinds[0] ?? '');
  const unmarked = ({ row, marker }: Line): string =>
    !keepsMarkers && /[\t,;]/.test(marker) && row.startsWith(marker) ? row.slice(marker.length) : row;
  let rows = body.map((line) => cellsOf(unmarked(line), delimiter, kinds));
  // Tabs that were typed to line the clues up leave empty cells that are no columns: no row fills them all.
  const width = columnsOf(rows).length;
  if (!headings && rows.every((cells) => filled(cells).length < width)) rows = rows.map(filled);

  const columns = columnsOf(rows);
  // Among a few words, "4 July" is a word too.
  const dates = columns.find(({ index, cells }) => {
    const isPlausible = headings || cells.length > 1 || isFullDate(cells[0]) || (wantsDates && index === 0);
    return isPlausible && most(cells, isDate) && (kinds[index] ?? 'date') === 'date';
  });
  const texts = columns.filter(
    (column) => !kinds[column.index] && column !== dates && !most(column.cells, isNumber),
  );
  let readRow = (cells: string[]): Reading[] =>
    filled(cells).flatMap((word) => (isNumber(word) ? [] : { word, clue: '', unused: [] }));

  if (headings || (dates && texts.length > 0) || hasClues(body, texts, questions)) {
    const word = kinds.includes('word') ? kinds.indexOf('word') : placeWords(texts, questions);
    let clue = kinds.indexOf(kinds.includes('clue') ? 'clue' : 'sentence');
    if (clue < 0)
      clue = placeClues(
        texts.filter(({ index }) => index !== word),
        questions,
      );
    // With no other clue, "Halloween, 31 October" and "seven, 7" have theirs in the date or the number.
    if (clue < 0 && !headings && !(wantsDates && dates)) clue = word + 1;
    const date = dates?.index === clue ? -1 : (dates?.index ?? kinds.indexOf('date'));
    readRow = (cells) => {
      const unused = filled(
        cells.filter((_, at) => ![word, clue, date, kinds.indexOf('number')].includes(at)),
      );
      return cells[word]
        ? [{ word: cells[word], clue: cells[clue] ?? '', date: cells[date] || undefined, unused }]
        : [];
    };
  } else if (delimiter !== '\t') return undefined;

  const readings = new Map(body.map((line, index) => [line, readRow(rows[index])]));
  return {
    headings,
    doubtfulRow: guess && first,
    rows: new Set(
      body.filter((line, index) => filled(rows[index]).length > 1 || !readings.get(line)?.length),
    ),
    read: (line) => readings.get(line) ?? readTypedLine(line, questions),
  };
}
