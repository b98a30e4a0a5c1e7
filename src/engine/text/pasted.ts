// Undoes what happens to grid text that is copied from a document or a chat: titles around it, table markup, and
// hyphens that were turned into dashes.
import { characters, findSymbol, fold } from '../board/symbols.js';

const LINE_BREAK = /\r\n?|[\n\v\f\u0085\u2028\u2029]/;
const SEPARATORS = /[\s/|;,"]/g;
const MARK = /^[._\-?*0\u2026\u2010-\u2015\u2212#\u25a0\u2588]$/;
const TABLE_RULE = /^[\s|]*:?-{2,}:?\s*(\|\s*:?-{2,}:?\s*)+[\s|]*$/;
const DASH = /[\u2010-\u2015\u2212]/g;
/** How many hyphens an editor may have made into an en dash and into an em dash. */
const DASH_WIDTHS = [
  { en: 1, em: 1 },
  { en: 1, em: 2 },
  { en: 2, em: 3 },
  { en: 2, em: 2 },
  { en: 1, em: 3 },
];

/** A title, a caption or a Markdown fence: a line that is mostly characters that no board has. */
function isProse(line: string, symbols: readonly string[]): boolean {
  const others = characters(line.replace(SEPARATORS, '')).filter(
    (character) => findSymbol(symbols, character) < 0,
  );
  const marks = others.filter((character) => MARK.test(fold(character))).length;
  return others.length > 2 * marks || /^\s*#+ +\p{L}{2}/u.test(line);
}

/** Drops prose above and below the board. Blank lines beside the board stay, since a spreadsheet's empty row is blank too. */
function withoutProse(lines: readonly string[], symbols: readonly string[]): string[] {
  const prose = lines.map((line) => isProse(line, symbols));
  const board = lines.map((line, index) => !prose[index] && line.trim() !== '');
  const before = prose.lastIndexOf(true, board.indexOf(true));
  const after = prose.indexOf(true, board.lastIndexOf(true));
  return board.includes(true) ? lines.slice(before + 1, after < 0 ? undefined : after) : [...lines];
}

/** Drops a title made of the puzzle's own letters, unless it is as long as a row and so might be one. */
function withoutWord(lines: readonly string[], symbols: readonly string[]): string[] {
  const [first = '', ...rest] = lines.filter((line) => line.replace(/ /g, ''));
  const letters = characters(first.replace(SEPARATORS, ''));
  const isWord = !/[\t,;]/.test(first) && letters.every((letter) => findSymbol(symbols, letter) >= 0);
  return isWord && letters.length !== rest.length ? rest : [...lines];
}

/** Under a title, a spreadsheet often has an empty row. */
function withoutGap(lines: readonly string[]): string[] {
  return lines.slice(/^[\s,;]*$/.test(lines[0]) ? 1 : 0);
}

function withoutTable(lines: readonly string[]): string[] {
  return lines
    .filter((line) => !TABLE_RULE.test(line))
    .map((line) => line.replace(/^\s*\||\|\s*$/g, '').replaceAll('|', ','));
}

/** Where an empty field is a cell, a separator after every row reads as one column too many. */
function withoutLastSeparators(lines: readonly string[]): string[] {
  const last = /[,;\t] *$/;
  const everyRow = lines.every((line) => last.test(line) || !line.trim());
  return lines.map((line) => (everyRow ? line.replace(last, '') : line));
}

function withHyphens(text: string, symbols: readonly string[]): string[] {
  return DASH_WIDTHS.map(({ en, em }) =>
    text.replace(DASH, (dash) => {
      if (findSymbol(symbols, dash) >= 0) return dash;
      return '-'.repeat({ '\u2013': en, '\u2014': em }[dash] ?? 1);
    }),
  );
}

/** What the text may have been before it was pasted, likeliest first. The first has lost nothing but prose. */
export function pastedForms(text: string, symbols: readonly string[]): string[] {
  const all = text.split(LINE_BREAK);
  const bare = withoutProse(all, symbols).map((line) =>
    symbols.includes('`') ? line : line.replaceAll('`', ''),
  );
  const gapless = isProse(all[0], symbols) ? withoutGap(bare) : bare;
  const forms = [bare, gapless, withoutWord(bare, symbols)].flatMap((lines) => [
    lines.join('\n'),
    withoutTable(lines).join('\n'),
    withoutLastSeparators(lines).join('\n'),
  ]);
  return [...new Set(forms.flatMap((form) => withHyphens(form, symbols)))];
}
