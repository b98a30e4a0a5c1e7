import type { Day } from '../game/days.js';
import { GRADES, LEVELS, type Grade, type Result } from '../formats/daily-result.js';
import { isSolved, type Results } from './results.js';

export interface GradeTimes {
  readonly solved: number;
  /** Null until one is solved. */
  readonly bestMs: number | null;
  readonly averageMs: number | null;
}

export interface DailyStats {
  /** Days begun, whatever came of them. */
  readonly played: number;
  /** Days solved without Reveal, on time or later. */
  readonly solved: number;
  readonly streak: number;
  readonly bestStreak: number;
  /** By grade. A puzzle with a level counts under that level's grade. */
  readonly times: Readonly<Record<Grade, GradeTimes>>;
  /** By level, from 1 to 7. */
  readonly levelTimes: Readonly<Record<number, GradeTimes>>;
}

/** `firstOpenDay` is the earliest day that can still be solved on time: today, or for a few hours yesterday. */
export function summarize(results: Results, today: Day, firstOpenDay: Day = today): DailyStats {
  const all = [...results.values()];
  const runs = findRuns(results);
  // A run is the current streak while the day after it can still be solved on time. It may reach past today, if the
  // clock was set back.
  const mustReach = results.get(today)?.outcome === 'revealed' ? today : firstOpenDay - 1;
  const current = runs.find(({ first, last }) => first <= today && last >= mustReach);
  const byGrade = GRADES.map((grade) => [grade, timesOf(all.filter((each) => each.difficulty === grade))]);
  const byLevel = LEVELS.map((level) => [level, timesOf(all.filter((each) => each.level === level))]);
  return {
    played: all.length,
    solved: all.filter(isSolved).length,
    streak: current ? lengthOf(current) : 0,
    bestStreak: Math.max(0, ...runs.map(lengthOf)),
    times: Object.fromEntries(byGrade),
    levelTimes: Object.fromEntries(byLevel),
  };
}

/** Days in a row, each solved on time. */
interface Run {
  first: Day;
  last: Day;
}

function lengthOf({ first, last }: Run): number {
  return last - first + 1;
}

function findRuns(results: Results): Run[] {
  const days = [...results.keys()].filter((day) => results.get(day)?.outcome === 'on-time');
  const runs: Run[] = [];
  for (const day of days.sort((a, b) => a - b)) {
    const latest = runs.at(-1);
    if (latest?.last === day - 1) latest.last = day;
    else runs.push({ first: day, last: day });
  }
  return runs;
}

/** The times of those results that are solved. */
export function timesOf(results: readonly Result[]): GradeTimes {
  const times = results.filter(isSolved).map(({ seconds }) => seconds * 1000);
  if (times.length === 0) return { solved: 0, bestMs: null, averageMs: null };
  const total = times.reduce((sum, time) => sum + time);
  return { solved: times.length, bestMs: Math.min(...times), averageMs: Math.round(total / times.length) };
}

/** The median of the player's other solved days at this day's level, in seconds. Undefined if there are none. */
export function usualSeconds(results: Results, day: Day): number | undefined {
  const own = results.get(day);
  const isAlike = (other: Result): boolean =>
    other !== own && isSolved(other) && other.level === own?.level && other.difficulty === own?.difficulty;
  const times = [...results.values()]
    .filter(isAlike)
    .map(({ seconds }) => seconds)
    .sort((a, b) => a - b);
  if (times.length === 0) return undefined;
  const middle = (times.length - 1) / 2;
  return Math.round((times[Math.floor(middle)] + times[Math.ceil(middle)]) / 2);
}
