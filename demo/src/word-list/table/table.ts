// Finds out whether a list is a table, and reads its rows.
import { columnKind } from 'music-grid/daily/column-names';
import type { RawEntry } from '../entry.js';
import type { Line } from '../lines.js';
import type { Questions } from '../questions.js';
import type { Delimiter } from '../text.js';
import { cellsOf, delimiterOf, filled, type Rows } from './cells.js';
import { chooseColumns, columnsOf, type ColumnPlaces } from './columns.js';
import { hasClues } from './has-clues.js';
import { askAboutHeadings, findHeadings, isHeadingsRow } from './headings.js';

export interface Table extends ColumnPlaces {
  /** The row of headings, if there is one. */
  readonly headings?: Line;
  readonly rows: Rows;
}

function tableWithHeadings(
  lines: readonly Line[],
  headings: Line,
  wantsDates: boolean,
  questions: Questions,
): Table | undefined {
  const delimiter = delimiterOf(headings);
  const names = cellsOf(headings, delimiter);
  const kinds = names.map(columnKind);
  const rows = new Map<Line, string[]>();
  for (const line of lines.slice(lines.indexOf(headings) + 1)) {
    if (isHeadingsRow(line) || !(delimiter ? line.row.includes(delimiter) : line.tail)) continue;
    const cells = cellsOf(line, delimiter);
    // The number at the start of a line was taken off it, but here it is the first cell.
    const startsWithCell = line.marker && !['word', 'clue', 'sentence'].includes(kinds[0] ?? '');
    if (startsWithCell && !(kinds[0] === 'date' && line.date))
      cells.unshift(names[0] && kinds[0] !== 'date' ? line.marker.replace(/[\s,;]+$/, '') : '');
    // A clue in the last column may have been typed with commas and without quotes.
    if (delimiter !== '\t' && ['clue', 'sentence'].includes(kinds.at(-1) ?? '')) {
      cells.push(filled(cells.splice(names.length - 1)).join(`${delimiter} `));
    }
    rows.set(line, cells);
  }
  const columns = chooseColumns(rows, kinds, wantsDates, questions);
  return columns && { ...columns, headings, rows };
}

/** The rows with the delimiter that at least half of the lines have. */
function findRows(lines: readonly Line[]): { delimiter: Delimiter; rows: Rows } | undefined {
  const delimiters = lines.map(delimiterOf);
  const delimiter = (['\t', ';', ','] as const).find(
    (each) => delimiters.filter((other) => other === each).length * 2 >= Math.max(1, lines.length),
  );
  if (!delimiter) return undefined;
  const rows = lines.filter((_, index) => delimiters[index] === delimiter);
  return { delimiter, rows: new Map(rows.map((line) => [line, cellsOf(line, delimiter)])) };
}

/** Tabs that were typed to line the clues up leave empty cells that are no columns: no row fills them all. */
function withoutPadding(rows: Rows): Rows {
  const all = [...rows.values()];
  const width = columnsOf(all).length;
  if (all.some((cells) => filled(cells).length === width)) return rows;
  return new Map([...rows].map(([line, cells]) => [line, filled(cells)]));
}

/** The table that the lines make; 'words' for one whose every cell is a word; undefined if they make none. */
export function findTable(
  lines: readonly Line[],
  wantsDates: boolean,
  questions: Questions,
): Table | 'words' | undefined {
  const certain = findHeadings(lines);
  if (certain) return tableWithHeadings(lines, certain, wantsDates, questions);
  const found = findRows(lines);
  if (!found) return undefined;
  const headings = askAboutHeadings(found.rows, questions);
  if (headings) return tableWithHeadings(lines, headings, wantsDates, questions);

  const rows = withoutPadding(found.rows);
  const withClues = hasClues(rows, found.delimiter, questions);
  if (!withClues) return withClues === false ? 'words' : undefined;
  const columns = chooseColumns(rows, [], wantsDates, questions);
  return columns && { ...columns, rows };
}

/** Undefined for a row without a word. */
export function readRow(table: Table, line: Line): RawEntry | undefined {
  const cells = table.rows.get(line) ?? [];
  const word = cells[table.word]?.replace(/[,;:]+$/, '');
  if (!word) return undefined;
  const used = [table.word, table.clue, table.date, table.number];
  return {
    word,
    clue: cells[table.clue] ?? '',
    line: line.number,
    date: line.date ?? (cells[table.date] || undefined),
    unused: filled(cells.filter((_, index) => !used.includes(index))),
  };
}
