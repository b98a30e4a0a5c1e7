// Reads the list between the daily's tags. Lines without a date get one day each, in order, even if they are bad. The
// rules for which lines count, and which have a date, must never change, or the days of published lists would shift.
import { looksLikeDayCode, readDayCode, type FixedDay } from '../formats/day-code.js';
import { spellLetters } from '../engine/board/marks.js';
import type { ErrorKey } from '../engine/errors.js';
import { PuzzleError, recipeOf } from '../engine/index.js';
import { readDay, writeDay, type Day } from '../game/days.js';
import { createDoubtFinder, withoutExtras } from './doubtful-lines.js';
import { problem, type DailyProblem } from './problems.js';

export interface Entry {
  /** As the rings spell it, with its apostrophes and hyphens. */
  readonly word: string;
  readonly clue: string;
  /** Its line in the author's list; null for a word that is not from the list. */
  readonly line: number | null;
  /** For a fixed day: its code, and what that holds. */
  readonly fixed?: FixedDay & { readonly code: string };
}

/** Null stands for a line with a bad word. It keeps its day, so that mending it moves no other. */
export interface WordList {
  /** The lines without a date. They get one day each from the start, and repeat when they run out. */
  readonly inTurn: readonly (Entry | null)[];
  readonly dated: ReadonlyMap<Day, Entry | null>;
  readonly problems: readonly DailyProblem[];
}

