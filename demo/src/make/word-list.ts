// Reads a list of words as teachers paste it. Whether a word makes a puzzle is the engine's question.
import { MAX_PUZZLES } from 'music-grid/authoring/links/puzzle-set';
import { readLines, splitFields, unwrap, wordCount, type Line } from './list-line.js';

export const MAX_LIST_LENGTH = 20_000;
const MAX_CLUE_LENGTH = 160;
const MAX_TITLE_LENGTH = 100;
/** The most letters that a puzzle can hide. */
const MAX_PHRASE_LETTERS = 24;

export interface Entry {
  readonly word: string;
  readonly clue: string;
  /** Why the list cannot take it. */
  readonly problem?: string;
}

export interface WordList {
  readonly title: string;
  readonly entries: readonly Entry[];
  /** Lines that are neither the title nor words, such as "Name: ____". */
  readonly passedOver: readonly string[];
  /** Why none of the text was read. */
  readonly problem?: string;
}

const HEADING_WORDS =
  /\b(spellings|vocabulary|homework|words)\b|\b(spelling|word) (list|test|bee)|\b(week|year|grade|term|unit|list|lesson|class|stage) ?\d/i;
const NUMBER_COLUMN = /^(no\.?|#|number)$/i;
const WORD_COLUMN = /^(words?|spellings?|terms?)$/i;
const CLUE_COLUMN = /^(clues?|definitions?|meanings?|hints?|sentences?)$/i;
const BLANK_TO_FILL = /^(name|date|class|score)\s*:?\s*([_.…]{3,}|$)/i;

/** Equal for two spellings that make the same puzzle. */
export function wordKey(word: string): string {
  return word.toUpperCase().replace(/[‘’]/g, "'");
}

function most(lines: readonly Line[], test: (line: Line) => boolean): boolean {
  return lines.filter(test).length > lines.length / 2;
}

function isColumnHeader({ fields }: Line): boolean {
  const has = (column: RegExp): boolean => fields.some((field) => column.test(field));
  return has(WORD_COLUMN) && fields.length < 6 && (has(CLUE_COLUMN) || NUMBER_COLUMN.test(fields[0]));
}

function isFormLine({ text, marker }: Line): boolean {
  return !marker && BLANK_TO_FILL.test(text) && /[:_.…]/.test(text);
}

/** A line that is a heading wherever it stands, as "Challenge words:" is. */
function isHeading({ text, marker, head, fields }: Line): boolean {
  if (marker) return false;
  const isInstruction = head === text && wordCount(fields[0] ?? '') > 4 && /[.!]$/.test(text);
  if (isInstruction) return true;
  return /^#+ /.test(text) || (wordCount(head) > 1 && (text.endsWith(':') || HEADING_WORDS.test(head)));
}

/** "Week 3: because, said, people" is a heading and its words. */
function splitHeading(line: Line): Line[] {
  const [words] = readLines(line.tail);
  const isWordList =
    words?.fields.length > 2 && words.fields.filter((field) => wordCount(field) > 1).length < 2;
  if (!isWordList || line.marker || !HEADING_WORDS.test(line.head)) return [line];
  return [...readLines(`# ${line.head}`), words];
}

function looksLikeTitle(first: Line, rest: readonly Line[]): boolean {
  if (first.marker || rest.length === 0) return false;
  if (isHeading(first) || isColumnHeader(rest[0])) return true;
  if (/^(spellings|vocabulary|homework)$/i.test(first.text)) return true;
  // Among words with clues, it is a word whose clue is yet to be typed.
  if (first.text.endsWith(':')) return rest[0].followsBlank || !rest[0].tail || rest[0].marker !== '';
  if (rest.length === 1 && rest[0].fields.length < 3) return false;
  // A selection that starts at the first word misses its number.
  if (most(rest, ({ marker }) => marker !== '')) return parseInt(rest[0].marker) !== 2;
  if (first.tail || first.fields.length > 1) return false;
  const standsApart = rest[0].followsBlank && !rest.slice(1).some((line) => line.followsBlank);
  const isOnlyPhrase = wordCount(first.text) > 2 && most(rest, ({ head }) => wordCount(head) === 1);
  const isOnlyPlain =
    wordCount(first.text) > 1 && rest.every(({ tail, fields }) => tail || fields.length > 1);
  return standsApart || isOnlyPhrase || isOnlyPlain;
}

/** "said and people" ends a list of single words, but "fish and chips" among phrases is one of them. */
function splitLastAnd(words: readonly string[]): string[] {
  const others = words.slice(0, -1);
  if (others.length === 0 || others.some((word) => wordCount(word) > 1)) return [...words];
  return [...others, ...words[others.length].split(/(?:^| )(?:and|&) /).filter(Boolean)];
}

/** A table whose header says which column is which. Numbers have been taken off its rows already. */
function readColumns(header: Line, rows: readonly Line[]): Entry[] {
  const names = header.fields.filter((name) => !NUMBER_COLUMN.test(name));
  const [word, clue] = [WORD_COLUMN, CLUE_COLUMN].map((column) =>
    names.findIndex((name) => column.test(name)),
  );
  return rows.map(({ text, fields }) => {
    const cells = text.includes('\t') ? text.split('\t').map(unwrap) : fields;
    const clueCells = clue === names.length - 1 ? cells.slice(clue) : [cells[clue]];
    return { word: cells[word] ?? cells[0], clue: clueCells.join(', ') };
  });
}

function readEntries(lines: readonly Line[]): Entry[] {
  const bare = (word: string): Entry => ({ word, clue: '' });
  const isRunOfWords = ({ text, tail, fields }: Line): boolean =>
    !tail &&
    fields.length === 1 &&
    wordCount(text) > 3 &&
    text.replaceAll(' ', '').length > MAX_PHRASE_LETTERS;
  const isTableRow = ({ text, fields }: Line): boolean =>
    text.split('\t').length > 2 && fields.every((field) => wordCount(field) === 1);
  const commaStartsClue =
    lines.length > 1 && most(lines, ({ fields }) => fields.length > 1 && wordCount(fields[1]) > 2);

  if (lines.slice(0, Math.max(1, lines.length - 1)).every(isRunOfWords) && lines.every(({ tail }) => !tail)) {
    return lines.flatMap(({ text }) => text.split(' ').map(bare));
  }
  const isTable = most(lines, isTableRow);
  return lines.flatMap((line) => {
    const { head, tail, fields } = line;
    if (isTable) return fields.map(bare);
    if (commaStartsClue && fields.length > 1 && fields[0].length < head.length) {
      return { word: fields[0], clue: fields.slice(1).join(', ') };
    }
    const words = splitLastAnd(splitFields(head.replaceAll(' / ', ',')));
    return words.map((word, index) => ({ word, clue: index === words.length - 1 ? tail : '' }));
  });
}

function nameProblems(entries: readonly Entry[]): Entry[] {
  const taken = new Set<string>();
  return entries.map((entry) => {
    const key = wordKey(entry.word);
    if (taken.has(key)) return { ...entry, problem: 'It is in the list already.' };
    if (taken.size === MAX_PUZZLES) return { ...entry, problem: `A list holds up to ${MAX_PUZZLES} words.` };
    if ([...entry.clue].length > MAX_CLUE_LENGTH) {
      return { ...entry, problem: `Its clue is too long: shorten it to ${MAX_CLUE_LENGTH} characters.` };
    }
    taken.add(key);
    return entry;
  });
}

function titleOf({ text }: Line): string {
  const title = text
    .replace(/^#+ |^\*+|[:*]+$/g, '')
    .replace(/^"(.*)"$/, '$1')
    .replaceAll('\t', ' ');
  return [...title].slice(0, MAX_TITLE_LENGTH).join('');
}

/** `startsWithTitle` overrules the guess at whether the first line is a title. */
export function readWordList(text: string, startsWithTitle: boolean | null = null): WordList {
  if (text.length > MAX_LIST_LENGTH) {
    const problem = `That is more than ${MAX_LIST_LENGTH.toLocaleString('en')} characters. Paste just the list.`;
    return { title: '', entries: [], passedOver: [], problem };
  }
  const allLines = readLines(text).flatMap(splitHeading);
  const lines = allLines.filter((line) => !isFormLine(line));
  const [first, ...rest] = lines;
  const hasTitle = first && (startsWithTitle ?? (!isColumnHeader(first) && looksLikeTitle(first, rest)));
  const body = hasTitle ? rest : lines;
  const isOverruled = (line: Line): boolean => line === first && startsWithTitle === false;
  const wordLines = body.filter(
    (line) => lines.length === 1 || isOverruled(line) || !(isHeading(line) || isColumnHeader(line)),
  );
  const header = body.find((line) => !wordLines.includes(line) && isColumnHeader(line));
  const entries = header ? readColumns(header, wordLines) : readEntries(wordLines);
  return {
    title: hasTitle ? titleOf(first) : '',
    entries: nameProblems(
      entries.map(({ word, clue }) => ({ word: word.replace(/(?<=[^.])\.$/, ''), clue })),
    ),
    passedOver: allLines
      .filter((line) => !wordLines.includes(line) && !(hasTitle && line === first))
      .map((line) => line.text),
  };
}

/** A sentence that uses the word makes a good clue once the word is a gap. */
export function hideWord(clue: string, word: string): string {
  const literal = word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/['’]/g, "['’]");
  return clue.replace(new RegExp(`(?<![\\p{L}\\p{N}])${literal}(?![\\p{L}\\p{N}])`, 'giu'), '____');
}
