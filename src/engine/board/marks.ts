// A word's apostrophes and hyphens. They are no symbols and have no cells, but are shown wherever it is spelled out.
import type { Puzzle } from './board.js';

export const APOSTROPHE = "'";
export const HYPHEN = '-';
/** An apostrophe that begins a later word of a phrase, as the first in ROCK 'N' ROLL does. */
export const OPENING_APOSTROPHE = " '";
/** Every mark that there is. */
export const MARKS: readonly string[] = [APOSTROPHE, HYPHEN, OPENING_APOSTROPHE];

export interface Mark {
  /** How many letters come before it, in all the words together. */
  readonly after: number;
  readonly mark: string;
}

const TYPED_APOSTROPHES = /[`\u00b4\u02bc\u2018\u2019\u201b\u2032\uff07]/g;
const TYPED_HYPHENS = /[\p{Pd}\u2212]/gu;

/** The text with each kind of apostrophe and of hyphen made the plain one. */
export function withPlainMarks(text: string): string {
  return text.replace(TYPED_APOSTROPHES, APOSTROPHE).replace(TYPED_HYPHENS, HYPHEN);
}

/** The marks that stand after so many letters, as text. */
export function marksAfter(marks: readonly Mark[] | undefined, letterCount: number): string {
  return (marks ?? []).flatMap(({ after, mark }) => (after === letterCount ? [mark] : [])).join('');
}

/** Joins the letters of each word, with the marks among them. A space parts two words, unless a hyphen does. */
export function spellLetters(words: readonly (readonly string[])[], marks?: readonly Mark[]): string {
  let text = marksAfter(marks, 0);
  let count = 0;
  for (const letters of words) {
    if (count && !/[ -]/.test(marksAfter(marks, count))) text += ' ';
    for (const letter of letters) {
      count++;
      text += letter + marksAfter(marks, count);
    }
  }
  return text;
}

/** What the rings of a solved board spell, with its marks, as in DON'T. Undefined if it has no rings. */
export function spellWord({ symbols, cells, rings, marks }: Puzzle): string | undefined {
  return (
    rings &&
    spellLetters(
      rings.map((word) => word.map((cell) => symbols[cells[cell]])),
      marks,
    )
  );
}
