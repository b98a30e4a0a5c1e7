// The lines of a list that are not words: its title, the headings of its parts, and blanks for a pupil's name.
import { withText, type Line } from './lines.js';
import { most, wordCount } from './text.js';

const MAX_TITLE_LENGTH = 100;
export const HEADING_WORDS =
  /\b(spellings|vocabulary|homework|words)\b|\b(spelling|word) (list|test|bee)|\b(week|year|grade|term|unit|list|lesson|class|stage) ?\d/i;
const BLANK_TO_FILL = /^(name|date|class|score)\s*:?\s*([_.…]{3,}|$)/i;

/** A line such as "Name: ____". */
export function isBlankToFill({ text, marker }: Line): boolean {
  return !marker && BLANK_TO_FILL.test(text) && /[:_.…]/.test(text);
}

/** A line that is a heading wherever it stands, as "Challenge words:" is, or a date with no word. */
export function isHeading({ text, marker, date, head, tail, fields }: Line): boolean {
  if (date) return text === '';
  if (marker) return false;
  const isInstruction = head === text && wordCount(fields[0] ?? '') > 4 && /[.!]$/.test(text);
  if (isInstruction || /^#+ /.test(text)) return true;
  // A clue in brackets may speak of words too.
  const outsideBrackets = tail ? head : head.replace(/ ?\([^()]+\)$/, '');
  return wordCount(outsideBrackets) > 1 && (text.endsWith(':') || HEADING_WORDS.test(outsideBrackets));
}

/** Among words with clues, "spelling bee: A contest" is one of them, though its word might start a heading. */
export function isWordAmongClues(line: Line, lines: readonly Line[]): boolean {
  return Boolean(line.tail) && !/^#|\d/.test(line.text) && most(lines, ({ tail }) => tail !== '');
}

/** "Week 3: because, said, people" is a heading and its words. */
export function splitHeading(line: Line): Line[] {
  if (line.marker || line.text.startsWith('#') || !HEADING_WORDS.test(line.head)) return [line];
  const words = withText(line, line.tail);
  const isWordList =
    words.fields.length > 2 && words.fields.filter((field) => wordCount(field) > 1).length < 2;
  return isWordList
    ? [withText({ ...line, date: undefined }, `# ${line.head}`), { ...words, followsBlank: false }]
    : [line];
}

/** The guess at whether a first line that is no row of a table is the list's title. */
export function looksLikeTitle(first: Line, rest: readonly Line[]): boolean {
  if (first.marker || rest.length === 0) return false;
  if (first.date) return first.text === '' && !rest.some(({ date }) => date);
  if (isHeading(first) || /^(spellings|vocabulary|homework)$/i.test(first.text)) return true;
  // Among words with clues, it is a word whose clue is yet to be typed.
  if (first.text.endsWith(':')) return rest[0].followsBlank || !rest[0].tail || rest[0].marker !== '';
  if (rest.length === 1 && rest[0].fields.length < 3) return false;
  // A selection that starts at the first word misses its number.
  if (most(rest, ({ marker }) => marker !== '')) return parseInt(rest[0].marker) !== 2;
  if (first.tail || first.fields.length > 1 || first.text.endsWith(')')) return false;
  const standsApart = rest[0].followsBlank && !rest.slice(1).some((line) => line.followsBlank);
  const isOnlyPhrase =
    wordCount(first.text) > 2 && most(rest, ({ head }) => wordCount(head.replace(/\([^()]*\)$/, '')) === 1);
  const isOnlyOneWithoutClue =
    wordCount(first.text) > 1 &&
    rest.every(({ text, tail, fields }) => tail || fields.length > 1 || text.endsWith(')'));
  return standsApart || isOnlyPhrase || isOnlyOneWithoutClue;
}

export function titleOf(text: string): string {
  const title = text
    .replace(/^\*+|[:*]+$/g, '')
    .replace(/^"(.*)"$/, '$1')
    .replaceAll('\t', ' ');
  return [...title].slice(0, MAX_TITLE_LENGTH).join('');
}
