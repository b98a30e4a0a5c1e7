// What a published daily plays on each day. The daily's own schedule says it, so the desk and the readers agree.
import { namedZone, type Day } from 'music-grid/game/days';
import { puzzleFor, type Schedule } from 'music-grid/daily/schedule';
import { readList, type WordList } from 'music-grid/daily/word-list';
import { fromCode, type PlannedDay } from './planned-day.js';
import { startOf, weekOf, type Settings } from './settings.js';

export interface Published {
  readonly settings: Settings;
  /** The text between the tags: fixed days, or the lines of `word: clue` of an earlier snippet. */
  readonly list: string;
}

export interface PlayedDay {
  readonly planned: PlannedDay;
  /** Its line in the list. Null for a built-in word. */
  readonly line: number | null;
}

const NO_LIST: WordList = { inTurn: [], dated: new Map(), problems: [] };

export function isTimeZone(name: string): boolean {
  try {
    return Boolean(namedZone(name));
  } catch {
    return false;
  }
}

function scheduleOf(settings: Settings, list: WordList): Schedule {
  return { start: startOf(settings), list, levels: settings.levels ? weekOf(settings) : undefined };
}

export function scheduledOn(settings: Settings, list: WordList, day: Day): PlayedDay {
  const { word, clue, level, difficulty, seed, line, fixed } = puzzleFor(scheduleOf(settings, list), day);
  const hasOwnDate = !fixed && list.dated.has(day);
  return {
    line,
    planned: fixed ? fromCode(fixed, fixed.code) : { word, clue, level, difficulty, seed, hasOwnDate },
  };
}

export function builtInOn(settings: Settings, day: Day): PlannedDay {
  return scheduledOn(settings, NO_LIST, day).planned;
}

/** The page asks about every day each time it is drawn, so the answers are kept. */
const readings = new WeakMap<Published, { list: WordList; days: Map<Day, PlayedDay> }>();

function readingOf(published: Published): { list: WordList; days: Map<Day, PlayedDay> } {
  const { settings, list } = published;
  // A snippet without levels is of the release before them. Its readers got some lines as that script misread them.
  const options = { asReleased: !settings.levels };
  const reading = readings.get(published) ?? {
    list: readList(list, startOf(settings), settings.lang, options),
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

/** The dates that the list names. */
export function listedDates(published: Published): Day[] {
  return [...readingOf(published).list.dated.keys()];
}

/** How many lines have no date. They are played in turn, round and round. */
export function countWordsInTurn(published: Published): number {
  return readingOf(published).list.inTurn.length;
}
