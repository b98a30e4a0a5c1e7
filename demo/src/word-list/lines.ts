// Cuts pasted text into lines, and each line into a marker, a date and the text on either side of a colon.
import { dateAtStart, type WrittenDate } from './dates.js';
import { QUOTED, splitFields, unwrap, wordCount } from './text.js';
import { NOTE } from './word-forms.js';

export interface Line {
  /** Where it starts in the text, counted from 1. */
  readonly number: number;
  readonly indent: number;
  readonly followsBlank: boolean;
  /** The number or bullet in front, or nothing. */
  readonly marker: string;
  /** The date in front, as it is written. */
  readonly date?: string;
  /** What follows the marker and the date. */
  readonly text: string;
  /** The same with all its cells, in case the list is a table. */
  readonly row: string;
  /** What stands before a colon, a tab or a dash, and what follows it. Without one, `head` is all the text. */
  readonly head: string;
  readonly tail: string;
}

/** These come along unseen when text is pasted. Joiners stay, since emoji and Persian need them. */
const UNSEEN = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;
/** Markdown's fence around code, the marks of a quoted mail, and the line by which a file tells Excel its delimiter. */
const NOT_CONTENT = /^(```.*|(> ?)+|"?sep=."?$)/gm;
const LINE_BREAK = /\r\n|[\n\v\f\r\u0085\u2028\u2029]/g;
const QUOTED_CELL = new RegExp(`(?<=[\\t,;])${QUOTED}(?=[\\t,;]|$)|^${QUOTED}(?=[\\t,;])`, 'gm');
/** "Word: Violin" and "Clue: Four strings", on two lines in either order. */
const LABELLED_PAIR =
  /^(?:word|answer|term): *(.+)\r?\n(?:clue|definition|meaning|hint|sentence): *(.*)|^(?:clue|question): *(.+)\r?\n(?:word|answer): *(.+)/gim;

/** Word's bullets are in the private use area, or are the letter o. A box to tick may follow. */
const BULLET =
  /^(?:[•◦▪▫■□●○‣⁃·・➢➤►→☐☑✓✔\uf000-\uf0ff]\s*|[-–—*+]\s+|[-–—*](?=\p{L}+(?:[\s:]|$))|o\t)(?:\[[ x]\]\s*)?/u;
const NUMBER_FORMS = [
  // "1.", "(2)", "3 - ", a number in a cell of its own, or one alone on its line. "9:30" and "1.5" are no markers.
  /[(#]?\p{Nd}{1,3}(?:\s?[.):、]+(?!\d)|\s[-–—]\s|-\s|[\t,;]|$)/u,
  // A longer number needs its dot or bracket and a space, since "1984" may be the word.
  /\p{Nd}{4,}[.)]\s|[①-⑳]|[ivx]{2,5}[.)]\s/u,
  // "a)", "(b)" and "c. ", but not the optional letter of "(s)he".
  /[a-z]\)|\([a-z]\)(?!\p{L})|[a-z]\.\s/u,
];
const NUMBER = new RegExp(`^(?:${NUMBER_FORMS.map(({ source }) => source).join('|')})\\s*`, 'iu');
const BARE_NUMBER = /^[0-9\u0660-\u0669]{1,3}\s+(?=\S)/;
/** A second number in a numbered line, as in a list that was set in columns. */
const NEXT_NUMBER = /(?<=[^\s,;])[\s,;]+(?=\p{Nd}{1,2}[.)]\s*\p{L})/u;
const AFTER_DATE = /^ ?[:：]? ?(?:[-–—] )?/;

const CLUE_MARKS = [
  // The colon of "9:30" starts no clue.
  /(?<!\d):|:(?!\d\d)|[：\t—=]|\s[-–]\s|–\s|\s(?:--|->|→|…|\.{3,})\s/,
  // A hyphen with a space on one side, but not that of "pre- and post-war".
  /(?<=[^\s,;(])-\s(?!(?:and|or|und|oder|&) )|(?<=[^\s,;(])\s[-–](?=\p{L})/u,
  // No mark is needed after a dictionary's note, as in "abate (v.) to lessen", or before another script.
  new RegExp(`(?<=^[^,;()]+${NOTE}) ?(?=[\\p{L}"“])`, 'u'),
  /(?<=^[\p{sc=Latin}'’ -]{2,}\p{sc=Latin}) (?!\p{sc=Latin})(?=\p{L})/u,
];
const CLUE_MARK = new RegExp(`\\s*(?:${CLUE_MARKS.map(({ source }) => source).join('|')})>?\\s*`, 'gu');
const BRACKETS = new RegExp(`\\([^()\\t]*\\)|${NOTE}`, 'gu');

/** The text on either side of the first mark that starts a clue. A mark within brackets starts none. */
export function splitClue(text: string): Pick<Line, 'head' | 'tail'> {
  const start = text.slice(0, 200);
  const [mark] = start
    .replace(BRACKETS, (inside) => inside.replace(/[:=—–]|-(?= )/g, '0'))
    .matchAll(CLUE_MARK);
  if (!mark) return { head: unwrap(text), tail: '' };
  return { head: unwrap(text.slice(0, mark.index)), tail: unwrap(text.slice(mark.index + mark[0].length)) };
}

/** The row without a spreadsheet's empty cells, or the quotes that it puts round a whole "word: clue". */
function tidy(row: string): string {
  const spaced = row.replace(/\s+/g, (run) => (run.includes('\t') ? '\t' : ' '));
  const text = spaced.replace(/[\s,;]+/g, (run, at) =>
    at === 0 || at + run.length === spaced.length ? '' : run,
  );
  return text.startsWith('"') && splitClue(unwrap(text)).tail ? unwrap(text) : text;
}

/** The bars of a Markdown table, and the runs of spaces between columns, become tabs. */
function withTabs(written: string, hasColumns: boolean): string {
  const hasBars = /^\s*\|.*\|\s*$|^[^:\t,;]*\|/.test(written);
  const row = (hasBars ? written.replace(/ *\| */g, '\t') : written).replace(
    /^[^\S\t]+|(?<![^\S\t])[^\S\t]+$/g,
    '',
  );
  const gap = hasColumns && !/^[^\t]*[,;][^\t]*$/.test(row.split('  ')[0]) && !row.includes('\t') ? 2 : 3;
  return row.replace(/[^\S\t]+/g, (run) => (run.length >= gap ? '\t' : ' '));
}

/** One row may hold several numbered or bulleted items. */
function splitItems(row: string): string[] {
  const text = tidy(row);
  const isNumbered = NUMBER.test(text) && !text.replace(NUMBER, '').includes(':') && !dateAtStart(text)?.year;
  const items = text.split(isNumbered ? NEXT_NUMBER : /\s+(?=•)/);
  return items.length > 1 ? items : [row];
}

/** Every row, blank ones too. A line break within a cell or a pair is a zero byte until the lines have been counted. */
function splitRows(source: string): Pick<Line, 'number' | 'indent' | 'row'>[] {
  const written = source
    .replace(UNSEEN, '')
    .replace(NOT_CONTENT, '')
    .replace(QUOTED_CELL, (cell) => cell.replace(LINE_BREAK, '\0').replace(/\s+/g, ' '))
    .replace(LABELLED_PAIR, '$1$4:\0$2$3')
    .normalize()
    .split(LINE_BREAK);
  // Two spaces alone may be a slip. They part columns where the other lines have such a gap too.
  const hasColumns =
    written.filter((each) => /\p{L}(\t| {2})\s*\S/u.test(each)).length >
    Math.max(1, written.filter(Boolean).length / 2);
  let next = 1;
  return written.flatMap((each) => {
    const number = next;
    next += each.split('\0').length;
    const indent = each.replaceAll('\t', '    ').search(/\S/);
    return splitItems(withTabs(each.replace(/ ?\0[\0 ]*/g, ' '), hasColumns)).map((row) => ({
      number,
      indent,
      row,
    }));
  });
}

/**
 * The date in front of a line. One without a year may be no date at all: "24/7" and "4 July" are words, and
 * "3. March" is the third item of a list of months. Two in one month show that the list is one of dates.
 */
function dateOf(text: string, months: readonly number[], wantsDates: boolean): string | undefined {
  const date = dateAtStart(text);
  if (!date || date.year || months.indexOf(monthOf(date)) < months.lastIndexOf(monthOf(date)))
    return date?.text;
  const { head, tail } = splitClue(text);
  const rest = head === date.text ? tail : (/^ (\p{L}.*)/u.exec(text.slice(date.text.length))?.[1] ?? '');
  if (!rest || date.hasOpenOrder || NUMBER.test(text) || /\t.*\t/.test(text)) return undefined;
  return splitClue(rest).tail || (wantsDates && (head !== date.text || wordCount(rest) === 1))
    ? date.text
    : undefined;
}

function monthOf({ hasOpenOrder, month }: WrittenDate): number {
  return hasOpenOrder ? 0 : month;
}

/** The row without what stands in front of its first cell. A marker or a date that is a cell of its own stays. */
function rowAfter(row: string, prefix = ''): string {
  const rest = row.slice(prefix.trim().length);
  const isCell = /[,;]\s*$/.test(prefix) || /^ ?[\t,;]/.test(rest);
  return prefix && row.startsWith(prefix.trim()) && !isCell ? rest.replace(AFTER_DATE, '') : row;
}

/** The lines that hold anything. `wantsDates` settles the doubt in a line such as "Jan 14: Waffle". */
export function readLines(source: string, wantsDates: boolean): Line[] {
  const rows = splitRows(source);
  const texts = rows.map(({ row }) => tidy(row));
  const months = texts
    .flatMap((text) => dateAtStart(text) ?? dateAtStart(text.replace(NUMBER, '').replace(BULLET, '')) ?? [])
    .map(monthOf);
  const findDate = (text: string): string | undefined => dateOf(text, months, wantsDates);
  // Numbers that do not count up are parts of phrases, as in "3 bears" and "76 Trombones".
  const lastDigits = texts.flatMap((text) => BARE_NUMBER.exec(text)?.[0].trim().at(-1)?.charCodeAt(0) ?? []);
  const countsUp = lastDigits.some((digit, index) => lastDigits[index + 1] === digit + 1);
  const markers = countsUp ? [NUMBER, BARE_NUMBER, BULLET] : [NUMBER, BULLET];

  return rows.flatMap(({ row, ...place }, index) => {
    const whole = texts[index];
    const marker = (!findDate(whole) && markers.map((each) => each.exec(whole)?.[0]).find(Boolean)) || '';
    const unmarked = whole.slice(marker.length);
    if (!/[\p{L}\p{N}\p{So}]|\?\?/u.test(unmarked)) return [];
    const date = findDate(unmarked);
    const text = date ? tidy(unmarked.slice(date.length).replace(AFTER_DATE, '')) : unmarked;
    const followsBlank = texts[index - 1] === '';
    return {
      ...place,
      followsBlank,
      marker,
      date,
      text,
      row: rowAfter(rowAfter(row, marker), date),
      ...splitClue(text),
    };
  });
}

/** The words in front of a line's clue, or all of its words. */
export function wordsOf({ head }: Pick<Line, 'head'>): string[] {
  return splitFields(head.replace(/ \/ (?![^(]*\))/g, ','));
}

/** The line as a page shows it. */
export function describeLine({ date, text }: Line): string {
  return [date, text.replace(/^#+ /, '').replaceAll('\t', ' ')].filter(Boolean).join(' ');
}

/** The id of the question of what a line is. It goes by the line's text, so that its answer outlasts edits to other lines. */
export function lineId(line: Line): string {
  return `line ${describeLine(line)}`;
}
