// Reads the box of words that have no day yet, and moves the good ones into the plan.
import { readWordList, type WordList } from '../../word-list/word-list.js';
import { readDay, writeDay, type Day } from 'music-grid/game/days';
import { BUILT_IN } from 'music-grid/daily/schedule';
import { count, longDate } from './dates.js';
import { addWords, checkEditable, writeLine, type NewWord } from './edits.js';
import { firstFreeDay, MAX_DAYS, plannedDates, todayOf, type Plan } from './plan.js';
import { spellWord, tidyClue, type PlannedDay } from './planned-day.js';
import { Refusal } from './refusal.js';
import { startOf } from './settings.js';

/** How the editor wants the box to be read. */
export interface Answers {
  readonly answers: Readonly<Record<string, string>>;
  readonly startsWithTitle?: boolean;
  /** Leaves out the words that the plan has already, as when a list that has grown is pasted again. */
  readonly skipsRepeats?: boolean;
}

export interface WaitingWord extends NewWord {
  readonly line: number;
  /** Other cells of its row. */
  readonly unused: readonly string[];
  /** Why it cannot be added. */
  readonly problem?: string;
  /** What the editor may want to know before adding it. */
  readonly remark?: string;
  /** Whether it has no date, and the plan has the word already. */
  readonly isRepeat?: boolean;
  /** Whether the list reader could not make sense of its line. */
  readonly isUnread?: boolean;
}

export interface WaitingList extends Omit<WordList, 'entries'> {
  readonly words: readonly WaitingWord[];
}

export function readWaitingWords(plan: Plan, answers: Answers, now: number): WaitingList {
  const firstDay = Math.max(
    startOf(plan.settings),
    Math.min(todayOf(plan.settings, now), firstFreeDay(plan, now)),
  );
  const { entries, ...list } = readWordList(plan.waitingWords, { ...answers, firstDay: writeDay(firstDay) });
  if (entries.length > MAX_DAYS)
    return {
      ...list,
      words: [],
      problem: `A plan holds ${count(MAX_DAYS, 'day')}, and this list has ${count(entries.length, 'word')}.`,
    };

  const dayOfWord = new Map([...plan.days].map(([day, { word }]) => [word, day]));
  const lineOfWord = new Map<string, number>();
  const lineOfDay = new Map<Day, number>();

  function remarkOn(word: string, day?: Day): string | undefined {
    const there = day === undefined ? undefined : plan.days.get(day)?.word;
    if (there)
      return there === word ? 'That day has this word already.' : `${there} will move to a free day.`;
    if (lineOfWord.has(word)) return `Line ${lineOfWord.get(word)} has the same word.`;
    const other = dayOfWord.get(word);
    return other === undefined ? undefined : `It is also the word of ${longDate(other)}.`;
  }

  const words = entries.map(({ word, clue, date, line, unused, problem }): WaitingWord => {
    const day = date === undefined ? undefined : readDay(date);
    const read = { word, clue, day, line, unused };
    if (problem) return { ...read, problem, isUnread: true };
    try {
      const spelt = spellWord(word, plan.settings.lang);
      tidyClue(clue);
      if (day !== undefined) {
        checkEditable(plan, day, now);
        if (lineOfDay.has(day)) throw new Refusal(`Line ${lineOfDay.get(day)} has the same date.`);
        lineOfDay.set(day, line);
      }
      const remark = remarkOn(spelt, day);
      lineOfWord.set(spelt, line);
      return { ...read, word: spelt, remark, isRepeat: day === undefined && dayOfWord.has(spelt) };
    } catch (error) {
      if (error instanceof Refusal) return { ...read, problem: error.message };
      throw error;
    }
  });
  return { ...list, words };
}

/** Fills the box with the editor's own words and clues, each once, for another round of days. */
export function reuseWords(plan: Plan): Plan {
  const planned = plannedDates(plan).map((day) => plan.days.get(day) as PlannedDay);
  const builtIn = new Set(BUILT_IN.map(writeLine));
  const lines = [...new Set(planned.map(writeLine))].filter((line) => !builtIn.has(line));
  return { ...plan, waitingWords: lines.join('\n') };
}

export function wordsToAdd(words: readonly WaitingWord[], { skipsRepeats }: Answers): WaitingWord[] {
  return words.filter(({ problem, isRepeat }) => !problem && !(skipsRepeats && isRepeat));
}

/** The lines that cannot be added stay in the box, to be mended. */
export function addWaitingWords(plan: Plan, answers: Answers, now: number): Plan {
  const { words, questions } = readWaitingWords(plan, answers, now);
  if (questions.some(({ chosen }) => chosen === undefined)) throw new Refusal('Answer the question first.');
  const typedLines = plan.waitingWords.split(/\r\n|[\n\r]/);
  // A line that was read whole is written in the plain form, since its columns mean nothing without the rest of the list.
  const left = words
    .filter(({ problem }) => problem)
    .map((each) => (each.isUnread ? typedLines[each.line - 1] : writeLine(each)));
  return { ...addWords(plan, wordsToAdd(words, answers), now), waitingWords: left.join('\n') };
}
