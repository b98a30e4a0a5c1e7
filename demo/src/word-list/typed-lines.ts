// Reads the lines that are no rows of a table: "word: clue", or words between commas.
import type { RawEntry } from './entry.js';
import type { Line } from './lines.js';
import { quote, type Questions } from './questions.js';
import { most, splitFields, unwrap, wordCount } from './text.js';

type WordAndClue = readonly [word: string, clue?: string];

/** "said and people" ends a list of single words, but "fish and chips" among phrases is one of them. */
function splitLastAnd(words: readonly string[]): string[] {
  const others = words.slice(0, -1);
  if (others.length === 0 || others.some((word) => wordCount(word) > 1)) return [...words];
  return [...others, ...words[others.length].split(/(?:^| )(?:and|&) /).filter(Boolean)];
}

/** As in "Serenade, Sung beneath a window" and "Organ, Pipes, stops and pedals". */
function hasClueAfterComma({ fields: [, second = '', third = ''] }: Line): boolean {
  return wordCount(second) > 2 || (/^\p{Lu}/u.test(second) && /^\p{Ll}\S* \S+ /u.test(third));
}

function splitAtFirstComma({ text, fields }: Line): WordAndClue {
  const [, rest] = /^(?:"[^"]*"|\([^()]*\)|[^,;，、،])*.(.*)/.exec(text) ?? [];
  return [fields[0], unwrap(rest ?? '')];
}

/** A comma before the colon may be part of a phrase, may start the clue, or may part two words. */
function askAboutComma(line: Line, questions: Questions): string | undefined {
  const { head, text } = line;
  const parts = splitFields(head);
  const labels = {
    phrase: `One phrase, ${quote(head)}`,
    clue: `The word ${quote(parts[0])}, and then its clue`,
    words: 'Several words',
  };
  const isPhrase = parts.length === 2 && /, \p{Lu}/u.test(head);
  const guess = parts.length === 2 && /[,;](?! )|; /.test(head) ? 'clue' : isPhrase ? 'phrase' : 'words';
  return questions.ask(`comma in ${head}`, `How does ${quote(text)} start?`, labels, guess);
}

function readLine(line: Line, commaStartsClue: boolean, questions: Questions): WordAndClue[] {
  const { text, head, tail, fields } = line;
  const isQuotedPhrase = tail !== '' && /^["“]/.test(text) && !/^["“]/.test(head);
  if (isQuotedPhrase) return [[head, tail]];
  const hasComma = splitFields(head).length > 1;
  if (hasComma && (commaStartsClue || (line.date && !tail)) && fields.length > 1)
    return [splitAtFirstComma(line)];
  const reading = hasComma && tail ? askAboutComma(line, questions) : 'words';
  if (reading === 'phrase') return [[head, tail]];
  if (reading === 'clue') return [splitAtFirstComma(line)];
  const words = splitLastAnd(splitFields(head.replace(/ \/ (?![^(]*\))/g, ',')));
  return words.map((word, index) => [word, index === words.length - 1 ? tail : '']);
}

/** Gives a function that reads any one of the lines. With `areAllWords`, neither a tab nor a comma starts a clue. */
export function typedLineReader(
  lines: readonly Line[],
  areAllWords: boolean,
  questions: Questions,
): (line: Line) => RawEntry[] {
  const commaStartsClue = !areAllWords && lines.length > 1 && most(lines, hasClueAfterComma);
  return (line) => {
    const found: WordAndClue[] =
      areAllWords && /^[^:]*\t/.test(line.text)
        ? line.fields.filter((field) => !/^\d{1,3}[.)]?$/.test(field)).map((word) => [word])
        : readLine(line, commaStartsClue, questions);
    return found.map(([word, clue = ''], index) => ({
      word,
      clue,
      line: line.number,
      date: index === 0 ? line.date : undefined,
      unused: [],
    }));
  };
}
