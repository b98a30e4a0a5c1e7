import { higherHintLevel, type HintLevel } from '../game/options.js';
import type { Day } from '../game/days.js';

export const GRADES = ['easy', 'medium', 'hard', 'expert'] as const;
export type Grade = (typeof GRADES)[number];

export const LEVELS = [1, 2, 3, 4, 5, 6, 7] as const;

/** From worst to best. `on-time` is solved on the puzzle's own day, and `late` on any other. */
const OUTCOMES_BY_RANK = ['begun', 'revealed', 'late', 'on-time'] as const;
export type Outcome = (typeof OUTCOMES_BY_RANK)[number];

/** The time and the help that a day has taken. */
export interface Counts {
  readonly seconds: number;
  readonly hintLevel: HintLevel;
  readonly stepsShown: number;
  readonly mistakes: number;
}

export const NO_COUNTS: Counts = { seconds: 0, hintLevel: 'none', stepsShown: 0, mistakes: 0 };

/** Enough to find a day's puzzle again, whatever becomes of the list and of `levels`. */
export interface PlayedPuzzle {
  /** Empty for a fixed day, whose code holds the word and the clue. */
  readonly word: string;
  /** Where this is empty, the word is looked up in the lists. */
  readonly clue: string;
  readonly difficulty: Grade;
  /** With neither a level nor a code, the puzzle is the one dealt for the word and the weekday's grade. */
  readonly level?: number;
  readonly code?: string;
}

/**
 * What a player did with one day's puzzle. Until the day is finished, the counts are only those that a reset has
 * cleared from the board: the grid keeps the rest.
 */
export interface Result extends Counts, PlayedPuzzle {
  readonly outcome: Outcome;
  /** Set on a day under way that was begun on another date, and so cannot be solved on time after midnight. */
  readonly begunLate?: true;
}

export type Results = ReadonlyMap<Day, Result>;

export function isSolved(result: Result | undefined): boolean {
  return result?.outcome === 'on-time' || result?.outcome === 'late';
}

export function isUnderWay(result: Result | undefined): boolean {
  return result?.outcome === 'begun';
}

export function isFinished(result: Result | undefined): boolean {
  return result !== undefined && result.outcome !== 'begun';
}

export function isBetter(result: Result, other: Result | undefined): boolean {
  return !other || OUTCOMES_BY_RANK.indexOf(result.outcome) > OUTCOMES_BY_RANK.indexOf(other.outcome);
}

/** Adds `second` to `first`, and subtracts `less`. No count goes below zero, and the hint level only ever rises. */
export function addCounts(first: Counts, second: Counts, less: Counts = NO_COUNTS): Counts {
  const sum = (name: 'seconds' | 'stepsShown' | 'mistakes'): number =>
    Math.max(0, first[name] + second[name] - less[name]);
  return {
    seconds: sum('seconds'),
    hintLevel: higherHintLevel(first.hintLevel, second.hintLevel),
    stepsShown: sum('stepsShown'),
    mistakes: sum('mistakes'),
  };
}
