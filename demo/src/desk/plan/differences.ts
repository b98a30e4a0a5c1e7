// What readers will find changed if the plan is published in place of what they have.
import type { Day } from 'music-grid/game/days';
import { daysFrom } from './dates.js';
import { liveDays, MAX_DAYS, type Plan } from './plan.js';
import { codeOf, hasSameBoard, isDealt, type PlannedDay } from './planned-day.js';
import { countWordsInTurn, listedDates, playedOn, type PlayedDay } from './published.js';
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
  if (after.word !== before.word) return isBuiltIn ? 'added' : 'word';
  if (!hasSameBoard(before, after)) return 'board';
  return after.clue === before.clue ? undefined : 'clue';
}

export function findDifferences(plan: Plan, now: number): Differences {
  const { published } = plan;
  if (!published) return { days: [], settings: [] };
  const live = new Set(liveDays(plan, now));
  const first = startOf(published.settings);
  const listed = listedDates(published).filter((day) => day < first + MAX_DAYS);
  const last = Math.max(first - 1, ...plan.days.keys(), ...listed);

  const days = daysFrom(first, last).flatMap((day) => {
    const [played, after] = [playedOn(published, day), plan.days.get(day)];
    const kind = kindOf(played, after);
    return kind ? [{ day, kind, before: played.planned, after, isLive: live.has(day) }] : [];
  });
  const settings = SETTING_NAMES.filter((name) => plan.settings[name] !== published.settings[name]);
  return { days, settings, stopsRepeating: countWordsInTurn(published) > 0 };
}

/** Whether two plans would publish the same daily, in place of the same list. */
export function hasSameDaily(first: Plan, second: Plan): boolean {
  const hasSameDay = ([day, planned]: [Day, PlannedDay]): boolean => {
    const other = second.days.get(day);
    return other?.clue === planned.clue && hasSameBoard(planned, other);
  };
  const listOf = ({ published }: Plan): string | undefined => published?.list.replace(/\s+/g, ' ');
  const extrasOf = ({ extraAttributes, settings }: Plan): string =>
    JSON.stringify(extraAttributes[settings.method] ?? {});
  return (
    listOf(first) === listOf(second) &&
    extrasOf(first) === extrasOf(second) &&
    SETTING_NAMES.every((name) => first.settings[name] === second.settings[name]) &&
    first.days.size === second.days.size &&
    [...first.days].every(hasSameDay)
  );
}

/** The days whose artwork was saved, and whose puzzle or clue has changed since. */
export function findStaleArtwork(plan: Plan): Day[] {
  const isStale = (day: Day): boolean => {
    const planned = plan.days.get(day);
    return !isDealt(planned) || codeOf(planned) !== plan.printed.get(day);
  };
  return [...plan.printed.keys()].filter(isStale).sort((first, second) => first - second);
}
