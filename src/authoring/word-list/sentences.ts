// Lines with nothing but spaces in them: a word and its sentence, a phrase, or a run of words.
import { NOTE } from './entry.js';
import { HEADING_WORDS } from './headings.js';
import { withText, type Line } from './lines.js';
import { quote, type Questions } from './questions.js';
import { isTooLongToHide, lettersOf, most, wordCount } from './text.js';
import { MAX_LETTERS } from '../../engine/board/word.js';

const SMALL_WORD =
  /^(a|an|the|to|of|in|on|is|are|has|with|for|that|and|or|you|it|der|die|das|ein|eine|le|la|les|un|une|el|de)$/i;
/** A word or a short phrase, and then a sentence that starts with a capital. */
const BEFORE_CAPITAL = /^([^\s,;]+?(?: \p{Ll}+){0,2}?)\.? (["“‘]?\p{Lu}\S* .+)$/u;
const BEFORE_SPACE = /^([^\s,;]+?)\.? (.+)$/;
const AFTER_NOTE = new RegExp(`^([^,;():\\t]+${NOTE}) (?![-–—:=])(.+)$`);

/** As in "said She said hello." The capitals of "The Wind in the Willows" start no sentence. */
function hasSentence(text: string): boolean {
  const [, word, sentence] = BEFORE_CAPITAL.exec(text) ?? [];
  if (!word || word.split(' ').some((part) => SMALL_WORD.test(part))) return false;
  const endsAsSentence = /[.!?]["”’]?$| \p{Ll}\S*$/u.test(sentence);
  // "Please tell Mum about it." is one sentence, while "ice cream It is cold." is a phrase and its clue.
  return (
    endsAsSentence &&
    (wordCount(word) === 1 || /^\p{Ll}/u.test(word) || sentence.toLowerCase().includes(word.toLowerCase()))
  );
}

/** As in "abate to become less strong": too long for a phrase, and with the small words that a run of words lacks. */
function hasDefinition({ text, fields }: Line): boolean {
  const [first, ...others] = text.toLowerCase().split(/[\s.,]+/);
  if (others.includes(first) && others.length > 2 && !SMALL_WORD.test(first) && /[.!?]$/.test(text))
    return true;
  const smallWords = others.filter((word) => SMALL_WORD.test(word)).length;
  return (
    isTooLongToHide(text) &&
    fields.length < 3 &&
    !SMALL_WORD.test(first) &&
    smallWords > 0 &&
    smallWords <= others.length * 0.6
  );
}

function isRunOfWords({ text, fields }: Line): boolean {
  return fields.length === 1 && wordCount(text) > 3 && lettersOf(text).length > MAX_LETTERS;
}

function withClue(line: Line, pattern: RegExp): Line {
  const [, word, clue] = pattern.exec(line.text) ?? [];
  return word ? { ...withText(line, `${word}: ${clue}`), head: word, tail: clue } : line;
}

/** Puts in the colons or commas that the author left out, so that the lines read like any others. */
export function punctuate(written: readonly Line[], questions: Questions): Line[] {
  const lines = written.map((line) => withClue(line, AFTER_NOTE));
  const isSpaced = ({ head, tail, text }: Line): boolean =>
    BEFORE_SPACE.test(head) &&
    !/^#|^[^(]+\([^()]+\)$/.test(text) &&
    (!tail || (hasSentence(text) && wordCount(head) > 3));
  const isTitle = (line: Line): boolean =>
    HEADING_WORDS.test(line.text) && wordCount(line.text) < 6 && !line.marker && !hasSentence(line.text);
  const body = lines.filter((line) => line.text && !isTitle(line));
  const spaced = body.filter(isSpaced);
  const long = spaced.filter(({ fields }) => wordCount(fields[0] ?? '') > (body.length > 1 ? 1 : 3));
  if (long.length * 2 <= body.length) return lines;

  const haveSentences = most(long, ({ text }) => hasSentence(text));
  const haveDefinitions = long.length > 1 && long.filter(hasDefinition).length * 2 >= long.length;
  const areRuns =
    body.every(({ tail }) => !tail) && body.slice(0, Math.max(1, body.length - 1)).every(isRunOfWords);
  const guess = haveSentences || haveDefinitions ? 'clue' : areRuns ? 'words' : 'phrase';
  const mayBeOther =
    body.length > 1 && most(long, ({ text, fields }) => fields.length === 1 && wordCount(text) > 2);
  if (guess === 'phrase' && !mayBeOther) return lines;

  const labels = { clue: 'A word and its clue', phrase: 'One phrase', words: 'Several words' };
  const answer = questions.ask('spaces', `What is a line such as ${quote(long[0].text)}?`, labels, guess);
  const toChange = new Set(spaced);
  return lines.map((line) => {
    if (!toChange.has(line) || answer === 'phrase') return line;
    if (answer === 'words') return withText(line, line.text.replaceAll(' ', ', '));
    if (hasSentence(line.text)) return withClue(line, BEFORE_CAPITAL);
    // Among sentences with capitals, a line without one is a phrase or an instruction.
    return haveSentences && !/^\S+ \p{Lu}/u.test(line.text) ? line : withClue(line, BEFORE_SPACE);
  });
}
