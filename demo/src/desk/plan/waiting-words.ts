// Reads the box of words that have no day yet, and moves the good ones into the plan.
import { readDay, writeDay, type Day } from 'music-grid/game/days';
import { describeRudeLetters } from '../../shared/rude-words.js';
import { readWordList, type Question, type WordList } from '../../word-list/word-list.js';
import { count, longDate } from './dates.js';
import { addWords, checkEditable, setClue, writeLine, type NewWord } from './edits.js';
import { firstFreeDay, MAX_DAYS, plannedDates, todayOf, type Plan } from './plan.js';
import { spellWord, tidyClue, withoutMarks, type PlannedDay } from './planned-day.js';
import { isBuiltIn } from './published.js';
import { reasonOf, Refusal } from './refusal.js';
import { startOf } from './settings.js';

/** A date without a year that passed up to so many days ago may well be meant as it stands. */
const RECENT_DAYS = 60;

/** How the editor wants the box to be read. */
export interface Answers {
  readonly answers: Readonly<Record<string, string>>;
  /** Gives no new day to the words that the plan has already, as when a list that has grown is pasted again. */
  readonly skipsRepeats?: boolean;
  /** Those words keep the clues that they have in the plan, even where the list has others. */
  readonly keepsClues?: boolean;
}

export interface WaitingWord extends NewWord {
  readonly line: number;
  /** Other cells of its row. */
  readonly unused: readonly string[];
  /** Why it cannot be used. */
  readonly problem?: string;
  /** What the editor may want to know before adding it. */
  readonly remark?: string;
  /** Whether it has no date, and the plan has the word already. */
  readonly isRepeat?: boolean;
  /** Whether it needs no new day, since it stands for one that the plan has. */
  readonly isPlanned?: boolean;
  /** That day, if the plan has another clue for it. */
  readonly otherClueOn?: Day;
  /** Whether the list reader could not make sense of its line. */
  readonly isUnread?: boolean;
}

export interface WaitingList extends Omit<WordList, 'entries'> {
  readonly words: readonly WaitingWord[];
}

/** Reads the box, and asks for the year where a date without one has only just passed. */
function readBox(plan: Plan, answers: Answers, now: number): WordList {
  const readFrom = (day: Day): WordList =>
    readWordList(plan.waitingWords, { ...answers, firstDay: writeDay(day) });
  const firstDay = Math.max(
    startOf(plan.settings),
    Math.min(todayOf(plan.settings, now), firstFreeDay(plan, now)),
  );
  const coming = readFrom(firstDay);
  if (!coming.entries.some(({ date }) => date)) return coming;
  const recent = readFrom(firstDay - RECENT_DAYS);
  const index = coming.entries.findIndex(({ date }, at) => date && date !== recent.entries[at]?.date);
  const [passed, next] = [recent, coming].map(({ entries }) => readDay(entries[index]?.date ?? ''));
  if (passed === undefined || next === undefined) return coming;

  const { word, line } = coming.entries[index];
  const question: Question = {
    id: 'year',
    text: `The date of “${word}” on line ${line} has no year. Which day is it?`,
    choices: [
      { value: 'recent', label: longDate(passed) },
      { value: 'coming', label: longDate(next) },
    ],
    chosen: answers.answers?.year,
  };
  const list = question.chosen === 'recent' ? recent : coming;
  return { ...list, questions: [...list.questions, question] };
}

