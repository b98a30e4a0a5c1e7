// Reads a list of words as teachers and editors paste it, for pages that show what was understood.
// docs/word-lists.md has the forms that it knows. Whether a word makes a puzzle is the engine's question.
import { readDates } from './dates.js';
import type { Entry, RawEntry } from './entry.js';
import { joinLinePairs, joinWrappedClues } from './line-pairs.js';
import { describeLine, readLines, type Line } from './lines.js';
import { Questions, type Answers, type Question } from './questions.js';
import { punctuate, splitUnmarkedClue } from './sentences.js';
import { askAboutLoneHeading, isHeadingsRow } from './table/headings.js';
import { findTable, readRow, type Table } from './table/table.js';
import {
  isBlankToFill,
  isHeading,
  isWordAmongClues,
  looksLikeTitle,
  splitHeading,
  titleOf,
} from './titles.js';
import { typedLineReader } from './typed-lines.js';
import { splitForms } from './word-forms.js';

export type { Entry } from './entry.js';
export type { Answers, Choice, Question } from './questions.js';

export const MAX_LIST_LENGTH = 200_000;

export interface ListOptions {
  /** Overrules the guess at whether the first line is a title. */
  readonly startsWithTitle?: boolean | null;
  readonly answers?: Answers;
  /**
   * With this day, written as 2027-01-04, entries get their dates, and "Jan 14" is the first such day from then on.
   * Without it, a date is listed as not used.
   */
  readonly firstDay?: string;
}

export interface WordList {
  readonly title: string;
  readonly entries: readonly Entry[];
  /** Lines that are neither the title nor words, such as "Name: ____". */
  readonly passedOver: readonly string[];
  readonly questions: readonly Question[];
  /** Why none of the text was read. */
  readonly problem?: string;
}

/** Workbooks, documents and text in UTF-16 hold zero bytes. PDF, RTF and web pages name themselves. */
const NOT_PLAIN_TEXT = /\0|^%PDF-|^\{\\rtf|^\s*<(!doctype|html|\?xml)/i;
/** What becomes of an accented letter or a curly quote when a file is read in the wrong encoding. */
const GARBLED = /\ufffd|[ÃÂ][\u0080-\u00bf]|â€/;
const SAVE_AS_UTF8 = 'Save the list as “CSV UTF-8”, or copy its cells and paste them.';

function refusal(problem: string): WordList {
  return { title: '', entries: [], passedOver: [], questions: [], problem };
}

/** Gives each entry its date, and names those that cannot be used as they stand. */
function finish(entries: readonly RawEntry[], firstDay: string | undefined, questions: Questions): Entry[] {
  const dates = firstDay
    ? readDates(
        entries.map(({ date }) => date),
        firstDay,
        questions,
      )
    : [];
  return entries.map(({ date, ...entry }, index) => ({
    ...entry,
    ...(date && !firstDay && { unused: [date, ...entry.unused] }),
    ...dates[index],
    ...(GARBLED.test(entry.word + entry.clue) && {
      problem: `Some of its letters were lost on the way. ${SAVE_AS_UTF8}`,
    }),
  }));
}

/** Brings the lines of a list that is no table to the plain forms: "word: clue", or words between commas. */
function mendTypedLines(lines: readonly Line[], questions: Questions): readonly Line[] {
  const whole = joinWrappedClues(lines.map(splitUnmarkedClue));
  return punctuate(joinLinePairs(whole, questions), questions);
}

function startsWithTitleLine([first, ...rest]: readonly Line[], table: Table | undefined): boolean {
  if (table?.headings) return first !== table.headings;
  const cells = table?.rows.get(first)?.filter(Boolean) ?? [];
  if (cells.length > 1)
    return (
      !first.marker &&
      !first.date &&
      rest.length > 0 &&
      isHeading({ ...first, text: cells[0], head: cells[0] })
    );
  return looksLikeTitle(first, rest);
}

export function readWordList(text: string, options: ListOptions = {}): WordList {
  if (text.length > MAX_LIST_LENGTH) {
    return refusal(
      `That is more than ${MAX_LIST_LENGTH.toLocaleString('en')} characters. Paste just the list.`,
    );
  }
  if (NOT_PLAIN_TEXT.test(text)) return refusal(`That is not plain text in UTF-8. ${SAVE_AS_UTF8}`);
  const { startsWithTitle, answers = {}, firstDay } = options;
  const questions = new Questions(answers);
  const wantsDates = firstDay !== undefined;

  const allLines = readLines(text, wantsDates).flatMap(splitHeading);
  const blanks = allLines.filter(isBlankToFill);
  const written = allLines.filter((line) => !isBlankToFill(line));
  const found = findTable(written.slice(startsWithTitle ? 1 : 0), wantsDates, questions);
  const table = found === 'words' ? undefined : found;
  const lines = found ? written : mendTypedLines(written, questions);

  const [first] = lines;
  const loneHeading =
    table || typeof startsWithTitle === 'boolean' ? undefined : askAboutLoneHeading(lines, questions);
  const hasTitle = first && !loneHeading && (startsWithTitle ?? startsWithTitleLine(lines, table));
  const title = hasTitle ? first : undefined;
  const firstOfBody = table?.headings ? lines.indexOf(table.headings) + 1 : 0;
  const holdsWords = (line: Line, index: number): boolean => {
    if (line === title || line === (table?.headings ?? loneHeading) || !line.text) return false;
    if (lines.length === 1 || (line === first && startsWithTitle === false)) return true;
    if (index < firstOfBody || (isHeadingsRow(line) && index < lines.length - 1)) return false;
    const hasSeveralCells = (table?.rows.get(line)?.filter(Boolean).length ?? 0) > 1;
    return hasSeveralCells || !isHeading(line) || isWordAmongClues(line, lines);
  };
  const wordLines = lines.filter(holdsWords);

  const readTypedLine = typedLineReader(
    wordLines.filter((line) => !table?.rows.has(line)),
    found === 'words',
    questions,
  );
  const entries = wordLines.flatMap((line) =>
    table?.rows.has(line) ? (readRow(table, line) ?? []) : readTypedLine(line),
  );
  const used = new Set(entries.map(({ line }) => line));
  const isUsed = new Set(wordLines.filter(({ number }) => used.has(number)));
  return {
    title: title ? titleOf(describeLine(title)) : '',
    entries: finish(
      entries.flatMap((entry) => splitForms(entry, questions)),
      firstDay,
      questions,
    ),
    passedOver: [...blanks, ...lines.filter((line) => line !== title && !isUsed.has(line))]
      .sort((one, other) => one.number - other.number)
      .map(describeLine),
    questions: questions.asked,
  };
}
