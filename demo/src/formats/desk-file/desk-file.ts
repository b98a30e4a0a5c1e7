// A plan as text, for the file that an editor saves and for the browser's storage. docs/desk.md describes it.
import { MAX_TEXT_LENGTH, readDayCode } from 'music-grid/formats/day-code';
import { readDay, writeDay, type Day } from 'music-grid/game/days';
import { isRecord, parseJson } from 'music-grid/session/store';
import { MAX_DAYS, plannedDates, type Plan } from '../../desk/plan/plan.js';
import {
  codeOf,
  fromCode,
  isDealt,
  LEVELS,
  spellWord,
  type PlannedDay,
} from '../../desk/plan/planned-day.js';
import { isTimeZone, type Published } from '../../desk/plan/published.js';
import { Refusal } from '../../desk/plan/refusal.js';
import {
  isHarmlessAttribute,
  isWebAddress,
  SETTING_NAMES,
  startOf,
  type Settings,
} from '../../desk/plan/settings.js';

const FORMAT = 'music-grid-desk';
const VERSION = 1;
const GRADES = ['easy', 'medium', 'hard', 'expert'] as const;

export interface SavedPlan {
  readonly plan: Plan;
  /** When it was last changed, in milliseconds since 1970. */
  readonly changedAt: number;
}

export function writeSavedFile({ plan, changedAt }: SavedPlan): string {
  const { settings, extraAttributes, published, waitingWords } = plan;
  const days = plannedDates(plan).map((day) => {
    const planned = plan.days.get(day) as PlannedDay;
    const { word, clue, level, difficulty, seed, hasOwnDate } = planned;
    const contents = isDealt(planned) ? { code: codeOf(planned) } : { word, clue, level, difficulty };
    return { date: writeDay(day), ...contents, seed, hasOwnDate: hasOwnDate || undefined };
  });
  const printed = Object.fromEntries([...plan.printed].map(([day, code]) => [writeDay(day), code]));
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    changedAt,
    settings,
    extraAttributes,
    days,
    published,
    printed,
    waitingWords,
  });
}

export function looksLikeSavedFile(text: string): boolean {
  return text.trimStart().startsWith('{');
}

function check(isSound: unknown, part: string): asserts isSound {
  if (!isSound)
    throw new Refusal(`The file is damaged in ${part}. Open another copy, or paste the published tag.`);
}

function readTexts(value: unknown, part: string): Record<string, string> {
  check(isRecord(value) && Object.values(value).every((each) => typeof each === 'string'), part);
  return value as Record<string, string>;
}

function readDate(text: unknown): Day {
  const day = readDay(String(text));
  check(day !== undefined, 'a date');
  return day;
}

function readSettings(value: unknown): Settings {
  const texts = readTexts(value, 'its settings');
  const { start, method, levels, accent, theme, 'time-zone': zone } = texts;
  readDate(start);
  check(method === 'tag' || method === 'iframe', 'its settings');
  check(levels === undefined || /^[1-7]( [1-7]){6}$/.test(levels), 'its levels');
  check(/^(#[\da-f]{6})?$/.test(accent ?? '') && /^(light|dark)?$/.test(theme ?? ''), 'its colours');
  check(zone === undefined || isTimeZone(zone), 'its time zone');
  check(
    isWebAddress(texts['frame-page'] ?? '') && isWebAddress(texts['script-folder'] ?? ''),
    'its addresses',
  );
  const known = SETTING_NAMES.filter((name) => name in texts).map((name) => [name, texts[name]]);
  return { ...Object.fromEntries(known), start, method };
}

function readAttributes(value: unknown = {}): Record<string, string> {
  const attributes = readTexts(value, 'its attributes');
  check(Object.keys(attributes).every(isHarmlessAttribute), 'its attributes');
  return attributes;
}

function readPlannedDay(value: unknown, start: Day): [Day, PlannedDay] {
  check(isRecord(value), 'its days');
  const day = readDate(value.date);
  const part = `the day ${writeDay(day)}`;
  const { code, word, clue, seed } = value;
  const hasOwnDate = value.hasOwnDate === true;
  check(day >= start && day < start + MAX_DAYS && typeof seed === 'string', part);
  if (typeof code === 'string') {
    const fixed = readDayCode(code);
    check(typeof fixed === 'object', part);
    return [day, fromCode(fixed, code, { seed, hasOwnDate })];
  }
  const level = LEVELS.find((each) => each === value.level);
  const difficulty = GRADES.find((each) => each === value.difficulty);
  check(typeof word === 'string' && typeof clue === 'string' && difficulty && level === value.level, part);
  check(clue.length <= MAX_TEXT_LENGTH, part);
  return [day, { word: spellWord(word), clue, level, difficulty, seed, hasOwnDate }];
}

function readPublished(value: unknown): Published | undefined {
  if (value === undefined) return undefined;
  check(isRecord(value) && typeof value.list === 'string', 'its published list');
  return { settings: readSettings(value.settings), list: value.list };
}

/** Throws a `Refusal` that says what is wrong with the text. */
export function readSavedFile(text: string): SavedPlan {
  const file = parseJson(text.trim());
  if (!isRecord(file) || file.format !== FORMAT)
    throw new Refusal('This is not a whole file that the desk saved. Its name ends in .desk.json.');
  if (typeof file.version === 'number' && file.version > VERSION)
    throw new Refusal('This file was saved by a later version of the desk. Reload this page, and try again.');

  const { days, extraAttributes, waitingWords, changedAt } = file;
  check(file.version === VERSION && typeof changedAt === 'number', 'its first line');
  check(Array.isArray(days) && isRecord(extraAttributes) && typeof waitingWords === 'string', 'its days');
  const settings = readSettings(file.settings);
  const printed = Object.entries(readTexts(file.printed, 'its printed days'));
  const plan = {
    settings,
    extraAttributes: {
      tag: readAttributes(extraAttributes.tag),
      iframe: readAttributes(extraAttributes.iframe),
    },
    days: new Map(days.map((day) => readPlannedDay(day, startOf(settings)))),
    published: readPublished(file.published),
    unlocked: [],
    printed: new Map(printed.map(([date, code]) => [readDate(date), code])),
    waitingWords,
  };
  return { plan, changedAt };
}
