import { characters } from '../../engine/board/symbols.js';
import type { WarmUpMessageKey } from './messages.js';

export interface Lesson {
  readonly text: WarmUpMessageKey;
  /** Grid text in which 0 to 4 stand for the letters of the word, since each language has a word of its own. */
  readonly givens: string;
  readonly rings?: string;
}

/** Each board's first cell is empty, because that is where the keyboard and a screen reader arrive. */
export const LESSONS: readonly Lesson[] = [
  { text: 'daily-warm-up-rule', givens: '.123/3401/1234/4012' },
  { text: 'daily-warm-up-wall', givens: '.#21/0##3/3210/1032' },
  { text: 'daily-warm-up-corners', givens: '.#32/#0#1/1320/2#13' },
  { text: 'daily-warm-up-rings', givens: '.23#/3.40/4#.3/2.1.', rings: 'r1c1 r2c2 r3c3 r4c2 r4c4' },
];

/** The lesson's board in the letters of `word`. Its symbols are sorted, so that the pad does not spell the word. */
export function spellBoard({ givens }: Lesson, word: string): { givens: string; symbols: string } {
  const letters = characters(word);
  const symbols = letters.filter((_, index) => givens.includes(String(index)));
  return {
    givens: givens.replace(/\d/g, (index) => letters[Number(index)]),
    symbols: symbols.sort().join(''),
  };
}
