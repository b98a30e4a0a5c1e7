// Finds the row that names a table's columns.
import { columnKind } from 'music-grid/daily/column-names';
import { isDate } from '../dates.js';
import type { Line } from '../lines.js';
import { quote, type Questions } from '../questions.js';
import { wordCount } from '../text.js';
import { cellsOf, delimiterOf, filled, type Rows } from './cells.js';

/** A title and a few lines of notes may stand above the headings. */
const MAX_LINES_ABOVE_HEADINGS = 4;
/** The languages that most often head the columns of a vocabulary list. */
const LANGUAGE =
  /^(english|englisch|anglais|inglés|german|deutsch|french|français|französisch|spanish|español|spanisch|italiano?|latin|latein|arabic|chinese|japanese)( |$)/i;

/** What flashcard programs and spreadsheets call a column that nobody has named. */
const DEFAULT_NAME = /^(Front|Back|(Face|Side|Column|Field) ?\d)$/;
const HEADINGS_OR_WORD = { headings: 'The headings of the columns', word: 'A word of the list' };

/** Whether a line can only be a row of headings, such as "Answer,Clue". */
export function isHeadingsRow(line: Line): boolean {
  const delimiter = delimiterOf(line);
  const names = filled(cellsOf(line, delimiter));
  const kinds = names.map(columnKind);
  if (!kinds.includes('word') || names.some((name) => wordCount(name) > 4)) return false;
  // "answer, question, number" may be spelling words. Headings have capitals, or no space after their commas.
  const isTyped = !delimiter || /^[^\t;]*, /.test(line.row);
  if (!isTyped) {
    const hasCapitals = names.every((name) => !/^\p{Ll}/u.test(name));
    return kinds.includes('clue') || (hasCapitals && kinds.some((kind) => kind && kind !== 'word'));
  }
  const startsWithWord = /^(\W|no|number)*words?\b/i.test(line.text);
  return names.length < 6 && (kinds.includes('clue') || (startsWithWord && kinds.includes('sentence')));
}

/** The row of headings, if there is no doubt of it. */
export function findHeadings(lines: readonly Line[]): Line | undefined {
  const index = lines.slice(0, MAX_LINES_ABOVE_HEADINGS + 1).findIndex(isHeadingsRow);
  if (index < 0 || index === lines.length - 1) return undefined;
  const delimiter = delimiterOf(lines[index]);
  const widthOf = (line: Line): number =>
    delimiterOf(line) === delimiter ? filled(cellsOf(line, delimiter)).length : 1;
  // Above real headings there is no row like those below. A title may have a second cell, but not all of them.
  const isRow = (line: Line, at: number): boolean =>
    widthOf(line) > (at === 0 ? Math.max(2, widthOf(lines[index]) - 1) : 1);
  return lines.slice(0, index).some(isRow) ? undefined : lines[index];
}

/** As in "Spanish, German" and "Front, Back". */
function namesSides(cells: readonly string[]): boolean {
  return cells.filter((cell) => LANGUAGE.test(cell) || DEFAULT_NAME.test(cell)).length > 1;
}

/** A spreadsheet's one column may be headed "Word" or "Answer", but those are spelling words too. */
export function askAboutLoneHeading(
  [first, ...rest]: readonly Line[],
  questions: Questions,
): Line | undefined {
  if (rest.length === 0 || first.marker || !/^\p{Lu}\p{L}+$/u.test(first.text)) return undefined;
  if (columnKind(first.text) !== 'word' || /^(spellings|vocabulary)$/i.test(first.text)) return undefined;
  const labels = { ...HEADINGS_OR_WORD, headings: 'A heading' };
  const guess = /^words?$/i.test(first.text) ? 'headings' : 'word';
  const answer = questions.ask('headings', `What is the first line, ${quote(first.text)}?`, labels, guess);
  return answer === 'headings' ? first : undefined;
}

/** A first row with a known name, or with a single word above a column of phrases or numbers, may be headings too. */
export function askAboutHeadings(rows: Rows, questions: Questions): Line | undefined {
  const [[first, names], ...others] = rows;
  const isData = first.marker || first.date || names.some((name) => wordCount(name) > 3 || isDate(name));
  if (isData || others.length === 0) return undefined;

  const kinds = filled(names).map(columnKind);
  const hasKnownName = kinds.includes('clue') || names.some((name) => /^words?$/i.test(name));
  const standsOut = names.some(
    (name, index) =>
      /^[^\s\d]+$/.test(name) && others.every(([, cells]) => /[\s\d]/.test(cells[index] ?? '')),
  );
  const areHeadings =
    // A list whose words are the names of languages has more such rows.
    (namesSides(names) && !namesSides(others[0][1])) ||
    // In small letters, "answer, reply" is more likely a word and its clue.
    (standsOut && (hasKnownName || (kinds.some(Boolean) && /^\p{Lu}/u.test(first.text)))) ||
    (hasKnownName && kinds.every(Boolean));
  if (!areHeadings && !hasKnownName && !(standsOut && others.length > 2)) return undefined;

  const text = `What is the first row, ${quote(filled(names).join(', '))}?`;
  const answer = questions.ask('headings', text, HEADINGS_OR_WORD, areHeadings ? 'headings' : 'word');
  return answer === 'headings' ? first : undefined;
}
