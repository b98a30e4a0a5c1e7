import { PuzzleError } from './errors.js';

export const DEFAULT_SYMBOLS = 'MUSIC';
const MIN_SYMBOLS = 5;
const MAX_SYMBOLS = 13;
const MAX_TEXT_LENGTH = 10_000;

/** Zero-width spaces, direction marks, soft hyphens and the BOM come along unseen when text is pasted. */
const UNSEEN = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;
const RESERVED = /^[\s./|;,\p{Cc}\p{Cf}\p{Cs}]/u;

let segmenter: Intl.Segmenter | undefined;

/** Characters as a reader counts them. */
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

/** Equal for every way of typing one character: either case, full width, drawn as emoji or as text. */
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
  return exact >= 0 ? exact : symbols.map(fold).indexOf(fold(character));
}

export function parseSymbols(text: string = DEFAULT_SYMBOLS): readonly string[] {
  const symbols = characters(cleanText(text).trim()).map(upperCase);
  const folded = symbols.map(fold);
  folded.forEach((key, index) => {
    const symbol = symbols[index];
    // A lone accent or half a flag would merge with its neighbour in grid text.
    if (RESERVED.test(key) || characters(`.${symbol}${symbol}.`).length !== 4) {
      throw new PuzzleError('reserved-symbol', { place: index + 1, found: symbol });
    }
    if (folded.indexOf(key) < index) throw new PuzzleError('repeated-symbol', { symbol });
  });
  if (symbols.length < MIN_SYMBOLS || symbols.length > MAX_SYMBOLS) {
    throw new PuzzleError('symbol-count', { count: symbols.length });
  }
  return Object.freeze(symbols);
}
