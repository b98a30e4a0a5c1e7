import type { HintLevel } from '../element/index.js';
import type { Day } from './days.js';

export const GRADES = ['easy', 'medium', 'hard', 'expert'] as const;
export type Grade = (typeof GRADES)[number];

/** `on-time` is solved on the puzzle's own day, and `late` on any other. */
export type Outcome = 'begun' | 'on-time' | 'late' | 'revealed';

/** What a player did with one day's puzzle. */
export interface Result {
  readonly outcome: Outcome;
  readonly difficulty: Grade;
  readonly seconds: number;
  readonly hintLevel: HintLevel;
  readonly stepsShown: number;
  readonly mistakes: number;
  /** Kept so that the day keeps its puzzle when the list is edited. */
  readonly word: string;
  /** Kept for the same reason, until the puzzle is finished. Empty for a built-in word. */
  readonly clue: string;
}

export type Results = ReadonlyMap<Day, Result>;

export function isSolved(result: Result | undefined): boolean {
  return result?.outcome === 'on-time' || result?.outcome === 'late';
}

export function isFinished(result: Result | undefined): boolean {
  return result !== undefined && result.outcome !== 'begun';
}
