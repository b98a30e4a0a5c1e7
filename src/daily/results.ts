import type { Outcome, Result, Totals } from '../formats/daily-result.js';
import { higherHintLevel } from '../game/options.js';
import type { Day } from '../game/days.js';

const WORST_TO_BEST: readonly Outcome[] = ['begun', 'revealed', 'late', 'on-time'];

export const NO_TOTALS: Totals = { seconds: 0, hintLevel: 'none', stepsShown: 0, mistakes: 0 };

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
  return !other || WORST_TO_BEST.indexOf(result.outcome) > WORST_TO_BEST.indexOf(other.outcome);
}

/** Adds `second` to `first`, and subtracts `less`. No count goes below zero, and the hint level only ever rises. */
export function addTotals(first: Totals, second: Totals, less: Totals = NO_TOTALS): Totals {
  const sum = (name: 'seconds' | 'stepsShown' | 'mistakes'): number =>
    Math.max(0, first[name] + second[name] - less[name]);
  return {
    seconds: sum('seconds'),
    hintLevel: higherHintLevel(first.hintLevel, second.hintLevel),
    stepsShown: sum('stepsShown'),
    mistakes: sum('mistakes'),
  };
}
