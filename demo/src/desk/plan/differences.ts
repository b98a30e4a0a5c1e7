// What readers will find changed if the plan is published in place of what they have.
import type { Day } from 'music-grid/game/days';
import { daysFrom } from './dates.js';
import { hasStaleArtwork, isInPlan, liveDays, type Plan } from './plan.js';
import { hasSameBoard, type PlannedDay } from './planned-day.js';
import { listOf, playedOn, type PlayedDay } from './published.js';
import { SETTING_NAMES, startOf, type SettingName } from './settings.js';

export interface DayDifference {
  readonly day: Day;
  /** A day is `added` where a word takes the place of a built-in one, and `removed` where it is the other way round. */
  readonly kind: 'added' | 'removed' | 'word' | 'board' | 'clue';
  readonly before: PlannedDay;
  readonly after?: PlannedDay;
  /** Whether readers may have played the day. */
  readonly isLive: boolean;
}

export interface Differences {
  readonly days: readonly DayDifference[];
  readonly settings: readonly SettingName[];
  /** The published list starts again when it runs out, which a list of fixed days does not. */
  readonly stopsRepeating?: boolean;
}

function kindOf({ planned: before, line }: PlayedDay, after?: PlannedDay): DayDifference['kind'] | undefined {
  const isBuiltIn = line === null;
  if (!after) return isBuiltIn ? undefined : 'removed';
  const isSameWord = after.word === before.word;
  if (hasSameBoard(before, after)) return isSameWord && after.clue !== before.clue ? 'clue' : undefined;
  if (isSameWord) return 'board';
  return isBuiltIn ? 'added' : 'word';
}

export function findDifferences(plan: Plan, now: number): Differences {
  const { published } = plan;
  if (!published) return { days: [], settings: [] };
  const live = new Set(liveDays(plan, now));
  const first = startOf(published.settings);
  const listed = [...listOf(published).dated.keys()].filter((day) => isInPlan(published, day));
  const last = Math.max(first - 1, ...plan.days.keys(), ...listed);

  const days = daysFrom(first, last).flatMap((day) => {
    const [played, after] = [playedOn(published, day), plan.days.get(day)];
    const kind = kindOf(played, after);
    return kind ? [{ day, kind, before: played.planned, after, isLive: live.has(day) }] : [];
  });
  const settings = SETTING_NAMES.filter((name) => plan.settings[name] !== published.settings[name]);
  return { days, settings, stopsRepeating: listOf(published).inTurn.length > 0 };
}

/** A word with a mark, if the plan has one and the site has none yet. Its script may then be too old to read that day. */
export function findFirstMarkedWord({ days, published }: Plan): string | undefined {
  if (!published || [...listOf(published).dated.values()].some((entry) => entry?.fixed?.puzzle.marks))
    return undefined;
  return [...days.values()].find(({ puzzle }) => puzzle?.marks)?.word;
}

/** A day before a launch that was put off has no artwork to save again, so it is not among these. */
export function findStaleArtwork(plan: Plan): Day[] {
  const isStale = (day: Day): boolean => isInPlan(plan, day) && hasStaleArtwork(plan, day);
  return [...plan.printed.keys()].filter(isStale).sort((first, second) => first - second);
}
