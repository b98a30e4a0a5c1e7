// The shape of a list that was typed: words between commas, "word: clue", a word and a sentence, or clues below words.
import { MAX_LETTERS } from 'music-grid/engine/board/word';
import { wordsOf, type Line } from './lines.js';
import { quote, type Questions } from './questions.js';
import { isSentence, isTooLongToHide, lettersOf, most, splitFields, unwrap, wordCount } from './text.js';

/** A word as its line gives it. It may still have brackets or a slash, and its date is as it was written. */
export interface Reading {
  readonly word: string;
  readonly clue: string;
  readonly date?: string;
  /** What else its line holds, such as a third column. */
  readonly unused: readonly string[];
}

/** The way in which most lines of a list are written, and so the way to read each. */
export interface Shape {
  /** The words of a line that holds words. */
  read(line: Line): Reading[];
  /** The lines that are rows of a table, other than those that hold just a word. */
  readonly rows?: ReadonlySet<Line>;
  readonly headings?: Line;
  /** A first row that may be headings or a word. */
  readonly doubtfulRow?: Line;
  /** The lines that are clues for the word above them. */
  readonly cluesBelow?: ReadonlySet<Line>;
}

const SMALL_WORD =
  /^(a|an|the|to|of|in|on|is|are|has|with|for|that|and|or|you|it|der|die|das|ein|eine|le|la|les|un|une|el|de)$/i;
/** A word or a short phrase, and then a sentence that starts with a capital. */
const BEFORE_CAPITAL =
  /^(\p{Lu}{2,}(?: \p{Lu}{2,})+|[^\s,;]+?(?: \p{Ll}+){0,2}?)\.? (["“‘]?\p{Lu}\S* (?:.*[.!?]["”’]?|(?:.* )?\p{Ll}\S*))$/u;
const BEFORE_SPACE = /^([^\s,;]+?)\.? (.+)$/;
const BEFORE_COMMA = /^("[^"]*"|(?:\([^()]*\)|[^,;，、،])*)[,;，、،](.*)$/;

function reading(word: string, clue = ''): Reading {
  return { word: unwrap(word), clue: unwrap(clue), unused: [] };
}

/** The word and the clue that the pattern's two groups give, if it matches. */
function splitBy(pattern: RegExp, { text }: Line): Reading[] | undefined {
  const [, word, clue] = pattern.exec(text) ?? [];
  return word ? [reading(word, clue)] : undefined;
}

/** "said and people" ends a list of single words, but "fish and chips" among phrases is one of them. */
export function readWords(head: string, clue = ''): Reading[] {
  const words = wordsOf({ head });
  if (words.length > 1 && words.slice(0, -1).every((word) => wordCount(word) === 1)) {
    words.push(...(words.pop() as string).split(/(?:^| )(?:and|&) /).filter(Boolean));
  }
  return words.map((word, index) => reading(word, index === words.length - 1 ? clue : ''));
}

