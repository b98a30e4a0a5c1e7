import { PuzzleError } from '../errors.js';

export const DEFAULT_SYMBOLS = 'MUSIC';
const MIN_SYMBOLS = 5;
export const MIN_WALLED_SYMBOLS = 3;
export const MAX_SYMBOLS = 13;
export const MAX_TEXT_LENGTH = 10_000;

/** Zero-width spaces, direction marks, soft hyphens and the BOM come along unseen when text is pasted. */
const UNSEEN = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;
/** The separators of grid text, and whatever draws nothing: the last two are blanks of braille and of music. */
const RESERVED = /^[\s./|;,\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}\u2800\u{1d159}]/u;
export const DOTTED_CAPITAL_I = '\u0130';

let segmenter: Intl.Segmenter | undefined;
let collator: Intl.Collator | undefined;

/** Splits text into characters as a reader counts them: a letter with its accents, or a whole emoji, is one. */
export function characters(text: string): string[] {
  // The segmenter is slow, and nothing below the combining accents joins with its neighbour.
  if (/^(.|[ -\u02ff]*)$/su.test(text)) return [...text];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

export function cleanText(text: string): string {
  if (text.length > MAX_TEXT_LENGTH) {
    throw new PuzzleError('too-long', { count: text.length, limit: MAX_TEXT_LENGTH });
  }
  return text.replace(UNSEEN, '').normalize();
}

/** Upper case, unless that would make two characters of one. */
export function upperCase(character: string): string {
  const upper = character.toUpperCase().normalize();
  return characters(upper).length > 1 ? character : upper;
}

/** A key for comparing characters. It is the same in either case, at full width, and drawn as emoji or as text. */
export function fold(character: string): string {
  return character
    .normalize('NFKC')
    .replace(/\ufe0e|\ufe0f/g, '')
    .toLowerCase()
    .toUpperCase()
    .normalize();
}

/** The index of the symbol that `character` spells, or -1. */
export function findSymbol(symbols: readonly string[], character: string): number {
  const exact = symbols.indexOf(character);
  if (exact >= 0) return exact;
  // Only Turkish and its relatives have this capital, and there it is the one that belongs to "i".
  if (character === 'i' && symbols.includes(DOTTED_CAPITAL_I)) return symbols.indexOf(DOTTED_CAPITAL_I);
  return symbols.map(fold).indexOf(fold(character));
}

/** Most accents come off as combining marks. The collator covers the strokes that do not, as in Danish and Polish. */
function differByAccents(first: string, second: string): boolean {
  const bare = (text: string): string => fold(text).normalize('NFD').replace(/\p{M}/gu, '');
  collator ??= new Intl.Collator('en', { sensitivity: 'base' });
  return collator.compare(bare(first), bare(second)) === 0;
}

/** The symbol that a key spells; else the one symbol that it can mean, accents aside; else -1. */
export function symbolForKey(symbols: readonly string[], typed: string): number {
  const spelled = findSymbol(symbols, typed);
  if (spelled >= 0) return spelled;
  const alike = symbols.filter((symbol) => differByAccents(symbol, typed));
  return alike.length === 1 ? symbols.indexOf(alike[0]) : -1;
}

/** True of a character, such as a lone accent or half a flag, that would merge with the next cell's in grid text. */
export function mergesWithNeighbour(character: string): boolean {
  return characters(`.${character}${character}.`).length !== 4;
}

/** Gives the symbols back frozen, or throws unless grid text can tell each from the rest. */
export function checkCharacters(symbols: string[]): readonly string[] {
  const folded = symbols.map(fold);
  symbols.forEach((symbol, index) => {
    if (RESERVED.test(folded[index] || symbol) || mergesWithNeighbour(symbol)) {
      throw new PuzzleError('reserved-symbol', { place: index + 1, found: symbol });
    }
    if (folded.indexOf(folded[index]) < index) throw new PuzzleError('repeated-symbol', { symbol });
  });
  return Object.freeze(symbols);
}

export function parseSymbols(text: string): readonly string[] {
  const clean = cleanText(text).trim();
  // Someone who numbers the symbols past 9 is told that 10 is two characters, which helps more than "1 is repeated".
  const [, twoDigits] = /\d[\s,;]+(1\d)\b/.exec(clean) ?? /^0?123456789(10)/.exec(clean) ?? [];
  if (twoDigits) throw new PuzzleError('long-cell', { found: twoDigits });
  return checkCharacters(characters(clean).map(upperCase));
}

export function checkSymbolCount({ length: count }: readonly string[], hasWalls: boolean): void {
  const fewest = hasWalls ? MIN_WALLED_SYMBOLS : MIN_SYMBOLS;
  if (count < fewest || count > MAX_SYMBOLS) throw new PuzzleError('symbol-count', { count });
}

/** A symbol or the word of a puzzle, in small letters. Only Turkish and its relatives have İ, and their small I has no dot. */
export function inSmallLetters(
  text: string,
  { symbols }: { readonly symbols: readonly string[] },
  language = 'en',
): string {
  return text.toLocaleLowerCase(symbols.includes(DOTTED_CAPITAL_I) ? 'tr' : language);
}
