// Which puzzle each day has. A date must keep its word in every release.
import { readDayCode } from '../formats/day-code.js';
import { recipeOf } from '../engine/index.js';
import { BUILT_IN_WORDS } from './built-in-words.js';
import { mondayOf, weekday, writeDay, type Day } from '../game/days.js';
import { LEVELS, type Grade, type PlayedPuzzle } from '../formats/daily-result.js';
import { isSameWord, readWord, type Entry, type WordList } from './word-list.js';

export const BUILT_IN: readonly Entry[] = BUILT_IN_WORDS.trim()
  .split(/\n+/)
  .map((text) => {
    const [word, clue] = text.split(': ');
    // In capitals already, so that the page's language cannot change a letter.
    return { word: word.toUpperCase(), clue, line: null };
  });

export interface Schedule {
  readonly start: Day;
  readonly list: WordList;
  /** A level for each day from Monday; by default 1 to 7. */
  readonly levels?: readonly number[];
}

/** Unless the day is fixed, `word`, `difficulty`, `level` and `seed` are the attributes that deal its puzzle. */
export interface DayPuzzle extends Entry {
  readonly date: string;
  readonly number: number;
  readonly difficulty: Grade;
  /** The level that is dealt, which may be the nearest to the one that was asked for. Some stored days have none. */
  readonly level?: number;
  readonly seed: string;
  /** The day was finished on a puzzle that can no longer be dealt, and its board is not in this browser. */
  readonly isBoardMissing?: true;
}

export function levelOn({ levels = LEVELS }: Schedule, day: Day): number {
  return levels[weekday(day)];
}

/** The puzzle of a day from `start` on. A player who has begun that day keeps the puzzle that they `played`. */
export function puzzleFor(schedule: Schedule, day: Day, played?: PlayedPuzzle): DayPuzzle {
  const listed = listedEntry(schedule, day);
  const kept = played && playedEntry(played, listed, schedule.list);
  const entry = kept ?? listed;
  const wantedLevel = kept ? played?.level : levelOn(schedule, day);
  const { difficulty, level }: { difficulty: string; level?: number } =
    entry.fixed ??
    (wantedLevel ? recipeOf({ word: entry.word, level: wantedLevel }) : (played as PlayedPuzzle));
  const date = writeDay(day);
  const number = day - schedule.start + 1;
  return { ...entry, date, number, difficulty: difficulty as Grade, ...(level && { level }), seed: date };
}

/** What a result keeps of its puzzle. */
export function toPlayedPuzzle({ word, clue, difficulty, level, fixed }: DayPuzzle): PlayedPuzzle {
  return fixed
    ? { word: '', clue: '', difficulty, level, code: fixed.code }
    : { word, clue, difficulty, level };
}

/** The clue that the author's list now has for a word. */
export function findListedClue({ inTurn, dated }: WordList, word: string): string | undefined {
  return [...inTurn, ...dated.values()].find((entry) => entry && isSameWord(entry.word, word))?.clue;
}

function listedEntry({ start, list: { inTurn, dated } }: Schedule, day: Day): Entry {
  const authors = dated.has(day) ? dated.get(day) : inTurn[(day - start) % inTurn.length];
  // The built-in list is laid out in weeks, so it begins on a Monday even where the daily does not.
  return authors ?? BUILT_IN[(day - mondayOf(start)) % BUILT_IN.length];
}

/** Undefined if the stored word or code is damaged. */
function playedEntry({ word, clue, code }: PlayedPuzzle, listed: Entry, list: WordList): Entry | undefined {
  if (code) {
    const day = readDayCode(code);
    if (typeof day === 'string') return undefined;
    return { word: day.word, clue: day.clue, line: null, fixed: { ...day, code } };
  }
  if (isSameWord(word, listed.word))
    return { word: listed.word, clue: clue || listed.clue, line: listed.line };
  if (!word || readWord(word) !== word) return undefined;
  const knownClue =
    findListedClue(list, word) ?? BUILT_IN.find((entry) => isSameWord(entry.word, word))?.clue;
  return { word, clue: clue || (knownClue ?? ''), line: null };
}
