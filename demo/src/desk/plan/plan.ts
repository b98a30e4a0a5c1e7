// A daily as its editor has planned it. A plan is an immutable value; edits.ts makes new ones from it.
import { checksum } from 'music-grid/formats/checksum';
import { namedZone, PLAYERS_ZONE, readDay, weekday, writeDay, type Day } from 'music-grid/game/days';
import { NOTES_ATTRIBUTE, writeNotes } from '../../formats/desk-notes.js';
import { writeIframe, writeTag } from '../../snippets/snippets.js';
import { daysFrom } from './dates.js';
import { codeOf, isDealt, type PlannedDay } from './planned-day.js';
import { playedOn, publishedChecksum, type Published } from './published.js';
import { DEFAULT_LEVELS, startOf, toEmbed, weekOf, type ExtraAttributes, type Settings } from './settings.js';

/** Nearly eleven years, counted from the first day. So many days still fit a browser's storage and an iframe's address. */
export const MAX_DAYS = 4000;

/** The zone in which each day begins first. */
const EARLIEST_ZONE = 'Pacific/Kiritimati';

export interface Plan {
  readonly settings: Settings;
  readonly extraAttributes: ExtraAttributes;
  /** A day that is missing here plays a built-in word. */
  readonly days: ReadonlyMap<Day, PlannedDay>;
  /** What readers have, as far as the desk knows: the snippet that was last opened or copied. */
  readonly published?: Published;
  /** The checksums of the snippets before that one, by which the desk knows a site that still has one of them. */
  readonly earlierPublished: readonly number[];
  /** Live days that the editor has chosen to change all the same. */
  readonly unlocked: readonly Day[];
  /** The checksum of each day's artwork at the time when it was saved. */
  readonly printed: ReadonlyMap<Day, number>;
  /** The text in the box of words that have no day yet. */
  readonly waitingWords: string;
}

export type PublishedPlan = Plan & { readonly published: Published };

export function planWith(settings: Settings): Plan {
  return {
    settings,
    extraAttributes: {},
    days: new Map(),
    earlierPublished: [],
    unlocked: [],
    printed: new Map(),
    waitingWords: '',
  };
}

/** `id` makes the name its own, since two dailies of one name on a site would share their players' results. */
export function newPlan(id: string, timeZone: string, now: number): Plan {
  const start = writeDay(namedZone(timeZone)(now));
  return planWith({
    name: `daily-${id}`,
    start,
    'time-zone': timeZone,
    levels: DEFAULT_LEVELS,
    lang: 'en',
    method: 'tag',
  });
}

export function isInPlan({ settings }: Pick<Plan, 'settings'>, day: Day): boolean {
  return day >= startOf(settings) && day < startOf(settings) + MAX_DAYS;
}

export function numberOf(plan: Plan, day: Day): number {
  return day - startOf(plan.settings) + 1;
}

export function weekLevelOn(plan: Plan, day: Day): number {
  return weekOf(plan.settings)[weekday(day)];
}

export function plannedDates(plan: Plan): Day[] {
  return [...plan.days.keys()].sort((first, second) => first - second);
}

export function todayOf({ 'time-zone': timeZone }: Settings, now: number): Day {
  return (timeZone ? namedZone(timeZone) : PLAYERS_ZONE)(now);
}

/** Where each reader's own midnight counts, it is already tomorrow for some of them. */
function latestDayAnywhere(settings: Settings, now: number): Day {
  const today = todayOf(settings, now);
  return settings['time-zone'] ? today : Math.max(today + 1, namedZone(EARLIEST_ZONE)(now));
}

/** A day is live once a reader may have played it. These are in order, and there are none before publishing. */
export function liveDays({ settings, published }: Plan, now: number): Day[] {
  if (!published) return [];
  const first = Math.max(startOf(published.settings), startOf(settings));
  const last = Math.max(latestDayAnywhere(published.settings, now), latestDayAnywhere(settings, now));
  return daysFrom(first, last);
}

export function lockedDays(plan: Plan, now: number): Day[] {
  return liveDays(plan, now).filter((day) => !plan.unlocked.includes(day));
}

/** The first day that has no word and is not live yet. */
export function firstFreeDay(plan: Plan, now: number): Day {
  const live = new Set(liveDays(plan, now));
  let day = startOf(plan.settings);
  while (plan.days.has(day) || live.has(day)) day++;
  return day;
}

