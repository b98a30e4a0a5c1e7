import type { Day } from '../game/days.js';
import { isFinished, isUnderWay, type Results } from './results.js';

/**
 * The day to offer a player who has finished `day`. Today comes first, since the streak depends on it. Then comes the
 * next day that they have not played, else the last one before, and then in the same order a day that they left open.
 */
export function nextDayToPlay(results: Results, day: Day, start: Day, today: Day): Day | undefined {
  if (today >= start && !isFinished(results.get(today))) return today;
  const findNearest = (matches: (day: Day) => boolean): Day | undefined => {
    for (let later = day + 1; later < today; later++) if (matches(later)) return later;
    for (let earlier = Math.min(day, today) - 1; earlier >= start; earlier--)
      if (matches(earlier)) return earlier;
    return undefined;
  };
  return findNearest((each) => !results.has(each)) ?? findNearest((each) => isUnderWay(results.get(each)));
}
