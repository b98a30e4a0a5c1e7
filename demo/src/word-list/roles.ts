// What each line of a list is. One that is like its neighbours holds words, and one that is not is put to the author.
import { columnKind } from 'music-grid/daily/column-names';
import { wordsOf, type Line } from './lines.js';
import { isWeekday } from './dates.js';
import type { Shape } from './typed.js';
import { isSentence, most, splitFields, wordCount } from './text.js';
import { NOTE } from './word-forms.js';

/** `label` is a line whose words come after its colon, and `clue` is one that belongs to the word above. */
export type Role = 'word' | 'label' | 'clue' | 'title' | 'nothing';

export interface Guess {
  readonly role: Role;
  readonly isDoubtful?: boolean;
}

/** What the lines of one list have in common. */
interface Look {
  readonly hasMarker: boolean;
  readonly hasClue: boolean;
  readonly isPhrase: boolean;
  readonly endsInColon: boolean;
}

const HEADING_WORDS =
  /\b(spellings|vocabulary|homework|words)\b|\b(spelling|word) (list|test|bee)|\b(week|year|grade|term|unit|list|lesson|class|stage) ?\d/i;
const ONLY_NOTES = new RegExp(`^(?:${NOTE} ?)+$`, 'u');
/** A shorter line was ended by its author, and not by the edge of a page. */
const MIN_WRAPPED_LENGTH = 60;

/** A line such as "Name: ____", or one that holds only a dictionary's note, such as "/frend/". */
export function holdsNoWord({ text, marker }: Line): boolean {
  return (
    ONLY_NOTES.test(text) || (!marker && /^(name|date|class|score)\s*(:\s*$|:?\s*[_.…]{3,})/i.test(text))
  );
}

/** A line that is a heading wherever it stands, as "Challenge words:" is, or a date with no word. */
export function isHeading({ text, marker, date, head, tail }: Line): boolean {
  if (date || marker) return text === '';
  // A clue in brackets may speak of words too.
  const start = tail ? head : head.replace(/ ?\([^()]+\)$/, '');
  return /^#+ /.test(text) || (wordCount(start) > 1 && (text.endsWith(':') || HEADING_WORDS.test(start)));
}

/** Whether text such as "necessary, rhythm" is words to learn, and no clue. */
function isListOfWords(text: string): boolean {
  const fields = splitFields(text);
  return fields.filter((field) => wordCount(field) > 1).length < (fields.length > 2 ? 2 : 1);
}

