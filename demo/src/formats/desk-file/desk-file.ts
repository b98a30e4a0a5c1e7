// A plan as text, for the file that an editor saves and for the browser's storage. docs/formats.md describes it.
import { MAX_TEXT_LENGTH, readDayCode } from 'music-grid/formats/day-code';
import { parseJson, versionOf } from 'music-grid/formats/json';
import { readDay, writeDay, type Day } from 'music-grid/game/days';
import * as v from 'valibot';
import { longDate } from '../../desk/plan/dates.js';
import { withWaiting } from '../../desk/plan/edits.js';
import { isInPlan, plannedDates, type Plan } from '../../desk/plan/plan.js';
import {
  codeOf,
  fromCode,
  isDealt,
  LEVELS,
  nearestLevel,
  spellWord,
  withOwnDate,
  type PlannedDay,
} from '../../desk/plan/planned-day.js';
import { playedOn } from '../../desk/plan/published.js';
import { Refusal } from '../../desk/plan/refusal.js';
import {
  DEFAULT_LEVELS,
  isHarmlessAttribute,
  isWebAddress,
  SETTING_NAMES,
  type Settings,
} from '../../desk/plan/settings.js';
import { isTimeZone } from '../../desk/plan/zones.js';

const FORMAT = 'music-grid-desk';
const VERSION = 2;

export interface SavedPlan {
  readonly plan: Plan;
  /** When it was last changed, in milliseconds since 1970. */
  readonly changedAt: number;
  /** What was damaged in a plan that could be read all the same, in sentences for the editor. */
  readonly problems?: readonly string[];
}

const DateText = v.pipe(
  v.string(),
  v.check((text) => readDay(text) !== undefined),
);
const Address = v.optional(v.pipe(v.string(), v.check(isWebAddress)));
const Attributes = v.optional(v.record(v.pipe(v.string(), v.check(isHarmlessAttribute)), v.string()), {});

