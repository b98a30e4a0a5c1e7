// Cuts pasted text into rows, and takes out what the program that it came from has added.
import { dateAtStart } from './dates.js';
import { NUMBER } from './markers.js';
import { QUOTED } from './text.js';

/** These come along unseen when text is pasted. Joiners stay, since emoji and Persian need them. */
const UNSEEN = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;
/** Markdown's fence around code, the marks of a quoted mail, and the line by which a file tells Excel its delimiter. */
const NOT_CONTENT = /^(```.*|(> ?)+|"?sep=."?$)/gm;
const LINE_BREAK = /\r\n|[\n\v\f\r\u0085\u2028\u2029]/g;
/** A spreadsheet puts quotes round a cell that holds a line break or a tab. */
const QUOTED_CELL = new RegExp(`(?<=[\\t,;])${QUOTED}(?=[\\t,;]|$)|^${QUOTED}(?=[\\t,;])`, 'gm');
/** Stands for a line break within a cell until the lines have been counted. No list that is read contains it. */
const BREAK_IN_CELL = '\0';
const BREAKS_IN_CELL = / ?\0[\0 ]*/g;
/** A second number in a numbered line, as in a list that was set in columns. */
const NEXT_NUMBER = /(?<=[^\s,;])[\s,;]+(?=\p{Nd}{1,2}[.)]\s*\p{L})/u;

/** The bars of a Markdown table, and the runs of spaces between columns that are copied from a PDF, become tabs. */
function withTabs(row: string): string {
  const hasBars = /^\s*\|.*\|\s*$/.test(row) || /^[^:\t,;]*\|/.test(row);
  return (hasBars ? row.replace(/ *\| */g, '\t') : row)
    .replace(/^[^\S\t]+|(?<![^\S\t])[^\S\t]+$/g, '')
    .replace(/[^\S\t]+/g, (run) => (run.length > 2 ? '\t' : ' '));
}

/** The row without a spreadsheet's empty cells. */
export function tidy(row: string): string {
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
export function splitRows(text: string): { number: number; row: string }[] {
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
      next += written.split(BREAK_IN_CELL).length;
      const row = withTabs(written.replace(BREAKS_IN_CELL, ' '));
      return splitItems(row).map((item) => ({ number, row: item }));
    });
}
