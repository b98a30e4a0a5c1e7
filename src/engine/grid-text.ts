import { excerpt, PuzzleError } from './errors.js';
import { layOut } from './grid-layout.js';
import { checkRule, EMPTY, MIN_SIZE, readSize, withCells, type Puzzle } from './puzzle.js';
import { characters, cleanText, findSymbol, fold } from './symbols.js';

/** More than any spelling of a 13×13 has, white space aside. Trying each reading of more would take long. */
const MAX_VISIBLE = 1000;
const EMPTY_MARK = /^[._\-?*0]?$/;

function checkSquare(rows: readonly (readonly number[])[], wanted?: number): number {
  const lengths = rows.map((row) => row.length);
  if (rows.length < 2) throw new PuzzleError('run-length', { count: lengths[0] ?? 0 });
  const share = (length: number): number => lengths.filter((other) => other === length).length;
  const usual = [...new Set(lengths)].reduce(
    (best, length) => (share(length) > share(best) ? length : best),
    rows.length,
  );
  if (share(usual) === rows.length && usual !== rows.length) {
    throw new PuzzleError('not-square', { rows: rows.length, count: usual });
  }
  const size =
    wanted === rows.length || (rows.length >= MIN_SIZE && share(rows.length)) ? rows.length : usual;
  const odd = lengths.findIndex((length) => length !== size);
  if (odd >= 0) throw new PuzzleError('row-length', { row: odd + 1, count: lengths[odd], size });
  if (wanted && wanted !== size) throw new PuzzleError('size-mismatch', { found: size, size: wanted });
  return readSize(size);
}

/** Reads grid text in any of its spellings. */
export function readGrid(text: string, symbols: readonly string[], size?: number): Puzzle {
  const clean = cleanText(text);
  const count = characters(clean.replace(/\s/g, '')).length;
  if (count > MAX_VISIBLE) throw new PuzzleError('too-long', { count, limit: MAX_VISIBLE });
  const rows = layOut(clean).map((cells, row) =>
    cells.map((character, column) => {
      const symbol = character === '.' ? EMPTY : findSymbol(symbols, character);
      if (symbol !== EMPTY || EMPTY_MARK.test(fold(character))) return symbol;
      const values = {
        row: row + 1,
        column: column + 1,
        found: excerpt(character),
        symbols: symbols.join(', '),
      };
      throw new PuzzleError('unknown-symbol', values);
    }),
  );
  return checkRule(withCells({ size: checkSquare(rows, size), symbols }, rows.flat()));
}

/** The written form, as in `....M/....U/...../...../S.I..`. */
export function writeGrid({ size, symbols, cells }: Puzzle): string {
  return cells
    .map((symbol, cell) => (cell && cell % size === 0 ? '/' : '') + (symbols[symbol] ?? '.'))
    .join('');
}
