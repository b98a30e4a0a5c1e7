// Entries that take more than one line: a clue that stands below its word, or one that a page's edge has wrapped.
import { columnKind } from 'music-grid/daily/column-names';
import { withClue, type Line } from './lines.js';
import { quote, type Questions } from './questions.js';
import { isTooLongToHide, most, wordCount } from './text.js';

/** A shorter line was ended by its author, and not by the edge of a page. */
const MIN_WRAPPED_LENGTH = 60;
const END_OF_SENTENCE = /[.!?]["”’')]*$/;

function continues(line: Line, above: Line): boolean {
  if (!above.tail || above.text.length < MIN_WRAPPED_LENGTH || line.marker || line.date) return false;
  if (END_OF_SENTENCE.test(above.text) || (line.tail && wordCount(line.head) < 4)) return false;
  return END_OF_SENTENCE.test(line.text) || wordCount(line.text) > 5;
}

/** Text that is copied from a PDF breaks a long clue into several lines. */
export function joinWrappedClues(lines: readonly Line[]): Line[] {
  const joined: Line[] = [];
  for (const line of lines) {
    const above = joined.at(-1);
    if (above && continues(line, above)) {
      joined[joined.length - 1] = withClue(above, above.head, `${above.tail} ${line.text}`);
    } else {
      joined.push(line);
    }
  }
  return joined;
}

/** "Word: Violin" and then "Clue: Four strings", twice or more, in either order. */
function readLabelledPairs(pairs: readonly Line[][]): Line[] | undefined {
  const isWord = ({ head }: Line): boolean => columnKind(head) === 'word';
  const isClue = ({ head }: Line): boolean => ['clue', 'sentence'].includes(columnKind(head) ?? '');
  const lines = pairs.flatMap((pair) => {
    const [word, clue] = [pair.find(isWord), pair.find(isClue)];
    return word && clue ? withClue(pair[0], word.tail, clue.tail) : [];
  });
  return lines.length === pairs.length ? lines : undefined;
}

/** A glossary that is copied from a web page has each clue on the line below its word. */
function readPlainPairs(pairs: readonly Line[][], questions: Questions): Line[] | undefined {
  const isWord = ({ text, tail, fields }: Line): boolean =>
    wordCount(text) < 4 && !tail && fields.length < 2 && !/ \([^()]{7,}\)$/.test(text);
  const isNextItem = (word: Line, below: Line): boolean =>
    /\d/.test(below.marker) || (below.marker !== '' && below.marker === word.marker);
  const mayBePairs =
    pairs.every(([word, clue]) => isWord(word) && !clue.date && !isNextItem(word, clue)) &&
    most(pairs, ([word, clue]) => !clue.tail && wordCount(clue.text) > wordCount(word.text));
  if (!mayBePairs) return undefined;
  const [[firstWord, firstClue]] = pairs;
  const labels = { clue: `The clue of ${quote(firstWord.text)}`, word: 'A word or phrase of its own' };
  // Phrases may fall on every other line by chance, but a puzzle can hide each of them.
  const areSentences =
    pairs.filter(([, { text }]) => isTooLongToHide(text) || /\.$/.test(text)).length * 3 >= pairs.length;
  if (!areSentences && !most(pairs, ([, clue]) => wordCount(clue.text) > 2)) return undefined;
  const guess = areSentences ? 'clue' : 'word';
  const answer = questions.ask('line-below', `What is the line ${quote(firstClue.text)}?`, labels, guess);
  return answer === 'clue' ? pairs.map(([word, clue]) => withClue(word, word.text, clue.text)) : undefined;
}

/** If every word has its clue on a line of its own, each pair becomes one line. An odd first line may be a title. */
export function joinLinePairs(lines: readonly Line[], questions: Questions): readonly Line[] {
  const above = lines.slice(0, lines.length % 2);
  const pairs = Array.from({ length: lines.length >> 1 }, (_, index) =>
    lines.slice(above.length + 2 * index, above.length + 2 * index + 2),
  );
  const joined = pairs.length > 1 && (readLabelledPairs(pairs) ?? readPlainPairs(pairs, questions));
  return joined ? [...above, ...joined] : lines;
}
