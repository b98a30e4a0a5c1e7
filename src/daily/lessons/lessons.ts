// The warm-up, which teaches the rule, and a lesson for each technique.
import { characters } from '../../engine/board/symbols.js';
import {
  formatPuzzle,
  nextStep,
  parsePuzzle,
  solve,
  type Puzzle,
  type Step,
  type Technique,
} from '../../engine/index.js';
import type { LessonMessageKey } from './messages.js';

export const TECHNIQUE_LESSONS = ['last-place', 'pair', 'pointing', 'what-if'] as const;
export type LessonName = 'warm-up' | (typeof TECHNIQUE_LESSONS)[number];

/** In a position, 0 to 4 stand for the letters of the warm-up's word, since each language has a word of its own. */
export interface Position {
  readonly text: LessonMessageKey;
  readonly letterCount: 4 | 5;
  readonly givens: string;
  readonly rings?: string;
  /** The letter that the text speaks of. */
  readonly symbol?: number;
}

/** The texts of the techniques speak of the top row or of its first cell, so each position has its move there. */
export const LESSONS: Readonly<Record<LessonName, readonly Position[]>> = {
  'warm-up': [
    { text: 'daily-warm-up-rule', letterCount: 5, givens: '4.12/1234/3401/0123' },
    { text: 'daily-warm-up-wall', letterCount: 4, givens: '.#21/0##3/3210/1032' },
    { text: 'daily-warm-up-corners', letterCount: 4, givens: '.#32/#0#1/1320/2#13' },
    {
      text: 'daily-warm-up-rings',
      letterCount: 5,
      givens: '.23#/3.40/4#.3/2.1.',
      rings: 'r1c1 r2c2 r3c3 r4c2 r4c4',
    },
  ],
  'last-place': [
    { text: 'daily-find-last-place', letterCount: 4, givens: '.1../#3#./10#1/2#32', symbol: 3 },
    { text: 'daily-find-last-place', letterCount: 4, givens: '.1../3.#0/##1#/02#3', symbol: 0 },
    { text: 'daily-find-last-place', letterCount: 4, givens: '...3/2#.1/##3#/#210', symbol: 2 },
  ],
  pair: [
    { text: 'daily-find-pair', letterCount: 5, givens: '...0/04.#/31##/4021' },
    { text: 'daily-find-pair', letterCount: 5, givens: '0.../#.30/0#12/1403' },
  ],
  pointing: [
    { text: 'daily-find-pointing', letterCount: 4, givens: '3.../0##./1##2/2013', symbol: 0 },
    { text: 'daily-find-pointing', letterCount: 4, givens: '.1.0/#.#1/.2##/1#13', symbol: 3 },
  ],
  'what-if': [
    { text: 'daily-find-what-if', letterCount: 5, givens: '.0.1/..4#/#302/2##4', symbol: 2 },
    { text: 'daily-find-what-if', letterCount: 5, givens: '..12/2.3#/.1##/4#01', symbol: 0 },
  ],
};

/** The lessons that teach these techniques. A triple is learnt as a larger pair. */
export function lessonsFor(techniques: readonly Technique[]): LessonName[] {
  const taught = techniques.map((technique) => (technique === 'triple' ? 'pair' : technique));
  return TECHNIQUE_LESSONS.filter((name) => taught.includes(name));
}

export interface SpelledPosition {
  readonly givens: string;
  readonly symbols: string;
  readonly symbol: string;
  readonly solution: string;
}

/** The position in the letters of `word`. Its symbols are sorted, so that the pad does not spell the word. */
export function spellPosition(position: Position, word: string): SpelledPosition {
  const letters = characters(word).slice(0, position.letterCount);
  const spell = (text: string): string => text.replace(/\d/g, (index) => letters[Number(index)]);
  return {
    givens: spell(position.givens),
    symbols: [...letters].sort().join(''),
    symbol: letters[position.symbol ?? 0],
    solution: spell(formatPuzzle(solve(puzzleOf(position)) as Puzzle)),
  };
}

function puzzleOf({ givens, letterCount }: Position): Puzzle {
  return parsePuzzle(givens, { symbols: '01234'.slice(0, letterCount) });
}

export type Verdict = 'right' | 'wrong';

/**
 * What the player has made of a position, given the board as grid text. It ends with the move that it teaches, which
 * is the one that Step would make. Only a word must be spelled to its end.
 */
export function judge(position: Position, { solution }: SpelledPosition, board: string): Verdict | undefined {
  const answers = characters(solution);
  if (characters(board).some((cell, index) => cell !== '.' && cell !== answers[index])) return 'wrong';
  const { row, column } = nextStep(puzzleOf(position)) as Step;
  const isDone = position.rings ? board === solution : characters(board.split('/')[row])[column] !== '.';
  return isDone ? 'right' : undefined;
}
