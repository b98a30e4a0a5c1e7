// Which puzzle each day has. A date must give the same puzzle in every release, so none of this may change.
import { recipeOf } from '../engine/index.js';
import { BUILT_IN_WORDS } from './built-in-words.js';
import { mondayOf, weekday, writeDay, type Day } from './days.js';
import type { Grade, Result } from './results.js';
import { readWord, type Entry, type WordList } from './word-list.js';

const WEEK: readonly Grade[] = ['easy', 'easy', 'medium', 'medium', 'hard', 'hard', 'expert'];

export const BUILT_IN: readonly Entry[] = BUILT_IN_WORDS.trim()
  .split(/\n+/)
  .map((text) => {
    const [word, clue] = text.split(': ');
    // In capitals already, so that the page's language cannot change a letter.
    return { word: word.toUpperCase().replaceAll('-', ' '), clue, line: null };
  });

export interface Schedule {
  readonly start: Day;
  readonly list: WordList;
}

/** `word`, `clue`, `difficulty` and `seed` are the attributes of the day's `<music-grid>`. */
export interface DayPuzzle extends Entry {
  readonly date: string;
  readonly number: number;
  readonly difficulty: Grade;
  readonly seed: string;
}

/** The puzzle of a day from `start` on. `result` is what the player has of that day, if they have begun it. */
export function puzzleFor(schedule: Schedule, day: Day, result?: Result): DayPuzzle {
  const listed = listedEntry(schedule, day);
  const entry =
    result && result.word !== listed.word ? (begunEntry(schedule.list, result) ?? listed) : listed;
  const { difficulty } = recipeOf({ word: entry.word, difficulty: WEEK[weekday(day)] });
  const date = writeDay(day);
  return { ...entry, date, number: day - schedule.start + 1, difficulty: difficulty as Grade, seed: date };
}

function listedEntry({ start, list: { inTurn, dated } }: Schedule, day: Day): Entry {
  const own = dated.has(day) ? dated.get(day) : inTurn[(day - start) % inTurn.length];
  // The built-in list is laid out in weeks, so it begins on a Monday even where the daily does not.
  return own ?? BUILT_IN[(day - mondayOf(start)) % BUILT_IN.length];
}

/** The entry that a player began before the list was edited. Undefined if its stored word is damaged. */
function begunEntry({ inTurn, dated }: WordList, { word, clue }: Result): Entry | undefined {
  if (!word || readWord(word) !== word) return undefined;
  const known = [...inTurn, ...dated.values(), ...BUILT_IN].find((entry) => entry?.word === word);
  return { word, clue: clue || (known?.clue ?? ''), line: null };
}
