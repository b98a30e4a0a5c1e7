// Cuts pasted text into lines, and each line into its parts. What the parts mean depends on the other lines.
import { dateAtStart, type WrittenDate } from './dates.js';
import { QUOTED, splitFields, unwrap } from './text.js';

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

/** These come along unseen when text is pasted. Joiners stay, since emoji and Persian need them. */
const UNSEEN = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;
/** Markdown's fence around code, and the line by which a file tells Excel its delimiter. */
const NOT_CONTENT = /^(```.*|"?sep=."?$)/gm;
const LINE_BREAK = /\r\n|[\n\v\f\r\u0085\u2028\u2029]/g;
/** A spreadsheet puts quotes round a cell that holds a line break or a tab. */
const QUOTED_CELL = new RegExp(`(?<=[\\t,;])${QUOTED}(?=[\\t,;]|$)|^${QUOTED}(?=[\\t,;])`, 'gm');
/** Stands for a line break within a cell until the lines have been counted. No list that is read contains it. */
const BREAK_IN_CELL = '\0';

/** Word's bullets are in the private use area, or are the letter o. */
const BULLET =
  /^(?:[•◦▪▫■□●○‣⁃·・➢➤►→☐☑✓✔\uf000-\uf0ff]\s*|[-–—*+>]\s+|[-–—*](?=\p{L}+(?:[\s:]|$))|o\t)(?:\[[ x]\]\s*)?/u;
const NUMBER =
  /^(?:[(#]?\p{Nd}{1,3}(?:\s?[.):、]+|\s[-–—]\s|-\s|[\t,;]|$)|\p{Nd}{4,}[.)]\s|[①-⑳]|\(?[a-z](?:\)(?!\p{Ll})|\)(?<!\(..)|\.\s))\s*/iu;
const BARE_NUMBER = /^\p{Nd}{1,2}\s+(?=\S)/u;
/** A second number in a numbered line, as in a list that was set in columns. */
const NEXT_NUMBER = /(?<=[^\s,;])[\s,;]+(?=\p{Nd}{1,2}[.)]\s*\p{L})/u;

const CLUE_MARKS = [
  /[:：\t—=]|\s[-–]\s|–\s/,
  /\s(?:--|->|→)\s/,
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

/** The bars of a Markdown table, and the runs of spaces between columns that are copied from a PDF, become tabs. */
function withTabs(row: string): string {
  const hasBars = /^\s*\|.*\|\s*$/.test(row) || /^[^:\t,;]*\|/.test(row);
  return (hasBars ? row.replace(/ *\| */g, '\t') : row)
    .replace(/^[^\S\t]+|(?<![^\S\t])[^\S\t]+$/g, '')
    .replace(/[^\S\t]+/g, (run) => (run.length > 2 ? '\t' : ' '));
}

/** Without a spreadsheet's empty cells. */
function tidy(row: string): string {
  const spaced = row.replace(/\s+/g, (run) => (run.includes('\t') ? '\t' : ' '));
  return spaced.replace(/[\s,;]+/g, (run, at: number) =>
    at === 0 || at + run.length === spaced.length ? '' : run,
  );
}

/** One row may hold several numbered or bulleted items. */
function splitItems(row: string): string[] {
  const text = tidy(row);
  const isNumbered = NUMBER.test(text) && !text.replace(NUMBER, '').includes(':') && !dateAtStart(text)?.year;
  const items = text.split(isNumbered ? NEXT_NUMBER : /\s+(?=•)/);
  return items.length > 1 ? items : [row];
}

/** Every row, blank ones too, with its number. */
function splitRows(text: string): { number: number; row: string }[] {
  const clean = text
    .replace(UNSEEN, '')
    .replace(NOT_CONTENT, '')
    .replace(QUOTED_CELL, (cell) => cell.replace(LINE_BREAK, BREAK_IN_CELL).replace(/\s+/g, ' '));
  let next = 1;
  return clean
    .normalize()
    .split(LINE_BREAK)
    .flatMap((written) => {
      const number = next;
      const pieces = written.split(BREAK_IN_CELL);
      next += pieces.length;
      const row = withTabs(
        pieces
          .map((piece) => (pieces.length > 1 ? piece.replace(/^ | $/g, '') : piece))
          .filter(Boolean)
          .join(' '),
      );
      return splitItems(row).map((item) => ({ number, row: item }));
    });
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
    return rest && !isNumbered && (wantsDates || splitClue(rest).tail) ? date.text : undefined;
  };
}

/** A spreadsheet's one column of "word: clue" has quotes round each line that holds a comma. */
function unquoteWholeLine(text: string): string {
  const inside = unwrap(text);
  return text.startsWith('"') && splitClue(inside).tail ? inside : text;
}

/** The lines that hold a letter, a digit or an emoji. `wantsDates` settles the doubt in a line such as "Jan 14: Waffle". */
export function readLines(source: string, wantsDates: boolean): Line[] {
  const rows = splitRows(source);
  const texts = rows.map(({ row }) => unquoteWholeLine(tidy(row)));
  const findDate = dateFinder(texts, wantsDates);
  // One such number may be part of a phrase, as in "3 bears".
  const hasBareNumbers =
    texts.filter((text, index) => BARE_NUMBER.test(text) && !findDate(text, index)).length > 1;
  const markers = hasBareNumbers ? [NUMBER, BARE_NUMBER, BULLET] : [NUMBER, BULLET];

  return rows.flatMap(({ number, row }, index) => {
    const whole = texts[index];
    const marker = findDate(whole, index)
      ? ''
      : (markers.map((each) => each.exec(whole)?.[0]).find(Boolean) ?? '');
    const unmarked = whole.slice(marker.length);
    if (!/[\p{L}\p{N}\p{So}]/u.test(unmarked)) return [];
    const date = findDate(unmarked, index);
    const text = date ? tidy(afterDate(unmarked, date)) : unmarked;

    let cells = row;
    if (marker && cells.startsWith(marker.trim())) {
      cells = cells.slice(marker.trim().length).replace(/[,;]\s*$/.test(marker) ? /^ / : /^ ?[\t,;]?/, '');
    }
    if (date && cells.startsWith(date)) cells = afterDate(cells, date);
    const followsBlank = texts[index - 1] === '';
    return {
      number,
      marker,
      date,
      text,
      row: cells,
      fields: splitFields(text),
      ...splitClue(text),
      followsBlank,
    };
  });
}

/** The line as a page shows it among those that were passed over. */
export function describeLine({ date, text }: Line): string {
  return [date, text].filter(Boolean).join(' ');
}
