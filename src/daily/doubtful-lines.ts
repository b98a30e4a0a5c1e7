// Finds lines that look like "word: clue", but have more than the word before the colon. The daily reads its list
// with no author there to confirm a guess, so it mends only what is certain and reports the rest. Either way the line
// keeps its day.
import { columnKind } from './column-names.js';
import { problem, type DailyProblem } from './problems.js';

/** Numbers and bullets that would count as letters, as in "1000. Violin", "1.Violin" and "a) Violin". */
const MARKER =
  /^(\d{4,}[.)]\s+|\d+[.)](?=\p{L})|\(\d+\)\s*|\(?[a-z]\)\s+|[\u25a0-\u25ff\u2610\u2611\u2713\u2714\u27a2\u27a4]\s+(?=\p{L}))/u;
/** A crossword's length or a dictionary's part of speech at the end of the word, as in "Violin (6): Four strings". */
const NOTE =
  /^((?:(?!\s[-\u2013=]\s)[^:\uff1a\t\u2014;|([])+)[([](?:\d\d?(?:[-\u2013, ]+\d\d?)*(?: letters)?|(?:n|v|adj|adv|noun|verb|adjective|adverb)\.?)[)\]](?="?\s*(?:[-:\uff1a\t\u2013\u2014=;|]|$))/;

const SHORT_MONTH = '(jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\\b\\.?';
const MONTH = `(${SHORT_MONTH}|(january|february|march|april|may|june|july|august|september|october|november|december)\\b)`;
const WEEKDAY = '((mon|tues?|wed(nes)?|thu(rs)?|fri|sat(ur)?|sun)(day)?\\b[.,]?\\s+)?';
const DAY = '\\d\\d?(st|nd|rd|th)?\\b';
/** This may be a date or a word: "4 July", "May 4th". */
const DAY_AND_MONTH = new RegExp(`^${WEEKDAY}(${MONTH}[ -]${DAY}|${DAY}[ -]${MONTH})`, 'i');
/** These can only be dates: "Jan 14", "14-Jan", "Mon 2027-01-04", "Monday 4 January 2027". */
const SURE_DATE = new RegExp(
  `^"?${WEEKDAY}(${SHORT_MONTH}[ -]${DAY}|${DAY}[ -]${SHORT_MONTH}|\\d+([-/.]\\d+){2}|(${MONTH} ${DAY},?|${DAY} ${MONTH}) 20\\d\\d)`,
  'i',
);
/**
 * German dates need a pattern of their own, because the "4." of "4. Januar 2027 Geige" is otherwise taken for the
 * line's number.
 */
const GERMAN_DATE =
  /^\d\d?\. (Jan|Feb|Mär|Apr|Mai|Jun|Jul|Aug|Sep|Okt|Nov|Dez)\p{L}*\.? 20\d\d|^\d\d?\. (Januar|Februar|März|Ju[nl]i|Oktober|Dezember)(?=\s)/u;

/** What shows that the text before the separator holds more than the word. */
const MORE_THAN_A_WORD = [
  // A spreadsheet's comma, as in "Cello,Strings: four". Those of "Hello, Dolly" and "20,000 Leagues" are the phrase's.
  /,[^\s\d]|\D,\d|, "/,
  // Another separator came first, as in "Cello - Strings: four" and "said- spoke".
  /\s[-\u2013=]\s|[\u2014;|]|\p{L}[-\u2013] (?!(and|or|und|oder) )/u,
  // Two forms, as in "woman/women", or a remark in brackets.
  /\p{Ll}{3}\/\p{Ll}{3}|\S \((\p{Ll}|\d\d?\))/u,
];
/** In a line without a separator, these were meant as one: "Violin (Four strings)", "said -spoke", "said=spoke". */
const SEPARATOR_SLIP = /\S \(.+\)$| [-\u2013]\S|\p{L}{2}=/u;
/** A row of a table whose first column counts the rows. */
const NUMBERED_ROW = /^\d+[\t;][^\t;]+[\t;]/;

/** The line without the marker and the note that are no part of its word. */
export function withoutExtras(text: string): string {
  return text.replace(MARKER, '').replace(NOTE, '$1');
}

/** What each column is called, if the line is a row of headings. Further down, "Answer: Hint" is a word and its clue. */
function headingsOf(text: string, index: number): (string | undefined)[] | undefined {
  const kinds = text.split(index === 0 ? /[\t;,|:]| [-\u2013] / : /[\t;,|]/).map(columnKind);
  const isHeadings =
    kinds.includes('clue') ||
    kinds[0] === 'date' ||
    /^"?(answer|question)\W*[\t;|]"?(answer|question)/i.test(text);
  return kinds.includes('word') && isHeadings ? kinds : undefined;
}

/** The date that a line starts with. "4 July: A holiday" and "July 4th parade" start with none. */
function findDate(text: string, written: string, hasSeveralDates: boolean): string | undefined {
  const [sure] = SURE_DATE.exec(text) ?? [];
  const [date] = DAY_AND_MONTH.exec(text) ?? [];
  if (sure || !date) return sure;
  const after = written.slice(date.length);
  const hasWordAndClueAfter = !after && /[:\t;].+(:\D|\t)/.test(text);
  const hasWordAfter = hasSeveralDates
    ? /^,? \p{L}/u.test(after)
    : /^,? \p{Lu}/u.test(after) && !/\d\p{L}/u.test(date);
  return hasWordAfter || hasWordAndClueAfter ? date : undefined;
}

/**
 * Gives a function that says why a line of this list is in doubt, if it is. `index` is its place among `lines`,
 * `text` is the line without its bullet and its date, and `written` is the start of that, up to the separator.
 */
export function createDoubtFinder(
  lines: readonly string[],
): (index: number, text: string, written: string) => DailyProblem | undefined {
  const headings = lines.map(headingsOf);
  const [first, second] = headings.find(Boolean) ?? ['word'];
  const isWordFirst = (first === 'date' ? second : first) === 'word';
  const hasSeveralDates = lines.filter((line) => DAY_AND_MONTH.test(line)).length > 1;

  return (index, text, written) => {
    if (headings[index]) return problem('words', 'headings');
    const date = findDate(text, written, hasSeveralDates) ?? GERMAN_DATE.exec(lines[index])?.[0];
    if (date) return problem('words', 'bad-date', { found: date });
    const isUnclear =
      MORE_THAN_A_WORD.some((pattern) => pattern.test(written)) ||
      (written === text && SEPARATOR_SLIP.test(text)) ||
      NUMBERED_ROW.test(text) ||
      (!isWordFirst && /[\t;|]/.test(text));
    return isUnclear ? problem('words', 'unclear-word', { found: written }) : undefined;
  };
}
