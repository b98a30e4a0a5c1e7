// Cuts each line into its parts: a marker, a date, and the text on either side of a colon.
// What the parts mean depends on the other lines.
import { dateAtStart, type WrittenDate } from './dates.js';
import { BULLET, markerFinder, NUMBER } from './markers.js';
import { splitRows, tidy } from './rows.js';
import { splitFields, unwrap, wordCount } from './text.js';

export interface Line {
  /** Where it starts in the text, counted from 1. */
  readonly number: number;
  /** The number or bullet in front, or nothing. */
  readonly marker: string;
  /** The date in front, as it is written. */
  readonly date?: string;
  /** What follows the marker and the date. */
  readonly text: string;
  /** The same with its empty cells, in case the list is a table. */
  readonly row: string;
  /** The text between tabs, commas or semicolons. */
  readonly fields: readonly string[];
  /** What stands before a colon, a tab or a dash, and what follows it. Without one, `head` is all the text. */
  readonly head: string;
  readonly tail: string;
  readonly followsBlank: boolean;
}

const CLUE_MARKS = [
  // The colon of "9:30" starts no clue.
  /(?<!\d):|:(?!\d\d)|[：\t—=]|\s[-–]\s|–\s/,
  /\s(?:--|->|→|…|\.{3,})\s/,
  // A hyphen with a space on one side, but not that of "pre- and post-war".
  /(?<=[^\s,;(])-\s(?!(?:and|or|und|oder|&) )|(?<=[^\s,;(])\s[-–](?=\p{L})/u,
];
const CLUE_MARK = new RegExp(`\\s*(?:${CLUE_MARKS.map(({ source }) => source).join('|')})>?\\s*`, 'gu');

/** The text on either side of the first mark that starts a clue. A mark within brackets starts none. */
export function splitClue(text: string): { head: string; tail: string } {
  const masked = text.replace(/\([^()\t]*\)/g, (brackets) => 'x'.repeat(brackets.length));
  const [mark] = masked.matchAll(CLUE_MARK);
  if (!mark) return { head: unwrap(text), tail: '' };
  return { head: unwrap(text.slice(0, mark.index)), tail: unwrap(text.slice(mark.index + mark[0].length)) };
}

/** The same line with other text. */
export function withText(line: Line, text: string): Line {
  return { ...line, text, row: text, fields: splitFields(text), ...splitClue(text) };
}

/** The same line as if it had been typed as "word: clue". */
export function withClue(line: Line, word: string, clue: string): Line {
  return { ...withText(line, `${word}: ${clue}`), head: word, tail: clue };
}

/** What follows a date, without the colon or the dash that parts them. */
function afterDate(text: string, date: string): string {
  return text.slice(date.length).replace(/^ ?[:：]? ?(?:[-–—] )?/, '');
}

/**
 * Gives a function that finds the date in front of a line. One without a year may be no date at all: "24/7" and
 * "4 July" are words, and "3. March" is the third item of a list of months.
 */
function dateFinder(
  texts: readonly string[],
  wantsDates: boolean,
): (text: string, index: number) => string | undefined {
  // Two such dates in one month, or two in numbers alone, show that the list is one of dates.
  const groupOf = ({ hasOpenOrder, month }: WrittenDate): number => (hasOpenOrder ? 0 : month);
  const groups = texts
    .flatMap((text) => dateAtStart(text) ?? dateAtStart(text.replace(NUMBER, '').replace(BULLET, '')) ?? [])
    .map(groupOf);
  return (text, index) => {
    const date = dateAtStart(text);
    if (!date) return undefined;
    const isOneOfSeveral = groups.indexOf(groupOf(date)) !== groups.lastIndexOf(groupOf(date));
    if (date.year || isOneOfSeveral) return date.text;
    const rest = tidy(afterDate(text, date.text));
    if (date.hasOpenOrder)
      return /^\S+[\t;,]/.test(text) && splitFields(rest).length > 1 ? date.text : undefined;
    const number = parseInt(text);
    const isNumbered = parseInt(texts[index - 1]) === number - 1 || parseInt(texts[index + 1]) === number + 1;
    const mayHaveClue = !wantsDates || (!splitClue(rest).tail && wordCount(rest) > 1);
    const isWordWithClue = mayHaveClue && splitClue(text).head === date.text && !/\t.+\t/.test(text);
    return rest && !isNumbered && !isWordWithClue && (wantsDates || splitClue(rest).tail)
      ? date.text
      : undefined;
  };
}

/** A spreadsheet's one column of "word: clue" has quotes round each line that holds a comma. */
function unquoteWholeLine(text: string): string {
  const inside = unwrap(text);
  return text.startsWith('"') && splitClue(inside).tail ? inside : text;
}

/** The row without its marker and its date. Its empty cells stay, so that each column keeps its place. */
function cellsAfter(row: string, marker: string, date: string | undefined): string {
  let cells = row;
  if (marker && cells.startsWith(marker.trim())) {
    cells = cells.slice(marker.trim().length).replace(/[,;]\s*$/.test(marker) ? /^ / : /^ ?[\t,;]?/, '');
  }
  return date && cells.startsWith(date) ? afterDate(cells, date) : cells;
}

/** The lines that hold a letter, a digit or an emoji. `wantsDates` settles the doubt in a line such as "Jan 14: Waffle". */
export function readLines(source: string, wantsDates: boolean): Line[] {
  const rows = splitRows(source);
  const texts = rows.map(({ row }) => unquoteWholeLine(tidy(row)));
  const findDate = dateFinder(texts, wantsDates);
  const findMarker = markerFinder(texts.filter((text, index) => !findDate(text, index)));

  return rows.flatMap(({ number, row }, index) => {
    const whole = texts[index];
    const marker = findDate(whole, index) ? '' : findMarker(whole);
    const unmarked = whole.slice(marker.length);
    if (!/[\p{L}\p{N}\p{So}]/u.test(unmarked)) return [];
    const date = findDate(unmarked, index);
    const text = date ? tidy(afterDate(unmarked, date)) : unmarked;
    const followsBlank = texts[index - 1] === '';
    return {
      number,
      marker,
      date,
      text,
      row: cellsAfter(row, marker, date),
      fields: splitFields(text),
      ...splitClue(text),
      followsBlank,
    };
  });
}

/** The line as a page shows it among those that were passed over. */
export function describeLine({ date, text }: Line): string {
  return [date, text.replace(/^#+ /, '')].filter(Boolean).join(' ');
}
