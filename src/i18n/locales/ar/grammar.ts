import { plural } from '../../plural.js';
import type { Message } from '../../registry.js';

// Nouns with their number. The duals are genitive or accusative, as every sentence here needs them.
export const CELLS = {
  zero: '{count} خانة',
  one: 'خانة واحدة',
  two: 'خانتين',
  few: '{count} خانات',
  many: '{count} خانة',
  other: '{count} خانة',
};
export const LETTERS = {
  zero: '{count} حرف',
  one: 'حرف واحد',
  two: 'حرفين',
  few: '{count} أحرف',
  many: '{count} حرفًا',
  other: '{count} حرف',
};
export const SYMBOLS = {
  zero: '{count} رمز',
  one: 'رمز واحد',
  two: 'رمزين',
  few: '{count} رموز',
  many: '{count} رمزًا',
  other: '{count} رمز',
};
export const TIMES = {
  zero: '{count} مرة',
  one: 'مرة واحدة',
  two: 'مرتين',
  few: '{count} مرات',
  many: '{count} مرة',
  other: '{count} مرة',
};

/** The sentence in all six plural forms, with the noun and its number in place of `{count}`. */
export function counting(noun: Record<Intl.LDMLPluralRule, string>, sentence: string): Message {
  const forms = Object.entries(noun).map(([form, words]) => [form, sentence.replace('{count}', words)]);
  return plural('ar', Object.fromEntries(forms));
}

/** Gives text a direction of its own, so that neither it nor the sentence around it is reordered. */
export function isolate(text: string): string {
  return `\u2068${text}\u2069`;
}
