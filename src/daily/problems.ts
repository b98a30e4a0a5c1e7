import type { TextValues } from '../engine/errors.js';
import type { Say, TextKey } from './wording.js';

/** Something that the author has to mend. It becomes text only when the language is known. */
export interface DailyProblem {
  readonly attribute: 'words' | 'start' | 'time-zone' | 'date' | 'levels';
  readonly code: string;
  readonly key: TextKey;
  readonly values?: TextValues;
  /** For a line of the list. */
  readonly source?: { readonly line: number; readonly text: string };
}

export interface DailyErrorDetail {
  readonly attribute: string;
  readonly code: string;
  readonly message: string;
  /** For a bad line of the list: its number, from 1. */
  readonly line?: number;
  /** That line. */
  readonly text?: string;
}

type DailyProblemCode =
  | 'bad-date'
  | 'bad-time-zone'
  | 'date-out-of-range'
  | 'date-before-start'
  | 'repeated-date'
  | 'no-word'
  | 'no-colon'
  | 'bad-levels'
  | 'damaged-code'
  | 'newer-code'
  | 'undated-code'
  | 'headings'
  | 'title'
  | 'unclear-word';

export function problem(
  attribute: DailyProblem['attribute'],
  code: DailyProblemCode,
  values?: TextValues,
): DailyProblem {
  return { attribute, code, key: `daily-${code}`, values };
}

export function describeProblem(
  { attribute, code, key, values, source }: DailyProblem,
  say: Say,
): DailyErrorDetail {
  const reason = say(key, values);
  const message = source ? say('daily-bad-line', { ...source, reason }) : reason;
  return { attribute, code, message, ...source };
}
