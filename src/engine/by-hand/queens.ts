// On a board with no walls and as many symbols as rows, each symbol stands once in every row and never sees itself,
// so its cells are a solution of the N-queens puzzle. Solving the board then means choosing placements of queens that
// cover it. On 11×11 that search is 11 choices deep, where a search by cells is 121.
import { lowestBit, range } from '../bits.js';
import { EMPTY, withCells, type Board } from '../board/board.js';
import type { Solutions } from '../solve/solve.js';
import type { Task, Work } from '../work.js';

interface Placement {
  /** One for each row. */
  readonly cells: readonly number[];
  /** The symbol whose givens it passes through, or EMPTY if it meets none. */
  readonly symbol: number;
}

export function isQueensBoard({ size, symbols, layout }: Board): boolean {
  return symbols.length === size && !layout.hasWalls;
}

/** The placements that pass through all the givens of `symbol` and no others; for EMPTY, through none. */
function listPlacements({ size, cells }: Board, symbol: number): Placement[] {
  const allowed = range(size).map((row) => {
    const line = cells.slice(row * size, (row + 1) * size);
    const wanted = line.includes(symbol) ? symbol : EMPTY;
    return line.reduce((mask, held, column) => (held === wanted ? mask | (1 << column) : mask), 0);
  });
  const placements: Placement[] = [];
  const queens: number[] = [];

  function extend(row: number, columns: number, rising: number, falling: number): void {
    if (row === size) {
      // Each long diagonal has a cell for every symbol, so it holds them all.
      const meetsFalling = queens.some((cell, index) => cell % size === index);
      const meetsRising = queens.some((cell, index) => cell % size === size - 1 - index);
      if (meetsFalling && meetsRising) placements.push({ cells: [...queens], symbol });
      return;
    }
    for (let free = allowed[row] & ~(columns | rising | falling); free; free &= free - 1) {
      const queen = free & -free;
      queens[row] = row * size + lowestBit(queen);
      extend(row + 1, columns | queen, (rising | queen) >> 1, (falling | queen) << 1);
    }
  }

  extend(0, 0, 0, 0);
  return placements;
}

/** Up to `limit` ways to finish covering the board. Work is counted in placements looked at. */
function* findCovers(
  size: number,
  options: Placement[],
  chosen: Placement[],
  limit: number,
  work: Work,
): Task<Placement[][]> {
  if (chosen.length === size) return [chosen];
  if (work.spend(options.length + size)) yield;
  const uses = range(size * size).fill(0);
  for (const { cells } of options) for (const cell of cells) uses[cell]++;
  for (const { cells } of chosen) for (const cell of cells) uses[cell] = Infinity;
  const scarcest = uses.indexOf(Math.min(...uses));
  const scarcestRow = Math.floor(scarcest / size);
  const covers: Placement[][] = [];
  for (const placement of options.filter(({ cells }) => cells[scarcestRow] === scarcest)) {
    const apart = options.filter(({ cells }) => cells.every((cell, row) => cell !== placement.cells[row]));
    if (work.spend(options.length)) yield;
    covers.push(...(yield* findCovers(size, apart, [...chosen, placement], limit - covers.length, work)));
    if (covers.length === limit) break;
  }
  return covers;
}

function filledBy(board: Board, cover: Placement[], ungiven: readonly number[]): Board {
  const cells = [...board.cells];
  const spare = [...ungiven];
  for (const placement of cover) {
    const symbol = placement.symbol === EMPTY ? (spare.pop() as number) : placement.symbol;
    for (const cell of placement.cells) cells[cell] = symbol;
  }
  return withCells(board, cells);
}

/** Counts the solutions of a queens board, up to two. */
export function* countByQueens(board: Board, work: Work): Task<Solutions> {
  const symbols = range(board.symbols.length);
  const given = symbols.filter((symbol) => board.cells.includes(symbol));
  const ungiven = symbols.filter((symbol) => !given.includes(symbol));
  let options: Placement[] = [];
  for (const symbol of ungiven.length ? [...given, EMPTY] : given) {
    yield;
    options = options.concat(listPlacements(board, symbol));
  }
  // Two symbols without a given can swap places, so one cover is already two solutions.
  const canSwap = ungiven.length > 1;
  const covers = yield* findCovers(board.size, options, [], canSwap ? 1 : 2, work);
  if (!covers.length) return { count: 0 };
  return { count: canSwap ? 2 : covers.length, first: filledBy(board, covers[0], ungiven) };
}
