import type { WarmUpMessageKey } from './messages.js';

export interface Lesson {
  readonly text: WarmUpMessageKey;
  /** Grid text in which 0 to 3 stand for the letters of the word, since each language has a word of its own. */
  readonly givens: string;
  readonly rings?: string;
}

/** Each board's first cell is empty, because that is where the keyboard and a screen reader arrive. */
export const LESSONS: readonly Lesson[] = [
  { text: 'daily-warm-up-rule', givens: '.123/2301/1##2/3210' },
  { text: 'daily-warm-up-wall', givens: '.#21/0##3/3210/1032' },
  { text: 'daily-warm-up-corners', givens: '.#32/#0#1/1320/2#13' },
  { text: 'daily-warm-up-rings', givens: '.123/2.0./1##2/3.10', rings: 'r1c1 r2c4 r4c2 r2c2' },
];
