// Makes a plan from a daily that exists already: a published snippet, a saved file or the Embed page's old draft.
import { MAX_TEXT_LENGTH } from 'music-grid/formats/day-code';
import { writeDay, type Day } from 'music-grid/game/days';
import { describeProblem } from 'music-grid/daily/problems';
import { readSettings, type Settings as DailySettings } from 'music-grid/daily/settings';
import { ENGLISH } from 'music-grid/daily/wording';
import type { WordList } from 'music-grid/daily/word-list';
import type { Embed } from '../../snippets/embed.js';
import { count, daysFrom } from './dates.js';
import { writeLine } from './edits.js';
import { liveDays, markPublished, MAX_DAYS, planWith, type Plan } from './plan.js';
import type { PlannedDay } from './planned-day.js';
import { playedOn, scheduledOn, type Published } from './published.js';
import { Refusal } from './refusal.js';
import { readSavedFile } from '../../formats/desk-file/desk-file.js';
import { DEFAULT_LEVELS, type ExtraAttributes, type Settings } from './settings.js';

/** What was found in pasted HTML. */
export interface Snippet {
  readonly embed: Embed;
  readonly method: Settings['method'];
  readonly scriptFolder?: string;
  readonly framePage?: string;
  readonly extraAttributes?: ExtraAttributes;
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
  daily: DailySettings;
} {
  const { start, levels, 'time-zone': timeZone } = embed.attributes;
  const daily = readSettings(embed.words, { start, timeZone, levels, locale: embed.lang });
  const hasBadZone = daily.problems.some(({ attribute }) => attribute === 'time-zone');
  const settings = {
    ...embed.attributes,
    method,
    start: writeDay(daily.start),
    levels: daily.levels?.join(' '),
    'time-zone': hasBadZone ? undefined : timeZone?.trim().replaceAll(' ', '_') || undefined,
    lang: embed.lang || undefined,
    theme: embed.theme || undefined,
    accent: embed.accent || undefined,
    'script-folder': scriptFolder || undefined,
    'frame-page': framePage,
  };
  return { published: { settings, list: embed.words }, daily };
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

export function openSnippet(snippet: Snippet, now: number): Opened {
  const { published, daily } = readPublished(snippet);
  if (daily.problems.some(({ code }) => code === 'newer-code'))
    throw new Refusal('This daily was made by a later version of the desk. Reload this page, and try again.');

  const { start, list } = daily;
  const settings = { ...published.settings, levels: published.settings.levels ?? DEFAULT_LEVELS };
  const empty = { ...planWith(settings), published, extraAttributes: snippet.extraAttributes ?? {} };
  const lastLive = liveDays(empty, now).at(-1) ?? start - 1;
  const isInPlan = (day: Day): boolean => day < start + MAX_DAYS;
  if (!isInPlan(lastLive))
    throw new Refusal(
      `This daily has run for over ${count(MAX_DAYS, 'day')}, which is all that a plan holds.`,
    );

  // A list without dates goes round for ever. The plan takes it to the end of the round that readers are in.
  const roundLength = list.inTurn.length;
  const rounds = Math.ceil(Math.max(1, lastLive - start + 1) / Math.max(1, roundLength));
  const last = Math.max(lastLive, start + rounds * roundLength - 1);

  const days = new Map<Day, PlannedDay>();
  const linesOnDays = new Set<number | null>();
  for (const day of [...daysFrom(start, last), ...list.dated.keys()].filter(isInPlan)) {
    // A live day stays as readers had it. A coming one gets the word that its line was meant to give.
    const { planned, line } =
      day <= lastLive ? playedOn(published, day) : scheduledOn(published.settings, list, day);
    if (day <= lastLive || line !== null) days.set(day, planned);
    linesOnDays.add(line);
  }
  if ([...days.values()].some(({ clue }) => clue.length > MAX_TEXT_LENGTH))
    throw new Refusal('The lines of this list have run together. Paste it with one word to a line.');
  const problems = daily.problems.map((problem) => describeProblem(problem, ENGLISH.say).message);
  return { plan: { ...empty, days, waitingWords: linesLeftOver(list, linesOnDays) }, problems };
}

/** A file may have been saved just before its daily was first published, so it is opened like one that is. */
export function openSavedFile(text: string): Opened {
  const { plan } = readSavedFile(text);
  return plan.published
    ? { plan, problems: [] }
    : { plan: markPublished(plan), problems: [], mayBeUnpublished: true };
}

/** The daily that the Embed page's old draft describes. It may well be published, so it is opened like one that is. */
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
