import { range } from '../engine/bits.js';
import { shiftedBoard } from '../engine/fill/formula.js';
import { locate } from '../engine/board/cell.js';
import { mirrorSearch } from '../engine/fill/mirror-search.js';
import { seededRandom, type Random } from '../engine/random.js';
import { catchWorkLimit, runInSlices, Work, type Task } from '../engine/work.js';
import { bandSearch } from './band-search.js';
import { checkedGrid } from './check.js';
import { countSymbols, type OnBoard } from './lines.js';
import { exhaustiveSearch, pairSearch } from './list-search.js';
import { readOptions, type SearchOptions } from './options.js';

/** Up to here, every queen placement is listed and every combination tried. */
export const MAX_EXHAUSTIVE_SIZE = 10;
/** Up to here the simpler symmetric searches are the faster ones. */
const MAX_SMALL_SIZE = 16;
/** Beyond this a search is very unlikely to succeed, and none is started. */
const MAX_SEARCH_SIZE = 48;
/** Smaller boards are usually quicker to fill, but this one takes minutes. */
const SLOW_SIZE = 15;

/** How the answer was sought. `none`: no method applies to this size. */
export type FillMethod = 'formula' | 'exhaustive' | 'symmetric-search' | 'product' | 'none';

export type FillResult =
  | { readonly status: 'filled'; readonly grid: number[][]; readonly method: FillMethod }
  | { readonly status: 'impossible' | 'unknown'; readonly grid?: undefined; readonly method: FillMethod };

function suitsFormula(size: number): boolean {
  return size % 2 !== 0 && size % 3 !== 0;
}

/** The easiest board to search that the formula can multiply up to `size`; at worst `size` itself. */
function baseSize(size: number): number {
  const bases = range(MAX_SEARCH_SIZE + 1).filter(
    (base) => base > MAX_EXHAUSTIVE_SIZE && size % base === 0 && suitsFormula(size / base),
  );
  return bases.find((base) => base !== SLOW_SIZE) ?? bases.at(0) ?? size;
}

export function chooseMethod(size: number): FillMethod {
  if (suitsFormula(size)) return 'formula';
  if (size <= MAX_EXHAUSTIVE_SIZE) return 'exhaustive';
  if (baseSize(size) > MAX_SEARCH_SIZE) return 'none';
  return baseSize(size) < size ? 'product' : 'symmetric-search';
}

/**
 * Replaces each cell of a board by a block with the formula's pattern, so that each symbol becomes `factor`
 * symbols. An empty cell becomes an empty block.
 */
function multiply(board: readonly number[], base: number, factor: number): number[] {
  const size = base * factor;
  const block = shiftedBoard(factor, 2);
  return range(size * size).map((cell) => {
    const { row, column } = locate(size, cell);
    const symbol = board[Math.floor(row / factor) * base + Math.floor(column / factor)];
    return symbol < 0 ? symbol : factor * symbol + block[(row % factor) * factor + (column % factor)];
  });
}

/** A full board; `undefined` if there is proof of none. `onBoard` is called whenever more symbols are placed than before. */
export function* fill(
  size: number,
  random: Random,
  work: Work,
  onBoard: OnBoard,
): Task<number[] | undefined> {
  if (suitsFormula(size)) return shiftedBoard(size, 2);
  if (size <= MAX_EXHAUSTIVE_SIZE) return yield* exhaustiveSearch(size, work);
  const base = baseSize(size);
  let most = 0;
  const onBase = (board: readonly number[]): void => {
    if (countSymbols(board) <= most) return;
    most = countSymbols(board);
    onBoard(multiply(board, base, size / base));
  };
  const search = base > MAX_SMALL_SIZE ? bandSearch : base % 4 ? pairSearch : mirrorSearch;
  return multiply(yield* search(base, random, work, onBase), base, size / base);
}

/** Can a board of this size be filled with as many symbols as its side? */
export async function fillBoard(size: number, options?: SearchOptions): Promise<FillResult> {
  const { signal, onProgress, workLimit, seed } = readOptions(size, options);
  signal?.throwIfAborted();
  const method = chooseMethod(size);
  if (method === 'none') return { status: 'unknown', method };
  const work = new Work(workLimit);
  let placed = 0;
  const task = fill(size, seededRandom(seed), work, (board) => {
    placed = countSymbols(board);
  });
  const report = (): void => onProgress?.({ nodes: Math.min(work.nodes, workLimit), workLimit, placed });
  const board = await runInSlices(catchWorkLimit(task, 'unknown' as const), signal, report);
  if (Array.isArray(board)) placed = size;
  report();
  if (!Array.isArray(board)) return { status: board ?? 'impossible', method };
  return { status: 'filled', grid: checkedGrid(size, board, size), method };
}
