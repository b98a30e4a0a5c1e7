// Reads a list of words as teachers and editors paste it: finds its usual shape, reads every line by that, and asks
// about what does not fit. docs/maker.md has the forms. Whether a word makes a puzzle is the engine's question.
import { readDates } from './dates.js';
import { describeLine, lineId, readLines, type Line } from './lines.js';
import { Questions, quote, type Answers, type Question } from './questions.js';
import { guessRoles, holdsNoWord, isHeading, type Guess, type Role } from './roles.js';
import { findTable } from './table.js';
import { unwrap } from './text.js';
import { findTypedShape, readWords, type Reading } from './typed.js';
import { splitForms } from './word-forms.js';

export type { Answers, Question } from './questions.js';

const MAX_TITLE_LENGTH = 100;

export interface ListOptions {
  readonly answers?: Answers;
  /**
   * With this day, written as 2027-01-04, entries get their dates, and "Jan 14" is the first such day from then on.
   * Without it, a date is listed as not used.
   */
  readonly firstDay?: string;
  readonly maxLength?: number;
}

/** Its date is written as in 2027-01-04. */
export interface Entry extends Reading {
  /** Its line in the text, counted from 1. */
  readonly line: number;
  /** Why it cannot be used as it stands. */
  readonly problem?: string;
}

export interface WordList {
  readonly title: string;
  readonly entries: readonly Entry[];
  /** For every line, its text and the `Role` that it was given, which the author may change. */
  readonly rows: readonly Question[];
  /** What the reader is unsure of. */
  readonly questions: readonly Question[];
  /** Why no word was read. */
  readonly problem?: string;
}

/** Workbooks, documents and text in UTF-16 hold zero bytes. PDF, RTF and web pages name themselves. */
const NOT_PLAIN_TEXT = /\0|^%PDF-|^\{\\rtf|^\s*<(!doctype|html|\?xml)/i;
/** What becomes of a letter that is read in the wrong encoding, or saved in one that lacks it. */
const GARBLED = /\ufffd|[ÃÂ][\u0080-\u00bf]|â€|\?\p{Ll}|\p{Lu}\?\p{Lu}/u;
const SAVE_AS_UTF8 = 'Save the list as “CSV UTF-8”, or copy its cells and paste them.';

function refusal(problem: string): WordList {
  return { title: '', entries: [], rows: [], questions: [], problem };
}

/** Gives each entry its date, and names those that cannot be used as they stand. */
function finish(entries: readonly Entry[], firstDay: string | undefined, questions: Questions): Entry[] {
  const texts = entries.map(({ date }) => date);
  const dates = firstDay ? readDates(texts, firstDay, questions) : [];
  const isGarbled = ({ word, clue }: Reading): boolean =>
    GARBLED.test(`${word} ${clue}`) || /\?\?|^\?/.test(word);
  // A question mark at a word's end may be meant, unless other letters of the list were lost.
  const hasLostLetters = entries.some(isGarbled);
  return entries.map(({ date, ...entry }, index) => ({
    ...entry,
    ...(date && !firstDay && { unused: [date, ...entry.unused] }),
    ...dates[index],
    ...((isGarbled(entry) || (hasLostLetters && entry.word.endsWith('?'))) && {
      problem: `Some of its letters were lost on the way. ${SAVE_AS_UTF8}`,
    }),
  }));
}

/** Offers the author the line's roles, and asks if it is in doubt. */
function offerRoles(
  line: Line,
  { role, isDoubtful }: Guess,
  isFirst: boolean,
  questions: Questions,
): Question {
  const labels: Partial<Record<Role, string>> = {
    word: 'Word',
    ...(line.tail &&
      (isDoubtful || role === 'label') &&
      !line.text.includes('\t') && { label: `Only ${quote(line.tail)}` }),
    ...(isFirst ? { title: 'Title' } : { clue: 'Clue for the word above' }),
    nothing: 'Nothing',
  };
  if (isDoubtful) questions.ask(lineId(line), `What is the line ${quote(describeLine(line))}?`, labels, role);
  return questions.offer(lineId(line), describeLine(line), labels, role);
}

export function readWordList(
  text: string,
  { answers = {}, firstDay, maxLength = 200_000 }: ListOptions = {},
): WordList {
  if (text.length > maxLength) {
    return refusal(`That is more than ${maxLength.toLocaleString('en')} characters. Paste just the list.`);
  }
  if (NOT_PLAIN_TEXT.test(text)) return refusal(`That is not plain text in UTF-8. ${SAVE_AS_UTF8}`);
  const questions = new Questions(answers);
  const lines = readLines(text, firstDay !== undefined);
  const written = lines.filter((line) => !holdsNoWord(line));
  const shape =
    findTable(written, firstDay !== undefined, questions) ??
    findTypedShape(
      written.filter((line) => written.length === 1 || !isHeading(line)),
      questions,
    );
  const rows = guessRoles(lines, shape).map((guess, index) =>
    offerRoles(lines[index], guess, lines[index] === written[0], questions),
  );

  let title = '';
  let entries: Entry[] = [];
  for (const [index, line] of lines.entries()) {
    const role = rows[index].chosen as Role;
    if (role === 'title' || (role === 'label' && line === written[0])) {
      title = unwrap((role === 'label' ? line.head : describeLine(line)).replace(/^\*+|[:*]+$/g, ''));
    }
    if (role === 'word' || role === 'label') {
      const readings = role === 'label' ? readWords(line.tail) : shape.read(line);
      entries.push(
        ...readings.map((each, at) => ({
          ...each,
          line: line.number,
          date: each.date ?? (at ? undefined : line.date),
        })),
      );
    }
    const above = entries.at(-1);
    if (role === 'clue' && above)
      entries[entries.length - 1] = { ...above, clue: unwrap(`${above.clue} ${unwrap(line.text)}`) };
  }
  entries = entries.flatMap((entry) =>
    splitForms(entry, questions).map((form) => ({ ...form, line: entry.line })),
  );

  const hasOnlyHeadings = entries.length === 0 && shape.headings !== undefined;
  return {
    title: [...title].slice(0, MAX_TITLE_LENGTH).join(''),
    entries: finish(entries, firstDay, questions),
    rows,
    questions: questions.asked,
    problem: hasOnlyHeadings
      ? 'That is only a row of headings. Copy the rows of words below it too.'
      : undefined,
  };
}