function lookOf(line: Line, shape: Shape): Look {
  const [{ word = '', clue = '' } = {}, ...others] = shape.read(line);
  return {
    hasMarker: line.marker !== '',
    hasClue: clue !== '' || /\S \([^()]{3,}\)$/.test(word),
    isPhrase: others.length === 0 && wordCount(word.replace(/ ?([([/]|_{3}).*/, '')) > 1,
    endsInColon: line.text.endsWith(':'),
  };
}

/** Whether a first line that is no row of a table is likelier to be the list's title than a word. */
function looksLikeTitle([first, next, ...rest]: readonly Line[], look: Look, usual: Look): boolean {
  if (look.hasMarker || !next) return false;
  if (/^(spellings|vocabulary|homework):?$/i.test(first.text)) return true;
  // Among words with clues, it is a word whose clue is yet to be typed.
  if (look.endsInColon) return !usual.endsInColon && (next.followsBlank || !next.tail || next.marker !== '');
  if (rest.length === 0 && splitFields(next.text).length < 3) return false;
  // A selection that starts at the first word misses its number.
  if (most([next, ...rest], ({ marker }) => marker)) return parseInt(next.marker) !== 2;
  if (look.hasClue || wordsOf(first).length > 1) return false;
  if (next.followsBlank && !rest.some((line) => line.followsBlank)) return true;
  const haveMore = [next, ...rest].every(({ text, tail }) => tail || /[,;]|\)$/.test(text));
  return look.isPhrase && (haveMore || (wordCount(first.text) > 2 && !usual.isPhrase));
}

/** A line that is unlike its neighbours is in doubt. It is probably a word all the same, unless it is a sentence. */
function guessByLook(line: Line, above: Line | undefined, look: Look, usual: Look): Guess {
  const { text, head, tail } = line;
  const wasWrapped =
    above?.tail && above.text.length >= MIN_WRAPPED_LENGTH && !/[.!?]["”’')]*$/.test(above.text);
  if (wasWrapped && !look.hasMarker && !tail && (wordCount(text) > 5 || /[.!?]$/.test(text)))
    return { role: 'clue' };
  const uses = (sentence: string, word: string): boolean =>
    sentence.toLowerCase().includes(word.toLowerCase());
  const isBarePhrase = look.isPhrase && !look.hasClue && (!usual.isPhrase || usual.hasClue);
  const explainsAbove =
    above && (line.indent > above.indent + 1 || (isSentence(text) && uses(text, above.head)));
  if (isBarePhrase && explainsAbove) return { role: 'clue', isDoubtful: true };
  // Outside a table, a line with several cells has no columns to be read by.
  if (/\t.*\t/.test(text)) return { role: 'word', isDoubtful: true };
  if (look.hasMarker && usual.hasMarker) return { role: 'word' };
  // "Bonus:" heads the words below it, but "friend:" is a word whose clue is yet to be typed.
  if (look.endsInColon && !usual.endsInColon) {
    const heads = isWeekday(head) || (!usual.hasClue && /^\p{Lu}/u.test(head));
    return { role: heads ? 'nothing' : 'word', isDoubtful: true };
  }
  if (isBarePhrase && wordCount(text) > 4 && isSentence(text)) return { role: 'nothing', isDoubtful: true };
  const hasStrayClue = tail !== '' && look.hasClue && !usual.hasClue && !uses(tail, head);
  return { role: 'word', isDoubtful: usual.hasMarker || hasStrayClue || isBarePhrase };
}

export function guessRoles(lines: readonly Line[], shape: Shape): Guess[] {
  const { headings, doubtfulRow, rows, cluesBelow } = shape;
  const written = lines.filter((line) => !holdsNoWord(line) && !cluesBelow?.has(line));
  const body = written.filter((line) => (rows?.has(line) || !isHeading(line)) && line !== headings);
  const looks = new Map(body.map((line) => [line, lookOf(line, shape)]));
  const [markers, clues, phrases, colons] = (
    ['hasMarker', 'hasClue', 'isPhrase', 'endsInColon'] as const
  ).map((trait) => [...looks.values()].filter((look) => look[trait]).length);

  return lines.map((line, index): Guess => {
    const { text, head, tail, marker } = line;
    const isFirst = line === written[0];
    const passedOver = isFirst ? 'title' : 'nothing';
    if (cluesBelow?.has(line)) return { role: 'clue' };
    if (line === headings || holdsNoWord(line)) return { role: 'nothing', isDoubtful: line === doubtfulRow };
    if (headings && line.number < headings.number) return { role: passedOver, isDoubtful: !isFirst };
    if (headings && text === headings.text) return { role: 'nothing' };
    if (rows?.has(line) && !(isFirst && isHeading({ ...line, head: wordsOf(line)[0] ?? '' }))) {
      const hasWord = shape.read(line).length > 0;
      return { role: hasWord ? 'word' : 'nothing', isDoubtful: !hasWord || line === doubtfulRow };
    }
    const isLabel = tail && !marker && HEADING_WORDS.test(head) && isListOfWords(tail);
    if (isLabel && (splitFields(tail).length > 1 || !isFirst))
      return { role: 'label', isDoubtful: !/[,;]/.test(tail) };
    if (written.length === 1 && text) return { role: 'word' };
    const look = rows?.has(line) ? undefined : looks.get(line);
    // Among words with clues, "spelling bee: A contest" is one of them.
    if (!look && tail && !/^#|\d/.test(text) && clues * 2 > body.length)
      return { role: 'word', isDoubtful: true };
    if (!look) return { role: passedOver, isDoubtful: !isFirst && (tail !== '' || !/^#|:$|\d/.test(text)) };

    // Clues and phrases are often mixed with bare words, so a third of the other lines make them usual.
    const others = body.length - 1;
    const usual = {
      hasMarker: (markers - Number(look.hasMarker)) * 2 > Math.max(2, others),
      hasClue: others < 2 || (clues - Number(look.hasClue)) * 3 >= others,
      isPhrase: (phrases - Number(look.isPhrase)) * 3 >= others,
      endsInColon: (colons - Number(look.endsInColon)) * 2 > others,
    };
    if (isFirst && looksLikeTitle(written, look, usual)) return { role: 'title', isDoubtful: look.isPhrase };
    // A spreadsheet's one column may be headed "Word" or "Answer", but those are spelling words too.
    if (isFirst && /^\p{Lu}/u.test(text) && !marker && columnKind(head) === 'word') {
      return {
        role: /^words?$/i.test(head) && (!tail || columnKind(tail)) ? 'nothing' : 'word',
        isDoubtful: true,
      };
    }
    return guessByLook(line, lines[index - 1], look, usual);
  });
}
