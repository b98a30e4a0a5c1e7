// Makes a plan from a daily that exists already: a published snippet, a saved file or the Embed page's draft.
import { MAX_TEXT_LENGTH } from 'music-grid/formats/day-code';
import { writeDay, type Day } from 'music-grid/game/days';
import { describeProblem, type DailyProblem } from 'music-grid/daily/problems';
import { readSettings } from 'music-grid/daily/settings';
import { ENGLISH } from 'music-grid/daily/wording';
import type { WordList } from 'music-grid/daily/word-list';
import { readDeskFile } from '../../formats/desk-file/desk-file.js';
import { upgradeVersion1 } from '../../formats/desk-file/version-1.js';
import type { DeskNotes } from '../../formats/desk-notes.js';
import type { Embed } from '../../snippets/embed.js';
import { count, daysFrom } from './dates.js';
import { writeLine } from './edits.js';
import {
  firstFreeDay,
  isInPlan,
  liveDays,
  markPrinted,
  markPublished,
  MAX_DAYS,
  plannedDates,
  planWith,
  type Plan,
  type PublishedPlan,
} from './plan.js';
import { isDealt, withOwnDate, type PlannedDay } from './planned-day.js';
import { listOf, playedOn, type Published } from './published.js';
import { Refusal } from './refusal.js';
import { DEFAULT_LEVELS, startOf, type ExtraAttributes, type Settings } from './settings.js';

/** Stands for the checksum of artwork that a snippet names as out of date. */
const UNKNOWN_ARTWORK = 0;

/** What was found in pasted HTML. */
export interface Snippet {
  readonly embed: Embed;
  readonly method: Settings['method'];
  readonly scriptFolder?: string;
  readonly framePage?: string;
  readonly extraAttributes?: ExtraAttributes;
  readonly notes?: DeskNotes;
}

export interface Opened {
  readonly plan: Plan;
  /** What could not be used, in sentences for the editor. */
  readonly problems: readonly string[];
  /** True if nothing shows whether the daily was ever published. Its past days are locked, in case it was. */
  readonly mayBeUnpublished?: boolean;
}

/** Where the first day, the zone or the levels are bad, the daily took its default, and so does the plan. */
function readPublished({ embed, method, scriptFolder, framePage }: Snippet): {
  published: Published;
  problems: readonly DailyProblem[];
} {
  const { start, levels, 'time-zone': timeZone } = embed.attributes;
  const daily = readSettings(embed.words, { start, timeZone, levels, locale: embed.lang });
  const hasBadZone = daily.problems.some(({ attribute }) => attribute === 'time-zone');
  const settings = {
    ...embed.attributes,
    method,
    start: writeDay(daily.start),
    levels: daily.levels?.join(' ') ?? DEFAULT_LEVELS,
    'time-zone': hasBadZone ? undefined : timeZone?.trim().replaceAll(' ', '_') || undefined,
    lang: embed.lang || undefined,
    theme: embed.theme || undefined,
    accent: embed.accent || undefined,
    'script-folder': scriptFolder || undefined,
    'frame-page': framePage,
  };
  return { published: { settings, list: embed.words }, problems: daily.problems };
}

/** A bad line, or one whose turn fell on a dated day, got no day of the plan. It is the editor's work all the same. */
function linesLeftOver(
  { inTurn, dated, problems }: WordList,
  linesOnDays: ReadonlySet<number | null>,
): string {
  const entries = [...inTurn.map((entry) => [undefined, entry] as const), ...dated];
  const unplayed = entries.flatMap(([day, entry]) =>
    entry && !linesOnDays.has(entry.line) ? [writeLine({ ...entry, day })] : [],
  );
  const bad = problems
    .filter(({ code }) => code !== 'headings' && !code.endsWith('-code'))
    .flatMap(({ source }) => source?.text ?? []);
  return [...new Set([...unplayed, ...bad])].join('\n');
}

