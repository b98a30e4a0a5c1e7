// The one board that the page does not compute. It was found earlier, so it is checked before it is shown.

export const STORED_SIZE = 27;
export const STORED_FILE = 'queens-27.txt';

export type StoredBoard =
  | { readonly status: 'loading' }
  | { readonly status: 'failed'; readonly reason: string }
  | { readonly status: 'checked'; readonly grid: number[][]; readonly pairCount: number };

/** Compares every pair of cells that share a line. It shares no code with the searches that found the board. */
function check(text: string): StoredBoard {
  const rows = text.trim().split('\n');
  const grid = rows.map((row) => row.trim().split(/\s+/).map(Number));
  const isSymbol = (symbol: number): boolean =>
    Number.isInteger(symbol) && symbol >= 0 && symbol < STORED_SIZE;
  if (
    grid.length !== STORED_SIZE ||
    !grid.every((row) => row.length === STORED_SIZE && row.every(isSymbol))
  ) {
    return { status: 'failed', reason: `it is not ${STORED_SIZE} rows of ${STORED_SIZE} symbols` };
  }
  const cells = grid.flatMap((symbols, row) => symbols.map((symbol, column) => ({ row, column, symbol })));
  let pairCount = 0;
  for (const [index, first] of cells.entries()) {
    for (const second of cells.slice(index + 1)) {
      const down = second.row - first.row;
      const across = Math.abs(second.column - first.column);
      if (down !== 0 && across !== 0 && down !== across) continue;
      if (first.symbol === second.symbol) {
        return { status: 'failed', reason: `the symbol ${first.symbol} stands twice in a line` };
      }
      pairCount++;
    }
  }
  return { status: 'checked', grid, pairCount };
}

export async function loadStoredBoard(): Promise<StoredBoard> {
  const text = await fetch(STORED_FILE)
    .then((response) => (response.ok ? response.text() : undefined))
    .catch(() => undefined);
  return text === undefined ? { status: 'failed', reason: 'it could not be loaded' } : check(text);
}