/** Reads "word: clue", or words between commas. A comma before the colon may mean three things, so that is asked. */
export function readTypedLine(line: Line, questions: Questions): Reading[] {
  const { text, head, tail, date } = line;
  if (date && !tail) return splitBy(BEFORE_COMMA, line) ?? readWords(head);
  const parts = splitFields(head);
  if (!tail || parts.length < 2) return readWords(head, tail);
  const labels = {
    phrase: `One phrase, ${quote(head)}`,
    clue: `The word ${quote(parts[0])}, and then its clue`,
    words: 'Several words',
  };
  const guess =
    parts.length > 2
      ? 'words'
      : /[,;](?! )|; /.test(head)
        ? 'clue'
        : /, \p{Lu}/u.test(head) || /^["“]/.test(text)
          ? 'phrase'
          : 'words';
  const answer = questions.ask(`comma in ${head}`, `How does ${quote(text)} start?`, labels, guess);
  if (answer === 'phrase') return [reading(head, tail)];
  return (answer === 'clue' && splitBy(BEFORE_COMMA, line)) || readWords(head, tail);
}

/** Where most lines have nothing but spaces in them, each is a word and its clue, a phrase, or a run of words. */
function askAboutSpaces(lines: readonly Line[], questions: Questions): string | undefined {
  const long = lines
    .filter(({ text, tail }) => !tail && /^([^\s,;(]+ ){2}[^(]/.test(text))
    .map(({ text }) => text);
  if (long.length * 2 < Math.max(1, lines.length)) return undefined;
  const hasSmallWords = (text: string): boolean => text.split(' ').some((word) => SMALL_WORD.test(word));
  // The capitals of "The Wind in the Willows" start no sentence.
  const hasClue = (text: string): boolean =>
    !SMALL_WORD.test(text.split(' ')[0]) &&
    (BEFORE_CAPITAL.test(text) || (long.length > 1 && isTooLongToHide(text) && hasSmallWords(text)));
  const isRun = (text: string): boolean => !/[,;]/.test(text) && lettersOf(text).length > MAX_LETTERS;
  const guess =
    long.filter(hasClue).length * 2 >= long.length ? 'clue' : most(long, isRun) ? 'words' : 'phrase';
  if (guess === 'phrase' && lines.length === 1) return undefined;
  const labels = { clue: 'A word and its clue', phrase: 'One phrase', words: 'Several words' };
  return questions.ask('spaces', `What is a line such as ${quote(long[0])}?`, labels, guess);
}

/** The lines that stand below their words as clues: indented, or every second one as in a glossary. */
function findCluesBelow(lines: readonly Line[], questions: Questions): Line[] {
  const indented = lines.filter(
    ({ indent }, at) => indent > Math.max(lines[at - 1]?.indent, lines[at + 1]?.indent ?? 0) + 1,
  );
  if (indented.length > 1 && most(indented, ({ text, marker }) => marker || wordCount(text) > 1))
    return indented;

  const pairs = lines.flatMap((line, at) =>
    at > 0 && (lines.length - at) % 2 ? [[lines[at - 1], line]] : [],
  );
  const isPair = ([word, clue]: Line[]): boolean =>
    !word.tail &&
    wordCount(word.text) < 4 &&
    !/[,;(]/.test(word.text) &&
    !clue.date &&
    !/\d/.test(clue.marker) &&
    !(clue.marker && clue.marker === word.marker);
  const isLonger = ([word, clue]: Line[]): boolean =>
    !clue.tail && wordCount(clue.text) > wordCount(word.text);
  if (pairs.length < 2 || !pairs.every(isPair) || !most(pairs, isLonger)) return [];
  // Phrases may fall on every other line by chance, but a puzzle can hide each of them.
  const clues = pairs.map(([, clue]) => clue);
  const guess = clues.filter(({ text }) => isSentence(text)).length * 3 >= clues.length ? 'clue' : 'word';
  const labels = { clue: `The clue of ${quote(pairs[0][0].text)}`, word: 'A word or phrase of its own' };
  return questions.ask('line-below', `What is the line ${quote(clues[0].text)}?`, labels, guess) === 'clue'
    ? clues
    : [];
}

/** `lines` are without the list's headings. */
export function findTypedShape(lines: readonly Line[], questions: Questions): Shape {
  const cluesBelow = new Set(findCluesBelow(lines, questions));
  const spaces = askAboutSpaces(
    lines.filter((line) => !cluesBelow.has(line)),
    questions,
  );
  const read = (line: Line): Reading[] => {
    if (spaces === 'words' && !line.tail) return readWords(line.text.replaceAll(' ', ','));
    const split =
      spaces === 'clue' && !line.tail && (splitBy(BEFORE_CAPITAL, line) ?? splitBy(BEFORE_SPACE, line));
    return split || readTypedLine(line, questions);
  };
  return { cluesBelow, read };
}
