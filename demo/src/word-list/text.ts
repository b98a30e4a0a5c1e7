// Small measures of text, and the ways to cut a line, that the parts of the reader share.
import { csvParseRows, dsvFormat } from 'd3-dsv';
import { MAX_SYMBOLS } from 'music-grid/engine/board/symbols';
import { MAX_LETTERS } from 'music-grid/engine/board/word';

export type Delimiter = '\t' | ';' | ',';

/** A cell in a spreadsheet's quotes, as the source of a regular expression. */
export const QUOTED = '"(?:[^"]|"")*"';
const ALL_QUOTED = new RegExp(`^${QUOTED}$`);
/** Text up to the next comma, semicolon, bar or tab that is outside quotes and brackets. */
const FIELD = new RegExp(`\\s*(${QUOTED}|(?:\\([^()\\t]*\\)|[^\\t,;|，、،])*)\\s*(?:[\\t,;|，、،]|$)`, 'gy');

export function most<Item>(items: readonly Item[], test: (item: Item) => boolean): boolean {
  return items.filter(test).length > items.length / 2;
}

export function wordCount(text: string): number {
  return text.split(/\s+/).filter(Boolean).length;
}

export function lettersOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]/gu) ?? [];
}

/** Whether the text has more letters, or more different ones, than a puzzle can hide. */
export function isTooLongToHide(text: string): boolean {
  const letters = lettersOf(text);
  return letters.length > MAX_LETTERS || new Set(letters).size > MAX_SYMBOLS;
}

/** With single spaces, and without curly quotes or Markdown's emphasis around it. */
function plain(text: string): string {
  return text
    .trim()
    .replace(/^(?:“([^”]*)”|\*+([^*]+)\*+)$/, '$1$2')
    .replace(/\s+/g, ' ')
    .trim();
}

/** The text without whatever quotes or emphasis surround all of it. */
export function unwrap(text: string): string {
  const trimmed = text.trim();
  return ALL_QUOTED.test(trimmed) ? csvParseRows(trimmed)[0][0].replace(/\s+/g, ' ').trim() : plain(trimmed);
}

/** The items of a typed line, such as "because, said; people". */
export function splitFields(text: string): string[] {
  return Array.from(text.matchAll(FIELD), ([, field]) => unwrap(field)).filter(Boolean);
}

/** The cells of a table's row, the empty ones too. */
export function splitCells(row: string, delimiter: Delimiter): string[] {
  const cell = `(?: *${QUOTED} *|(?! *")[^${delimiter}]*)`;
  // A clue may start with a quotation, as in `"Hello," said Mum`. That is not a spreadsheet's quoting.
  const isWellQuoted = new RegExp(`^${cell}(?:${delimiter}${cell})*$`).test(row);
  const unpadded = row.replace(new RegExp(`(?<=^|${delimiter}) *(${QUOTED}) *`, 'g'), (_, quoted: string) =>
    quoted.replace(/^" +/, '"'),
  );
  const cells = isWellQuoted ? (dsvFormat(delimiter).parseRows(unpadded)[0] ?? []) : row.split(delimiter);
  const outsideQuotes = row.replace(new RegExp(QUOTED, 'g'), 'x');
  const mayHoldProse = delimiter !== '\t' && new RegExp(`${delimiter}[^ ${delimiter}]`).test(outsideQuotes);
  return (mayHoldProse ? rejoinProse(cells, delimiter) : cells).map(isWellQuoted ? plain : unwrap);
}

/** In `Cello,Big, brown and low`, which was typed without quotes, a comma with a space after it belongs to the clue. */
function rejoinProse(cells: readonly string[], delimiter: Delimiter): string[] {
  const joined: string[] = [];
  for (const cell of cells) {
    if (joined.at(-1) && /^ \S/.test(cell)) joined[joined.length - 1] += delimiter + cell;
    else joined.push(cell);
  }
  return joined;
}
