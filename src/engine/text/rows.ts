// Finds the rows and cells in grid text. A character such as a comma may separate rows in one text and cells in
// another, so each reading is tried in turn, and the first that gives a square is taken.
import { range } from '../bits.js';
import { MAX_SIZE } from '../board/size.js';
import { characters } from '../board/symbols.js';

type Rows = string[][];

const ROW_SEPARATORS = [/[\n/|]/, /[\n/|;]/, /[\n/| ]/, /[\s/|;,]/, /[\n/|,]/];
const CELL_SEPARATORS = [',', ';', '\t', / +/];

/**
 * The row's cells, if a single kind of separator stands between them all. As in a spreadsheet, an empty field is a
 * cell.
 */
function fields(row: string): string[] | undefined {
  const trimmed = row.replace(/^ | $/g, '');
  for (const separator of CELL_SEPARATORS) {
    const parts = trimmed.split(separator).map((field) => field.trim().replace(/^"(.*)"$/, '$1'));
    if (parts.length > 1 && parts.every((field) => characters(field).length < 2)) return parts;
  }
  return undefined;
}

function cellsOf(row: string): string[] {
  return fields(row) ?? characters(row.replace(/[\s,;]/g, ''));
}

/** Two readings: one takes separators at the ends of a row as a spreadsheet's empty cells, the other as indentation. */
function readings(pieces: string[]): Rows[] {
  // Where a row has several cells between two tabs, the text is no spreadsheet and its tabs only indent.
  const indented = pieces.some((piece) =>
    piece.split(/[\t"]/).some((field) => characters(field.trim()).length > 1),
  );
  const rows = pieces.map((piece) => cellsOf(indented ? piece.trim() : piece));
  const width = Math.max(...rows.map((row) => row.length));
  return [
    rows.filter((row) => row.some(Boolean) || row.length === width),
    pieces.map((piece) => cellsOf(piece.match(/[^\s,;](.*[^\s,;])?/)?.[0] ?? '')).filter((row) => row.length),
  ];
}

/** Cuts one run of N×N cells into rows. A run with mixed separators is refused: its author meant rows, and one is short. */
function splitIntoRows(run: string): Rows {
  const bare = run.trim().replace(/[,;]$/, '');
  const cells = fields(run) ?? (/[\s,;]/.test(bare) ? [] : characters(bare));
  const size = Math.sqrt(cells.length);
  return Number.isInteger(size) ? range(size).map((row) => cells.slice(row * size, (row + 1) * size)) : [];
}

export function isSquare(rows: Rows): boolean {
  return rows.length > 1 && rows.every((row) => row.length === rows.length);
}

/** Square if the text can be read so; else the likeliest reading, from which the caller names the fault. */
export function findRows(text: string): Rows {
  const plain = text
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/\p{Zs}+/gu, ' ')
    .replace(/ ?([,;\t]) ?/g, '$1')
    .replaceAll('…', '...');
  const tried: Rows[] = [];
  const lines = plain.split(ROW_SEPARATORS[0]).filter((line) => line.trim());
  for (const separator of ROW_SEPARATORS) {
    tried.push(...readings(plain.split(separator)));
    if (lines.length === 1) tried.push(splitIntoRows(lines[0]));
    const square = tried.find(isSquare);
    if (square) return square;
  }
  return tried.find((rows) => rows.length > 1 && rows.length <= MAX_SIZE + 1) ?? tried[1];
}
