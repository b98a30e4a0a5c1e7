// Rows without headings may hold a word and its clue each, or nothing but words.
import { quote, type Questions } from '../questions.js';
import { most, wordCount, type Delimiter } from '../text.js';
import { filled, type Rows } from './cells.js';
import { averageWords, columnsOf, holdsDates, holdsSentences, holdsText, isCategory } from './columns.js';

/**
 * Whether each row is one word and what goes with it. Where the rows do not show that, the author is asked.
 * Undefined means that the lines are no table after all.
 */
export function hasClues(rows: Rows, delimiter: Delimiter, questions: Questions): boolean | undefined {
  const lines = [...rows.keys()];
  const columns = columnsOf([...rows.values()]);
  const texts = columns.filter(holdsText);
  const isOneRow = lines.length === 1;
  const isTabbed = delimiter === '\t';
  // People type a space after a comma or a semicolon, and spreadsheets do not.
  const isTyped = !isTabbed && most(lines, ({ row }) => /^[,;]?[^,;]*[,;] /.test(row));
  // Among the words of one line, "4 July" is a word too.
  const hasDates = columns.some(holdsDates) && !(isOneRow && !/20\d\d/.test(lines[0].row));
  const noTable = isTabbed ? false : undefined;
  if (texts.length < 2)
    return (columns.length > 1 && !isTyped && (isTabbed || !isOneRow || hasDates)) || noTable;
  if (hasDates || lines.some(({ date }) => date)) return true;

  const isPair = texts.length === 2;
  if (!isPair && ((isTyped && delimiter === ',') || (isOneRow && texts.length > 3))) return noTable;
  // "because, said and people." ends like a sentence, but is a list.
  if (isOneRow && isTyped && /[,;] \S+ (and|&) \S+$/.test(lines[0].row)) return noTable;
  const full = texts.filter(({ cells }) => cells.length * 2 > lines.length);
  if (full.some(holdsSentences)) return true;
  // Single words beside a column of phrases, as in "Geige;Vier Saiten".
  const standsOut =
    texts.some((column) => averageWords(column) < 1.5) &&
    full.some(({ cells }) => most(cells, (cell) => wordCount(cell) > 1));
  if (standsOut && !isOneRow && !isTyped) return true;

  const isRagged = new Set([...rows.values()].map((cells) => cells.length)).size > 1;
  if ((isRagged || isOneRow) && !isPair && !(isTabbed && standsOut)) return noTable;
  if (isOneRow && isTyped) return noTable;

  const [, { cells: seconds }] = texts;
  const haveCapitals = most(seconds, (cell) => /^\p{Lu}\S* /u.test(cell));
  const areLong = !isOneRow && most(seconds, (cell) => wordCount(cell) > 2);
  const hasOtherColumns = columns.length > texts.length || texts.some(isCategory);
  const looksLikeClues =
    (isPair && areLong) ||
    (isTyped
      ? standsOut && haveCapitals
      : hasOtherColumns || (isPair && delimiter !== ',') || (isTabbed && standsOut));
  const labels = { clue: 'A word and its clue', words: 'Several words' };
  const example = quote(filled([...rows.values()][0]).join(', '));
  const guess = looksLikeClues ? 'clue' : 'words';
  return questions.ask('row', `What is a row such as ${example}?`, labels, guess) === 'clue';
}
