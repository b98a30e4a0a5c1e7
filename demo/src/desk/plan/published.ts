// What a published daily plays on each day. The daily's own schedule says it, so the desk and the readers agree.
import { checksum } from 'music-grid/formats/checksum';
import type { Day } from 'music-grid/game/days';
import { BUILT_IN, puzzleFor } from 'music-grid/daily/schedule';
import { readList, type WordList } from 'music-grid/daily/word-list';
import { fromCode, withoutMarks, type PlannedDay } from './planned-day.js';
import { SETTING_NAMES, startOf, weekOf, type Settings } from './settings.js';

export interface Published {
  readonly settings: Settings;
  /** The text between the tags: fixed days, or plain lines of `word: clue`. */
  readonly list: string;
}

export interface PlayedDay {
  readonly planned: PlannedDay;
  /** Its line in the list. Null for a built-in word. */
  readonly line: number | null;
}

const NO_LIST: WordList = { inTurn: [], dated: new Map(), problems: [] };

function scheduledOn(settings: Settings, list: WordList, day: Day): PlayedDay {
  const schedule = { start: startOf(settings), list, levels: weekOf(settings) };
  const { word, clue, level, difficulty, seed, line, fixed } = puzzleFor(schedule, day);
  const hasOwnDate = !fixed && list.dated.has(day);
  return {
    line,
    planned: fixed ? fromCode(fixed, fixed.code) : { word, clue, level, difficulty, seed, hasOwnDate },
  };
}

export function builtInOn(settings: Settings, day: Day): PlannedDay {
  return scheduledOn(settings, NO_LIST, day).planned;
}

export function isBuiltIn({ word, clue }: PlannedDay): boolean {
  return BUILT_IN.some((entry) => entry.clue === clue && withoutMarks(entry.word) === withoutMarks(word));
}

/** The page asks about every day each time it is drawn, so the answers are kept. */
const readings = new WeakMap<Published, { list: WordList; days: Map<Day, PlayedDay> }>();

function readingOf(published: Published): { list: WordList; days: Map<Day, PlayedDay> } {
  const { settings, list } = published;
  const reading = readings.get(published) ?? {
    list: readList(list, startOf(settings), settings.lang),
    days: new Map(),
  };
  readings.set(published, reading);
  return reading;
}

/** What readers get on a day from the first on. */
export function playedOn(published: Published, day: Day): PlayedDay {
  const { list, days } = readingOf(published);
  const played = days.get(day) ?? scheduledOn(published.settings, list, day);
  days.set(day, played);
  return played;
}

export function listOf(published: Published): WordList {
  return readingOf(published).list;
}

/** The dates whose line cannot be read. */
export function damagedDates(published: Published): Day[] {
  return [...listOf(published).dated].flatMap(([day, entry]) => (entry ? [] : [day]));
}

/** Equal for two snippets of the same days and settings, wherever their scripts are and however their lines break. */
export function publishedChecksum({ settings, list }: Published): number {
  const names = SETTING_NAMES.filter((name) => name !== 'script-folder' && name !== 'frame-page');
  return checksum(JSON.stringify([names.map((name) => settings[name]), list.replace(/\s/g, '')]));
}
