// Small measures of text that the parts of the reader share.
import { MAX_SYMBOLS } from 'music-grid/engine/board/symbols';
import { MAX_LETTERS } from 'music-grid/engine/board/word';

/** A cell in a spreadsheet's quotes, as the source of a regular expression. */
export const QUOTED = '"(?:[^"]|"")*"';
/** Text up to the next comma, semicolon, bar or tab that is outside quotes and brackets. */
const FIELD = new RegExp(`\\s*(${QUOTED}|(?:\\([^()\\t]*\\)|[^\\t,;|，、،])*)\\s*(?:[\\t,;|，、،]|$)`, 'gy');

export function most<Item>(items: readonly Item[], test: (item: Item) => unknown): boolean {
  return items.filter(test).length > items.length / 2;
}

export function wordCount(text: string): number {
  return text.split(/\s+/).filter(Boolean).length;
}

export function lettersOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]/gu) ?? [];
}

export function isTooLongToHide(text: string): boolean {
  const letters = lettersOf(text);
  return letters.length > MAX_LETTERS || new Set(letters).size > MAX_SYMBOLS;
}

export function isSentence(text: string): boolean {
  return wordCount(text) > 1 && (isTooLongToHide(text) || /[.?]["”’]?$/.test(text));
}

/** With single spaces, and without the quotes or Markdown's emphasis that surround all of it. */
export function unwrap(text: string): string {
  const quoted = /^\s*"((?:[^"]|"")*)"\s*$/.exec(text)?.[1].replaceAll('""', '"');
  return (quoted ?? text.trim().replace(/^(?:“([^”]*)”|\*+([^*]+)\*+)$/, '$1$2')).replace(/\s+/g, ' ').trim();
}

/** The items of a typed line, such as "because, said; people". */
export function splitFields(text: string): string[] {
  return Array.from(text.matchAll(FIELD), ([, field]) => unwrap(field)).filter(Boolean);
}
