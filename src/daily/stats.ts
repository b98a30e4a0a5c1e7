import type { Day } from './days.js';
import { GRADES, isSolved, type Grade, type Result, type Results } from './results.js';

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
  readonly times: Readonly<Record<Grade, GradeTimes>>;
}

export function summarize(results: Results, today: Day): DailyStats {
  const solved = [...results.values()].filter(isSolved);
  const runs = findRuns(results);
  // Today keeps yesterday's run alive until it is given up. A run may reach past today, if the clock was set back.
  const needed = results.get(today)?.outcome === 'revealed' ? today : today - 1;
  const current = runs.find(({ first, last }) => first <= today && last >= needed);
  const times = GRADES.map((grade) => [grade, timesOf(solved.filter((each) => each.difficulty === grade))]);
  return {
    played: results.size,
    solved: solved.length,
    streak: current ? lengthOf(current) : 0,
    bestStreak: Math.max(0, ...runs.map(lengthOf)),
    times: Object.fromEntries(times),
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

function timesOf(solved: readonly Result[]): GradeTimes {
  if (solved.length === 0) return { solved: 0, bestMs: null, averageMs: null };
  const times = solved.map(({ seconds }) => seconds * 1000);
  const total = times.reduce((sum, time) => sum + time);
  return { solved: times.length, bestMs: Math.min(...times), averageMs: Math.round(total / times.length) };
}
