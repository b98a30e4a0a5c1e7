// From a word or phrase, as people type it, to the symbols of its puzzle.
import { PuzzleError } from '../errors.js';
import { APOSTROPHE, HYPHEN, OPENING_APOSTROPHE, withPlainMarks, type Mark } from './marks.js';
import {
  characters,
  checkCharacters,
  cleanText,
  DOTTED_CAPITAL_I,
  fold,
  MAX_SYMBOLS,
  mergesWithNeighbour,
  MIN_WALLED_SYMBOLS,
} from './symbols.js';

export const MAX_LETTERS = 24;
export const MAX_REPEATS = 6;

export interface Word {
  /** Its different letters, in an order that does not give it away. */
  readonly symbols: readonly string[];
  /** For each word of the phrase, its letters as indexes into `symbols`. */
  readonly spelling: readonly (readonly number[])[];
  /** Its apostrophes and hyphens, if it has any. */
  readonly marks?: readonly Mark[];
}

const BETWEEN_WORDS = /[\s\-\u2800\u115f\u1160\u3164]+/u;
/** Digits and emoji count as letters; the last mark makes a keycap. */
const LETTER = /^[\p{L}\p{N}\p{So}\p{Extended_Pictographic}]|\u20e3/u;
/** Full-width letters, ligatures and the joined shapes of Arabic. */
const PRESENTATION_FORMS = /[\ufb00-\uffef]+/g;
/** What a crossword leaves out, though Unicode files it with letters or emoji. */
const LEFT_OUT = [
  // The vowel points of Hebrew and Arabic, and the stroke that stretches an Arabic word.
  /(?=\p{Mn})[\u0591-\u05c7\u064b-\u065f\u0670]|\u0640/gu,
  // Joiners, except within an emoji.
  /\u200c|\u200d(?!\p{Extended_Pictographic})/gu,
  // Signs for copyright, trade mark and degree, and the mark of a broken character.
  /[\u00a9\u00ae\u2122\u00b0\ufffd](?!\ufe0f)/g,
];
/** Greek capitals are written without their accents, except for the diaeresis. */
const GREEK_ACCENTS = /(?<=\p{Script=Greek}\p{Mn}*)(?!\u0308)\p{Mn}/gu;
/** An apostrophe that touches a letter, or a hyphen that joins two. Any other is punctuation. */
const MARK = /(?<=[\p{L}\p{N}]\p{M}*)'|'(?=[\p{L}\p{N}])|(?<=[\p{L}\p{N}]\p{M}*'?)-+(?='?[\p{L}\p{N}])/gu;
const IN_QUOTES = /^\s*'(.*)'\s*$/su;
const NON_JOINER = '\u200c';

/**
 * The rules of a language are spelled out, since browsers differ in `toLocaleUpperCase` and a word must have one
 * puzzle in all of them. As with symbols, a sharp s stays one letter.
 */
export function upperCaseIn(locale: string, text: string): string {
  const [language] = locale.trim().toLowerCase().split(/[-_]/);
  let local = text;
  if (language === 'tr' || language === 'az') local = text.replaceAll('i', DOTTED_CAPITAL_I);
  if (language === 'el') local = text.normalize('NFD').replace(GREEK_ACCENTS, '');
  return local.replace(/[^\u00df]+/g, (run) => run.toUpperCase()).normalize();
}

/**
 * In Indic scripts, a consonant that ends in a virama would join the next cell's letter in grid text. A non-joiner
 * after it prevents that.
 */
function standingAlone(letter: string): string {
  return mergesWithNeighbour(letter) ? letter + NON_JOINER : letter;
}

function inCapitals(text: string, locale: string): string {
  const plain = withPlainMarks(
    cleanText(text).replace(PRESENTATION_FORMS, (forms) => forms.normalize('NFKC')),
  );
  const bare = LEFT_OUT.reduce((rest, pattern) => rest.replace(pattern, ''), plain);
  return upperCaseIn(locale, bare).replace(IN_QUOTES, '$1');
}

function lettersByWord(capitals: string): string[][] {
  return capitals
    .split(BETWEEN_WORDS)
    .map((word) => characters(word).filter((character) => LETTER.test(character)))
    .filter((letters) => letters.length);
}

function findMarks(capitals: string): Mark[] {
  return Array.from(capitals.matchAll(MARK), ({ 0: found, index }) => {
    const before = capitals.slice(0, index);
    const after = lettersByWord(before).flat().length;
    if (found !== APOSTROPHE) return { after, mark: HYPHEN };
    return { after, mark: after > 0 && /\s$/.test(before) ? OPENING_APOSTROPHE : APOSTROPHE };
  });
}

/** Plain comparison of text goes by UTF-16, which puts emoji before some letters. */
function byCodePoint(first: string, second: string): number {
  const [ours, theirs] = [first, second].map((text) => Array.from(text, (part) => part.codePointAt(0) ?? 0));
  const index = ours.findIndex((point, at) => point !== theirs[at]);
  return index < 0 ? ours.length - theirs.length : ours[index] - (theirs[index] ?? 0);
}

export function checkLength(count: number): void {
  if (count > MAX_LETTERS) throw new PuzzleError('word-length', { count });
}

/** How often the commonest symbol occurs, and which it is. */
export function commonestLetter({ symbols, spelling }: Word): { symbol: string; count: number } {
  const letters = spelling.flat();
  const counts = symbols.map((_, symbol) => letters.filter((letter) => letter === symbol).length);
  const count = Math.max(...counts);
  return { symbol: symbols[counts.indexOf(count)], count };
}

/** The letters alone, with no spaces or marks. */
export function bareLetters({ symbols, spelling }: Word): string {
  return spelling
    .flat()
    .map((symbol) => symbols[symbol])
    .join('');
}

export function parseWord(text: string, locale = ''): Word {
  const capitals = inCapitals(text, locale);
  const words = lettersByWord(capitals);
  const letters = words.flat();
  checkLength(letters.length);

  const folded = letters.map(fold);
  const different = letters.filter((_, index) => folded.indexOf(folded[index]) === index).sort(byCodePoint);
  const count = different.length;
  if (count < MIN_WALLED_SYMBOLS || count > MAX_SYMBOLS) throw new PuzzleError('word-letters', { count });
  // Sorted letters may happen to spell the word, as in FIRST. They are then rotated, so that the pad does not show it.
  const spellsTheWord = letters.every((letter, index) => letter === different[index]);
  const ordered = spellsTheWord ? [...different.slice(1), different[0]] : different;

  const keys = ordered.map(fold);
  const marks = findMarks(capitals);
  const word = {
    symbols: checkCharacters(ordered.map(standingAlone)),
    spelling: words.map((own) => own.map((letter) => keys.indexOf(fold(letter)))),
    ...(marks.length > 0 && { marks }),
  };
  const repeats = commonestLetter(word);
  if (repeats.count > MAX_REPEATS) throw new PuzzleError('word-repeats', repeats);
  return word;
}
