// One line of a pasted list, taken apart. What the parts mean depends on the other lines: see word-list.ts.

export interface Line {
  /** Without its number or bullet. */
  readonly text: string;
  /** The number or bullet in front, or nothing. */
  readonly marker: string;
  /** The text between tabs, commas or semicolons. */
  readonly fields: readonly string[];
  /** What stands before a colon, a tab or a dash, and what follows it. Without one, `head` is all the text. */
  readonly head: string;
  readonly tail: string;
  readonly followsBlank: boolean;
}

/** These come along unseen when text is pasted. Joiners stay, since emoji and Persian need them. */
const UNSEEN = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;
const FENCE = /^```.*/gm;
/** A spreadsheet puts quotes round a cell that holds a line break or a tab. */
const QUOTED_CELL = /(?<=[\t,;])"(?:[^"]|"")*"(?=[\t,;]|$)/gm;
const LINE_BREAK = /\r\n|[\n\v\f\r\u0085\u2028\u2029]/;
/** Word's bullets are in the private use area, or are the letter o. */
const BULLET =
  /^(?:[•◦▪▫■□●○‣⁃·・➢➤►→☐☑✓✔\uf000-\uf0ff]\s*|[-–—*+>]\s+|[-–—*](?=\p{L}+(?:[\s:]|$))|o\t)(?:\[[ x]\]\s*)?/u;
const NUMBER = /^(?:[(#]?\p{Nd}{1,3}(?:\s?[.):、]+|\s[-–—]\s|[\t,;]|$)|[①-⑳]|\(?[a-z](?:\)|\.\s))\s*/iu;
const BARE_NUMBER = /^\p{Nd}{1,2}\s+(?=\S)/u;
/** A second number in a numbered line, as in a list that was set in columns. */
const NEXT_NUMBER = /(?<=[^\s,;])[\s,;]+(?=\p{Nd}{1,2}[.)]\s*\p{L})/u;
const CLUE_MARK = /\s*(?:[:：\t]|\s[-–—=]\s|[–—]\s)\s*/;
const FIELD = /\s*("(?:[^"]|"")*"|[^\t,;，、،]*)\s*(?:[\t,;，、،]|$)/gy;

export function wordCount(text: string): number {
  return text.split(/\s+/).filter(Boolean).length;
}

/** Takes off a spreadsheet's quotes, or Markdown's emphasis. */
export function unwrap(text: string): string {
  const trimmed = text.trim();
  const quoted = /^"((?:[^"]|"")*)"$/.exec(trimmed)?.[1].replaceAll('""', '"');
  return (quoted ?? trimmed.replace(/^(?:“([^”]*)”|\*+([^*]+)\*+)$/, '$1$2')).replace(/\s+/g, ' ').trim();
}

export function splitFields(text: string): string[] {
  return Array.from(text.matchAll(FIELD), ([, field]) => unwrap(field)).filter(Boolean);
}

function splitClue(text: string): { head: string; tail: string } {
  const mark = CLUE_MARK.exec(text);
  const bracketed = /^([^(),]+?)\s*\(([^()]+)\)$/.exec(text);
  if (mark && !(bracketed && bracketed[1].length < mark.index)) {
    return { head: unwrap(text.slice(0, mark.index)), tail: unwrap(text.slice(mark.index + mark[0].length)) };
  }
  return { head: unwrap(bracketed?.[1] ?? text), tail: unwrap(bracketed?.[2] ?? '') };
}

function tidy(row: string): string {
  const cells = /^\s*\|.*\|\s*$/.test(row) ? row.replace(/ *\| */g, '\t') : row;
  // Columns that are copied from a PDF are parted by runs of spaces.
  const spaced = cells
    .replace(/[^\S\t]+/g, (run) => (run.length > 2 ? '\t' : ' '))
    .replace(/\s*\t\s*/g, '\t');
  // A spreadsheet's empty cells leave separators at either end.
  return spaced.replace(/[\s,;]+/g, (run, at: number) =>
    at === 0 || at + run.length === spaced.length ? '' : run,
  );
}

function splitItems(row: string): string[] {
  if (NUMBER.test(row) && !row.replace(NUMBER, '').includes(':')) return row.split(NEXT_NUMBER);
  return row.split(/\s+(?=•)/);
}

/** The lines that hold a letter, a digit or an emoji. */
export function readLines(text: string): Line[] {
  const clean = text
    .replace(UNSEEN, '')
    .replace(FENCE, '')
    .replace(QUOTED_CELL, (cell) => cell.replace(/\s+/g, ' '));
  const rows = clean.normalize().split(LINE_BREAK).map(tidy).flatMap(splitItems);
  // One such number may be part of a phrase, as in "3 bears".
  const hasBareNumbers = rows.filter((row) => BARE_NUMBER.test(row)).length > 1;
  const markers = hasBareNumbers ? [NUMBER, BARE_NUMBER, BULLET] : [NUMBER, BULLET];
  return rows.flatMap((row, index) => {
    const marker = markers.map((pattern) => pattern.exec(row)?.[0]).find(Boolean) ?? '';
    const rest = row.slice(marker.length);
    if (!/[\p{L}\p{N}\p{So}]/u.test(rest)) return [];
    const followsBlank = rows[index - 1] === '';
    return { text: rest, marker, fields: splitFields(rest), ...splitClue(rest), followsBlank };
  });
}
