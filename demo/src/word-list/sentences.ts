// Lines with nothing but spaces in them: a word and its sentence, a phrase, or a run of words.
import { MAX_LETTERS } from 'music-grid/engine/board/word';
import { withClue, withText, type Line } from './lines.js';
import { quote, type Questions } from './questions.js';
import { isTooLongToHide, lettersOf, most, wordCount } from './text.js';
import { HEADING_WORDS } from './titles.js';
import { NOTE } from './word-forms.js';

const SMALL_WORD =
  /^(a|an|the|to|of|in|on|is|are|has|with|for|that|and|or|you|it|der|die|das|ein|eine|le|la|les|un|une|el|de)$/i;
/** A word or a short phrase, and then a sentence that starts with a capital. */
const BEFORE_CAPITAL =
  /^(\p{Lu}{2,}(?: \p{Lu}{2,})+(?= .*\p{Ll})|[^\s,;]+?(?: \p{Ll}+){0,2}?)\.? (["'“‘]?\p{Lu}\S* .+)$/u;
const BEFORE_SPACE = /^([^\s,;]+?)\.? (.+)$/;
/** As in "New York, The city that never sleeps", where the comma starts the clue. */
const PHRASE_AND_SENTENCE = /^(?:[^\s,]+ ){0,2}[^\s,]+, \p{Lu}\S* \S+ /u;
/** As in "abate (v.) to lessen". */
const AFTER_NOTE = new RegExp(`^([^,;():\\t]+${NOTE})(?: (?![-–—:=])|(?=\\p{L}))(.+)$`, 'u');
/** As in "ice cream 冰淇淋": a word in Latin letters, and its translation in another script. */
const BEFORE_OTHER_SCRIPT = /^([\p{sc=Latin}'’ -]{2,}\p{sc=Latin}) ((?!\p{sc=Latin})\p{L}.*)$/u;

/** As in "said She said hello." The capitals of "The Wind in the Willows" start no sentence. */
function hasSentence(text: string): boolean {
  const [, word, sentence] = BEFORE_CAPITAL.exec(text) ?? [];
  if (!word || word.split(' ').some((part) => SMALL_WORD.test(part))) return false;
  const endsAsSentence = /[.!?]["”’]?$| \p{Ll}\S*$/u.test(sentence);
  // "Please tell Mum about it." is one sentence, while "ice cream It is cold." is a phrase and its clue.
  return (
    endsAsSentence &&
    (wordCount(word) === 1 ||
      /^\p{Ll}|^\P{Ll}+$/u.test(word) ||
      sentence.toLowerCase().includes(word.toLowerCase()))
  );
}

/** As in "abate to become less strong": too long for a phrase, and with the small words that a run of words lacks. */
function hasDefinition({ text, fields }: Line): boolean {
  const [first, ...others] = text.toLowerCase().split(/[\s.,]+/);
  if (SMALL_WORD.test(first)) return false;
  const usesItsWord = others.includes(first) && others.length > 2 && /[.!?]$/.test(text);
  if (usesItsWord || (others.length > 2 && /^(is|has|means)$/.test(others[0]))) return true;
  const smallWords = others.filter((word) => SMALL_WORD.test(word)).length;
  return isTooLongToHide(text) && fields.length < 3 && smallWords > 0 && smallWords <= others.length * 0.6;
}

function isRunOfWords({ text, fields }: Line): boolean {
  return fields.length === 1 && wordCount(text) > 3 && lettersOf(text).length > MAX_LETTERS;
}

/** The line with the word and the clue that the pattern's two groups give, if it matches. */
function splitBy(line: Line, pattern: RegExp): Line {
  const [, word, clue] = pattern.exec(line.text) ?? [];
  return word ? withClue(line, word, clue) : line;
}

/** Finds a clue whose start needs no mark, since it follows a dictionary's note or is in another script. */
export function splitUnmarkedClue(line: Line): Line {
  return splitBy(splitBy(line, AFTER_NOTE), BEFORE_OTHER_SCRIPT);
}

/** Puts in the colons or commas that the author left out, so that the lines read like any others. */
export function punctuate(lines: readonly Line[], questions: Questions): readonly Line[] {
  const isSpaced = ({ head, tail, text }: Line): boolean =>
    !PHRASE_AND_SENTENCE.test(text) &&
    BEFORE_SPACE.test(head) &&
    !/^#|^[^(]+\([^()]+\)$/.test(text) &&
    (!tail || (hasSentence(text) && wordCount(head) > 3));
  const isTitle = (line: Line): boolean =>
    HEADING_WORDS.test(line.text) && wordCount(line.text) < 6 && !line.marker && !hasSentence(line.text);
  const body = lines.filter((line) => line.text && !isTitle(line));
  const spaced = body.filter(isSpaced);
  // A few words may be a phrase, all the more so on a list's only line or before a comma.
  const long = spaced.filter(
    ({ fields }) => wordCount(fields[0] ?? '') > (body.length === 1 ? 3 : Math.min(fields.length, 2)),
  );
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
    if (hasSentence(line.text)) return splitBy(line, BEFORE_CAPITAL);
    // Among sentences with capitals, a line without one is a phrase or an instruction.
    return haveSentences && !/^\S+ \p{Lu}/u.test(line.text) ? line : splitBy(line, BEFORE_SPACE);
  });
}