/** The plan that would publish what readers have. */
export function planOfPublished(published: Published, now: number): PublishedPlan {
  const list = listOf(published);
  const start = startOf(published.settings);
  const empty = { ...planWith(published.settings), published };
  const lastLive = liveDays(empty, now).at(-1) ?? start - 1;
  if (lastLive >= start + MAX_DAYS)
    throw new Refusal(
      `This daily has run for over ${count(MAX_DAYS, 'day')}, which is all that a plan holds.`,
    );

  // A list without dates goes round for ever. The plan takes it to the end of the round that readers are in.
  const roundLength = list.inTurn.length;
  const rounds = Math.ceil(Math.max(1, lastLive - start + 1) / Math.max(1, roundLength));
  const last = Math.max(lastLive, start + rounds * roundLength - 1);

  const days = new Map<Day, PlannedDay>();
  const linesOnDays = new Set<number | null>();
  for (const day of [...daysFrom(start, last), ...list.dated.keys()].filter((each) =>
    isInPlan(empty, each),
  )) {
    const { planned, line } = playedOn(published, day);
    if (day <= lastLive || line !== null) days.set(day, planned);
    linesOnDays.add(line);
  }
  if ([...days.values()].some(({ clue }) => clue.length > MAX_TEXT_LENGTH))
    throw new Refusal('The lines of this list have run together. Paste it with one word to a line.');
  return { ...empty, days, waitingWords: linesLeftOver(list, linesOnDays) };
}

/** Without the desk's notes, only a gap before a word shows that the editor chose its date. */
function withNotes(plan: Plan, notes: DeskNotes | undefined, now: number): Plan {
  const firstGap = firstFreeDay(plan, now);
  const isDated = notes?.dated ?? ((day: Day) => day > firstGap);
  const days = new Map(plan.days);
  for (const [day, planned] of plan.days) {
    if (isDealt(planned) && isDated(day)) days.set(day, withOwnDate(planned));
  }
  if (!notes) return { ...plan, days };
  const stale = plannedDates(plan).filter(notes.stale);
  const printed = new Map(stale.map((day) => [day, UNKNOWN_ARTWORK]));
  return markPrinted({ ...plan, days, printed }, plannedDates(plan).filter(notes.printed));
}

export function openSnippet(snippet: Snippet, now: number): Opened & { readonly plan: PublishedPlan } {
  const { published, problems } = readPublished(snippet);
  if (problems.some(({ code }) => code === 'newer-code'))
    throw new Refusal('This daily was made by a later version of the desk. Reload this page, and try again.');
  const plan = withNotes(planOfPublished(published, now), snippet.notes, now);
  return {
    plan: { ...plan, published, extraAttributes: snippet.extraAttributes ?? {} },
    problems: problems.map((problem) => describeProblem(problem, ENGLISH.say).message),
  };
}

/** A file may have been saved just before its daily was first published, so it is opened like one that is. */
export async function openDeskFile(text: string): Promise<Opened> {
  const { plan, problems = [] } = readDeskFile(await upgradeVersion1(text));
  return plan.published
    ? { plan, problems }
    : { plan: markPublished(plan), problems, mayBeUnpublished: true };
}

/** The daily that the Embed page's draft describes. It may well be published, so it is opened like one that is. */
export function openEmbedDraft(draft: URLSearchParams, now: number): Opened {
  const text = (name: string): string => draft.get(name)?.trim() ?? '';
  const names = ['start', 'time-zone', 'name', 'share-url', 'hint-level', 'mistakes', 'hover'];
  const attributes = Object.fromEntries(names.filter(text).map((name) => [name, text(name)]));
  if (draft.has('own-controls')) attributes.controls = draft.getAll('control').join(' ') || 'none';
  if (draft.has('muted')) attributes.muted = '';
  const look = {
    lang: text('lang') || 'en',
    theme: text('theme'),
    accent: draft.has('own-accent') ? text('accent') : '',
  };
  const snippet: Snippet = {
    embed: { tag: 'music-grid-daily', attributes, words: text('words'), ...look },
    method: text('method') === 'iframe' ? 'iframe' : 'tag',
  };
  return { ...openSnippet(snippet, now), mayBeUnpublished: true };
}