/** A launch can be put off until its day is over. After that the first day gives every puzzle its number. */
export function canMoveStart({ published }: Plan, now: number): boolean {
  return !published || todayOf(published.settings, now) <= startOf(published.settings);
}

/**
 * Gives each live day a place in the plan, with the puzzle that readers had. A day that played a built-in
 * word would otherwise change with the week's levels.
 */
export function keepLiveDays(plan: Plan, now: number): Plan {
  const { published } = plan;
  const missing = liveDays(plan, now).filter((day) => isInPlan(plan, day) && !plan.days.has(day));
  if (!published || missing.length === 0) return plan;
  const kept = missing.map((day) => [day, playedOn(published, day).planned] as const);
  return { ...plan, days: new Map([...plan.days, ...kept]) };
}

/** The list of fixed days. Undefined while a board is still to be dealt. */
export function writeList(plan: Plan): string | undefined {
  const dates = plannedDates(plan);
  const days = dates.map((day) => plan.days.get(day));
  if (!days.every(isDealt)) return undefined;
  return days.map((planned, index) => `${writeDay(dates[index])} ${codeOf(planned)}`).join('\n');
}

/** `ownFramePage` is the address of this site's embed.html. Undefined while a board is still to be dealt. */
export function writeSnippet(plan: Plan, ownFramePage: string): string | undefined {
  const { settings, extraAttributes } = plan;
  const list = writeList(plan);
  if (list === undefined) return undefined;
  const embed = toEmbed(settings, list);
  const notes = writeNotes(
    {
      dated: (day) => Boolean(plan.days.get(day)?.hasOwnDate),
      printed: (day) => plan.printed.has(day) && !hasStaleArtwork(plan, day),
      stale: (day) => hasStaleArtwork(plan, day),
    },
    plannedDates(plan),
  );
  const extra = { ...extraAttributes[settings.method], [NOTES_ATTRIBUTE]: notes };
  return settings.method === 'tag'
    ? writeTag(embed, settings['script-folder'], extra)
    : writeIframe(embed, settings['frame-page'] ?? ownFramePage, extra);
}

/** The plan once the desk knows that readers have this. */
export function withPublished(plan: Plan, published: Published): Plan {
  const earlier = new Set(plan.earlierPublished);
  if (plan.published) earlier.add(publishedChecksum(plan.published));
  earlier.delete(publishedChecksum(published));
  return { ...plan, published, earlierPublished: [...earlier] };
}

/**
 * The plan once its snippet has been handed out. From now on its days lock as they go live. An iframe keeps the address
 * that it was written with, even if the plan is later opened at another site's desk.
 */
export function markPublished(plan: Plan, ownFramePage?: string): Plan {
  const list = writeList(plan);
  if (list === undefined) return plan;
  const needsAddress = plan.settings.method === 'iframe' && !plan.settings['frame-page'];
  const settings = needsAddress ? { ...plan.settings, 'frame-page': ownFramePage } : plan.settings;
  return withPublished({ ...plan, settings, unlocked: [] }, { settings, list });
}

/** Covers all that a day's artwork shows: its puzzle and clue, its number, the heading and the language. */
export function artworkChecksum(
  { start, heading, lang }: Pick<Settings, 'start' | 'heading' | 'lang'>,
  day: Day,
  code: string,
): number {
  return checksum(JSON.stringify([code, day - (readDay(start) as Day), heading ?? '', lang ?? 'en']));
}

/** The checksum of the artwork that a day has now. Undefined if it has no board. */
function artworkOn({ settings, days }: Plan, day: Day): number | undefined {
  const planned = days.get(day);
  return isDealt(planned) ? artworkChecksum(settings, day, codeOf(planned)) : undefined;
}

/** Whether the day's artwork was saved, and would be different now. */
export function hasStaleArtwork(plan: Plan, day: Day): boolean {
  return plan.printed.has(day) && plan.printed.get(day) !== artworkOn(plan, day);
}

export function markPrinted(plan: Plan, dates: readonly Day[]): Plan {
  const printed = new Map(plan.printed);
  for (const day of dates) {
    const artwork = artworkOn(plan, day);
    if (artwork === undefined) printed.delete(day);
    else printed.set(day, artwork);
  }
  return { ...plan, printed };
}