export function readWaitingWords(plan: Plan, answers: Answers, now: number): WaitingList {
  const { entries, ...list } = readBox(plan, answers, now);
  if (entries.length > MAX_DAYS)
    return {
      ...list,
      words: [],
      problem: `A plan holds ${count(MAX_DAYS, 'day')}, and this list has ${count(entries.length, 'word')}.`,
    };

  const planned = plannedDates(plan).map((day) => ({ ...(plan.days.get(day) as PlannedDay), day }));
  const lastDayOfWord = new Map(planned.map(({ word, day }) => [word, day]));
  const lastWithLetters = new Map(planned.map((each) => [withoutMarks(each.word), each]));
  const plannedLines = new Set(planned.map(({ word, clue }) => writeLine({ word, clue })));
  const lineOfWord = new Map<string, number>();
  const lineOfDay = new Map<Day, number>();

  function remarkOn(word: string, day?: Day): string | undefined {
    const there = day === undefined ? undefined : plan.days.get(day)?.word;
    if (there) return `${there} will move to a free day.`;
    if (lineOfWord.has(word)) return `Line ${lineOfWord.get(word)} has the same word.`;
    const other = lastDayOfWord.get(word);
    if (other !== undefined) return `It is also the word of ${longDate(other)}.`;
    // WELL and WE'LL are two words, but an old plan has DON'T as DONT.
    const alike = lastWithLetters.get(withoutMarks(word));
    return (
      alike && `${longDate(alike.day)} has ${alike.word}. If that is this word, mend its spelling there.`
    );
  }

  /** A line that stands for a day of the plan changes at most its clue. */
  function compareWith(day: Day, clue: string, isKnown: boolean): Partial<WaitingWord> {
    const { clue: plannedClue } = plan.days.get(day) as PlannedDay;
    if (!clue || isKnown || clue === plannedClue) return { isPlanned: true };
    const other = { isPlanned: true, otherClueOn: day };
    if (answers.keepsClues) return { ...other, remark: `The plan keeps its clue: “${plannedClue}”.` };
    try {
      checkEditable(plan, day, now);
      return { ...other, remark: plannedClue ? `This clue takes the place of “${plannedClue}”.` : undefined };
    } catch (error) {
      return { ...other, problem: reasonOf(error) };
    }
  }

  const words = entries.map(({ word, clue, date, line, unused, problem }): WaitingWord => {
    const day = date === undefined ? undefined : readDay(date);
    const typed = { word, clue, day, line, unused };
    if (problem) return { ...typed, problem, isUnread: true };
    try {
      const read = { ...typed, word: spellWord(word, plan.settings.lang), clue: tidyClue(clue) };
      if (day !== undefined) {
        if (lineOfDay.has(day)) throw new Refusal(`Line ${lineOfDay.get(day)} has the same date.`);
        lineOfDay.set(day, line);
        if (plan.days.get(day)?.word === read.word) return { ...read, ...compareWith(day, read.clue, false) };
        checkEditable(plan, day, now);
      }
      const repeated = day === undefined ? lastDayOfWord.get(read.word) : undefined;
      const isRepeat = repeated !== undefined;
      if (isRepeat && answers.skipsRepeats)
        return { ...read, isRepeat, ...compareWith(repeated, read.clue, plannedLines.has(writeLine(read))) };
      const remark = [remarkOn(read.word, day), describeRudeLetters(read.word)].filter(Boolean).join(' ');
      lineOfWord.set(read.word, line);
      return { ...read, remark, isRepeat };
    } catch (error) {
      return { ...typed, problem: reasonOf(error) };
    }
  });
  return { ...list, words };
}

/** Fills the box with the editor's own words and clues, each once, for another round of days. */
export function reuseWords(plan: Plan): Plan {
  const planned = plannedDates(plan).map((day) => plan.days.get(day) as PlannedDay);
  const lines = new Set(planned.filter((each) => !isBuiltIn(each)).map(writeLine));
  return { ...plan, waitingWords: [...lines].join('\n') };
}

export function wordsToAdd(words: readonly WaitingWord[]): WaitingWord[] {
  return words.filter(({ problem, isPlanned }) => !problem && !isPlanned);
}

export function cluesToChange(words: readonly WaitingWord[], { keepsClues }: Answers): WaitingWord[] {
  return words.filter(({ problem, otherClueOn }) => !problem && !keepsClues && otherClueOn !== undefined);
}

/** The lines that cannot be used stay in the box, to be mended. */
export function addWaitingWords(plan: Plan, answers: Answers, now: number): Plan {
  const { words, questions } = readWaitingWords(plan, answers, now);
  if (questions.some(({ chosen }) => chosen === undefined)) throw new Refusal('Answer the question first.');
  const typedLines = plan.waitingWords.split(/\r\n|[\n\r]/);
  // A line that was read whole is written in the plain form, since its columns mean nothing without the rest of the list.
  const left = words
    .filter(({ problem }) => problem)
    .map((each) =>
      each.isUnread ? typedLines[each.line - 1] : writeLine({ ...each, day: each.otherClueOn ?? each.day }),
    );
  let next = plan;
  for (const { otherClueOn, clue } of cluesToChange(words, answers))
    next = setClue(next, otherClueOn as Day, clue, now);
  return { ...addWords(next, wordsToAdd(words), now), waitingWords: left.join('\n') };
}
