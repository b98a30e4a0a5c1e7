// What the columns of a table hold, where no heading says: words, clues, or just more words.
import { isWeekday } from './dates.js';
import type { Line } from './lines.js';
import { quote, type Questions } from './questions.js';
import { isSentence, most, splitFields, wordCount } from './text.js';

export interface Column {
  readonly index: number;
  /** Without the empty ones. */
  readonly cells: readonly string[];
  /** The most words that a cell has between two commas, on average. */
  readonly length: number;
  /** False of a column such as "easy, hard, easy", which holds neither words nor clues. */
  readonly isVaried: boolean;
}

const LABEL = /^((easy|medium|hard|n|v|adj|adv|noun|verb|adjective|adverb)\.?|\/.+\/|\[.+\])$/i;

export function columnsOf(rows: readonly string[][]): Column[] {
  const width = rows.reduce((widest, { length }) => Math.max(widest, length), 0);
  const lengthOf = (cell: string): number => Math.max(1, ...splitFields(cell.split(' (')[0]).map(wordCount));
  return [...Array(width).keys()].flatMap((index) => {
    const cells = rows.map((row) => row[index]).filter(Boolean);
    const length = cells.reduce((sum, cell) => sum + lengthOf(cell), 0) / cells.length;
    const isLabels = cells.every((cell) => LABEL.test(cell) || isWeekday(cell));
    const isVaried = !isLabels && new Set(cells).size > cells.length * 0.7;
    return cells.length > 0 ? { index, cells, length, isVaried } : [];
  });
}

/** The columns that may hold the words, the likeliest first. Of two, it may be the longer: "ice cream", "dessert". */
function wordColumns(texts: readonly Column[]): Column[] {
  const varied = texts.filter(({ isVaried }) => isVaried || texts.length < 3);
  const shortest = Math.min(...varied.map(({ length }) => length));
  const short = varied.filter(({ length }) => length <= shortest + (texts.length < 3 ? 1 : 0.7));
  return short.length > 0 ? short : [...texts];
}

function clueColumn(texts: readonly Column[]): Column | undefined {
  return texts.toSorted((one, other) => +other.isVaried - +one.isVaried || other.length - one.length)[0];
}

/** Whether each row is one word and what goes with it, and not just several words. */
export function hasClues(lines: readonly Line[], texts: readonly Column[], questions: Questions): boolean {
  const [word] = wordColumns(texts);
  const clue = clueColumn(texts.filter((column) => column !== word));
  // People type a space after a comma or a semicolon, and spreadsheets do not.
  const isTyped = most(lines, ({ text }) => /^[^\t,;]*[,;] /.test(text));
  const widths = lines.map(({ text }) => splitFields(text).length);
  if (lines.length === 1 && (isTyped || widths[0] > 2)) return false;
  if (!clue) return word !== undefined && !isTyped;

  const areLonger = clue.cells.length * 2 > lines.length && clue.length >= word.length + 0.75;
  if (areLonger && most(clue.cells, (cell) => (isTyped ? isSentence(cell) : wordCount(cell) > 1)))
    return true;
  const isEven = widths.every((width) => width === (isTyped ? 2 : widths[0]));
  if (!areLonger && !isEven && (isTyped || texts.length > 2)) return false;
  const isLikely = isTyped
    ? areLonger && most(clue.cells, (cell) => /^\p{Lu}/u.test(cell) || wordCount(splitFields(cell)[0]) > 2)
    : texts.some(({ isVaried }) => !isVaried) || (texts.length === 2 && /^[^,]*[\t;]/.test(lines[0].text));
  const labels = { clue: 'A word and its clue', words: 'Several words' };
  const question = `What is a row such as ${quote(lines[0].text)}?`;
  return questions.ask('row', question, labels, isLikely ? 'clue' : 'words') === 'clue';
}

function askForColumn(id: string, columns: readonly Column[], guess: Column, questions: Questions): number {
  const labels = Object.fromEntries(
    columns.map(({ index, cells }) => [index, `The one with ${quote(cells[0])}`]),
  );
  return Number(questions.ask(`column-of-${id}`, `Which column has the ${id}?`, labels, `${guess.index}`));
}

/** The place of the words in a row, or -1. It is beyond doubt if they come first and have no rival. */
export function placeWords(texts: readonly Column[], questions: Questions): number {
  const [guess, rival] = wordColumns(texts);
  const isSure = guess === texts[0] && (!rival || (texts.length < 3 && guess.length < 2));
  return isSure ? (guess?.index ?? -1) : askForColumn('words', texts, guess, questions);
}

/** The place of the clues in a row, or -1. `texts` are without the words. */
export function placeClues(texts: readonly Column[], questions: Questions): number {
  const guess = clueColumn(texts);
  const isSure =
    texts.length < 2 || texts.filter(({ isVaried, length }) => isVaried && length > 1.5).length === 1;
  return isSure || !guess ? (guess?.index ?? -1) : askForColumn('clues', texts, guess, questions);
}