const UNSEEN = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;
const LINE_BREAK = /\r\n|[\n\r\v\u2028\u2029]/;
const BLANK = /^[\s,;|`]*$/;
const HEADINGS = /^"?(date\W+)?words?\W+clues?"?($|[\t;])/i;
const BULLET = /^([-*\u2013\u2022\u00b7]|\d{1,3}[.)])\s+/;
const MARKDOWN_TITLE = /^#{1,6}\s/;
const NUMBERED_TITLE = /^\W*(week|woche|semaine|semana|الأسبوع) \d+\W*$/i;
const QUOTED = /^"(.*)"$/;
const COLON = /[:\uff1a\t]/;
const OTHER_SEPARATOR = /\s[-\u2013=]\s|[\u2014;|]/;
/** What was meant as a date, even if it cannot be read. Digits count as letters, so it would pass for a word. */
const DATE_LIKE = new RegExp(
  `^(?<date>${[
    /\p{Nd}+([\p{Dash}/.]\p{Nd}+){2}/u.source,
    /\d{4}\p{Dash}\d\d?|\d\d?[/.]\d\d?\.?/u.source,
    /\d\d?(\.|st|nd|rd|th)?[ -]\p{L}+\.?[ -]20\d\d/u.source,
    /\p{L}+\.? \d\d?(st|nd|rd|th)?,? 20\d\d/u.source,
  ].join('|')})[\\s:,;|\\p{Dash}]*`,
  'u',
);

/** Where a publishing system has run lines of codes together, the next date starts a line. */
const AFTER_CODE = /(?<=Z{7})\s+(?=\d{4}-)/;

export function readList(text: string, start: Day, locale?: string): WordList {
  const inTurn: (Entry | null)[] = [];
  const dated = new Map<Day, Entry | null>();
  const datedLines = new Map<Day, number>();
  const problems: DailyProblem[] = [];

  const lines = findLines(text);
  const findDoubt = createDoubtFinder(lines.map((each) => each.text));
  const clueCount = lines.filter((each) => splitClue(each.text).clue).length;

  for (const [index, source] of lines.entries()) {
    const report = (found: DailyProblem): void => void problems.push({ ...found, source });
    const { date, rest } = splitDate(source.text);
    const day = date === undefined ? undefined : readDay(date);

    let read: Entry | DailyProblem;
    if (looksLikeDayCode(rest)) read = readFixedDay(rest, source.line, date !== undefined);
    else {
      const mended = withoutExtras(rest);
      read = readEntry(mended, source.line, locale);
      if ('word' in read) read = findDoubt(index, mended, splitClue(mended).written) ?? read;
      const leadsClues = index === 0 && clueCount >= lines.length / 2;
      if ('word' in read && isTitle(source.text, leadsClues)) read = problem('words', 'title');
    }
    const entry = 'code' in read ? null : read;
    if (date === undefined) {
      inTurn.push(entry);
    } else if (day === undefined) {
      report(problem('words', 'bad-date', { found: date }));
    } else if (day < start) {
      report(problem('words', 'date-before-start', { found: date, start: writeDay(start) }));
    } else if (datedLines.has(day)) {
      report(problem('words', 'repeated-date', { other: datedLines.get(day) as number }));
    } else {
      dated.set(day, entry);
      datedLines.set(day, source.line);
    }
    if ('code' in read) report(read);
  }
  return { inTurn, dated, problems };
}

/** The lines that say something, each with its number. A spreadsheet's row of headings is not one. */
function findLines(text: string): { line: number; text: string }[] {
  return text
    .replace(UNSEEN, '')
    .split(LINE_BREAK)
    .map((each, index) => ({ line: index + 1, text: each.trim() }))
    .filter((each) => !BLANK.test(each.text))
    .filter((each, index) => index > 0 || !HEADINGS.test(each.text))
    .flatMap((each) => {
      const { date, rest } = splitDate(each.text);
      return date && looksLikeDayCode(rest)
        ? each.text.split(AFTER_CODE).map((text) => ({ ...each, text }))
        : each;
    });
}

/** What was meant as the line's date, and what follows it. A bullet in front is left out. */
function splitDate(text: string): { date?: string; rest: string } {
  const content = text.replace(BULLET, '');
  const match = DATE_LIKE.exec(content);
  return { date: match?.groups?.date, rest: content.slice(match?.[0].length) };
}

/** A line that leads a list of words with clues is a title if it has neither a clue nor a date. */
function isTitle(text: string, leadsClues: boolean): boolean {
  if (MARKDOWN_TITLE.test(text)) return true;
  const { date, rest } = splitDate(text);
  if (date !== undefined || splitClue(rest).clue) return false;
  return NUMBERED_TITLE.test(rest) || (leadsClues && rest === text);
}

function readFixedDay(text: string, line: number, hasDate: boolean): Entry | DailyProblem {
  const code = text.replace(/\s/g, '');
  const day = readDayCode(code);
  if (typeof day === 'string') return problem('words', `${day}-code`);
  if (!hasDate) return problem('words', 'undated-code');
  return { word: day.word, clue: day.clue, line, fixed: { ...day, code } };
}

/** The word as it is written, and the clue if the line has a separator. */
function splitClue(text: string): { written: string; clue?: string } {
  const separator = COLON.exec(text) ?? OTHER_SEPARATOR.exec(text);
  if (!separator) return { written: text.trim() };
  const clue = text.slice(separator.index + separator[0].length);
  return { written: text.slice(0, separator.index).trim(), clue: clue.replace(/\s+/g, ' ').trim() };
}

function readEntry(text: string, line: number, locale?: string): Entry | DailyProblem {
  const { written, clue } = splitClue(text);
  // "Hello, Dolly" may be a phrase, or a word and its clue.
  if (clue === undefined && written.includes(',')) return problem('words', 'no-colon');
  if (!written) return problem('words', 'no-word');
  const word = readWord(written, locale);
  if (typeof word !== 'string') return word;
  // If the word is in quotes too, the quotes around the clue were added by a spreadsheet, and are removed.
  const unquoted = QUOTED.test(written) ? QUOTED.exec(clue ?? '')?.[1].replaceAll('""', '"') : undefined;
  return { word, clue: unquoted ?? clue ?? '', line };
}

/** The word as its rings spell it, or why it can make no puzzle. */
export function readWord(word: string, locale?: string): string | DailyProblem {
  try {
    const recipe = recipeOf({ word, locale });
    const { spelling = [], marks } = recipe.kind === 'word' ? recipe : {};
    return spellLetters(
      spelling.map((indexes) => indexes.map((index) => recipe.symbols[index])),
      marks,
    );
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    return { attribute: 'words', code: error.code, key: error.key as ErrorKey, values: error.values };
  }
}

/** Whether both deal the same puzzle. Results from before 2.0 hold their words without marks. */
export function isSameWord(first: string, second: string): boolean {
  const bare = (word: string): string => word.replaceAll("'", '').replaceAll('-', ' ').trim();
  return bare(first) === bare(second);
}