const SettingsSchema: v.GenericSchema<unknown, Settings> = v.object({
  ...v.entriesFromList(SETTING_NAMES, v.optional(v.string())),
  start: DateText,
  method: v.picklist(['tag', 'iframe']),
  levels: v.optional(v.pipe(v.string(), v.regex(/^[1-7]( [1-7]){6}$/)), DEFAULT_LEVELS),
  accent: v.optional(v.pipe(v.string(), v.regex(/^(#[\da-f]{6})?$/))),
  theme: v.optional(v.picklist(['', 'light', 'dark'])),
  'frame-page': Address,
  'script-folder': Address,
});

const DateOfDay = v.object({ date: DateText, hasOwnDate: v.optional(v.boolean()) });
const DayContents = v.union([
  v.object({ code: v.string(), seed: v.optional(v.string(), '') }),
  v.object({
    word: v.string(),
    clue: v.pipe(v.string(), v.maxLength(MAX_TEXT_LENGTH)),
    level: v.picklist(LEVELS),
    seed: v.string(),
  }),
]);

const FileSchema = v.object({
  version: v.literal(VERSION),
  changedAt: v.number(),
  settings: SettingsSchema,
  extraAttributes: v.object({ tag: Attributes, iframe: Attributes }),
  // Each day is checked apart, so that one damaged day does not cost the others.
  days: v.array(v.unknown()),
  published: v.optional(v.object({ settings: SettingsSchema, list: v.string() })),
  earlierPublished: v.array(v.number()),
  printed: v.record(DateText, v.number()),
  waitingWords: v.string(),
});

export function writeDeskFile({ plan, changedAt }: SavedPlan): string {
  const { settings, extraAttributes, published, earlierPublished, waitingWords } = plan;
  const days = plannedDates(plan).map((day) => {
    const planned = plan.days.get(day) as PlannedDay;
    const { word, clue, level, seed, hasOwnDate } = planned;
    const contents = isDealt(planned) ? { code: codeOf(planned) } : { word, clue, level };
    return { date: writeDay(day), ...contents, seed, hasOwnDate: hasOwnDate || undefined };
  });
  const printed = Object.fromEntries([...plan.printed].map(([day, artwork]) => [writeDay(day), artwork]));
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    changedAt,
    settings,
    extraAttributes,
    days,
    published,
    earlierPublished,
    printed,
    waitingWords,
  });
}

export function looksLikeDeskFile(text: string): boolean {
  return text.trimStart().startsWith('{');
}

/** Undefined if the day is damaged. */
function readPlannedDay(value: unknown): PlannedDay | undefined {
  const { success, output } = v.safeParse(DayContents, value);
  if (!success) return undefined;
  if ('code' in output) {
    const fixed = readDayCode(output.code);
    return typeof fixed === 'string' ? undefined : fromCode(fixed, output.code, { seed: output.seed });
  }
  try {
    const word = spellWord(output.word);
    return { ...output, word, ...nearestLevel(word, output.level) };
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** A damaged day is taken from the published list, and a word that can have no day waits in the box. */
function withDays(plan: Plan, values: readonly unknown[], problems: string[]): Plan {
  const days = new Map<Day, PlannedDay>();
  const waiting: PlannedDay[] = [];
  for (const value of values) {
    const dated = v.safeParse(DateOfDay, value);
    const day = dated.success ? readDay(dated.output.date) : undefined;
    let planned = readPlannedDay(value);
    if (day === undefined || !isInPlan(plan, day) || days.has(day)) {
      const cause = day === undefined || !days.has(day) ? 'has a damaged date' : `is on ${longDate(day)} too`;
      problems.push(
        planned ? `${planned.word} ${cause}, so it waits in the box of words.` : 'A day is damaged.',
      );
      if (planned) waiting.push(planned);
      continue;
    }
    if (!planned) {
      const played = plan.published && playedOn(plan.published, day);
      planned = played?.line ? played.planned : undefined;
      const outcome = planned ? `It has its published word, ${planned.word}` : 'Give it its word again';
      problems.push(`${longDate(day)} is damaged. ${outcome}.`);
    }
    if (planned) days.set(day, dated.success && dated.output.hasOwnDate ? withOwnDate(planned) : planned);
  }
  return withWaiting({ ...plan, days }, waiting);
}

/** A zone that this browser does not know is passed over, as the daily itself does. */
function withKnownZone(settings: Settings): Settings {
  const zone = settings['time-zone'];
  return zone === undefined || isTimeZone(zone) ? settings : { ...settings, 'time-zone': undefined };
}

/** Reads the present version, and throws a `Refusal` that says what is wrong with any other text. */
export function readDeskFile(text: string): SavedPlan {
  const value = parseJson(text.trim());
  if (!v.is(v.object({ format: v.literal(FORMAT) }), value))
    throw new Refusal('This is not a whole file that the desk saved. Its name ends in .desk.json.');
  if (versionOf(text.trim()) > VERSION)
    throw new Refusal('This file was saved by a later version of the desk. Reload this page, and try again.');
  const { success, output: file, issues } = v.safeParse(FileSchema, value);
  if (!success)
    throw new Refusal(
      `The file is damaged at “${v.getDotPath(issues[0])}”. Open another copy, or paste the published tag.`,
    );

  const { extraAttributes, published, earlierPublished, waitingWords, changedAt } = file;
  const settings = withKnownZone(file.settings);
  const problems =
    settings === file.settings
      ? []
      : [`“${file.settings['time-zone']}” is no time zone. Choose one under Publish.`];
  const printed = Object.entries(file.printed).map(
    ([date, artwork]) => [readDay(date) as Day, artwork] as const,
  );
  const plan: Plan = {
    settings,
    extraAttributes,
    days: new Map(),
    published: published && { ...published, settings: withKnownZone(published.settings) },
    earlierPublished,
    unlocked: [],
    printed: new Map(printed),
    waitingWords,
  };
  return { plan: withDays(plan, file.days, problems), changedAt, problems };
}
