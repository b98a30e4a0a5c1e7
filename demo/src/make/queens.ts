// With no wall and no spare symbol, each symbol stands once in every row: it is a whole placement of queens.
// A solution is then a set of placements that covers the board. That search has 11 steps on 11×11, not 121.
import type { Puzzle } from 'music-grid/engine';
import { EMPTY, hasWalls } from 'music-grid/authoring/boards';

/** Work is counted in placements looked at, so that every machine gives up at the same point. */
const WORK_LIMIT = 6_000_000;
const WORK_BETWEEN_PAUSES = 100_000;

interface Placement {
  /** One for each row. */
  readonly cells: readonly number[];
  /** The symbol whose givens it passes through, or EMPTY if it meets none. */
  readonly symbol: number;
}

export interface Decision {
  /** 2 stands for two or more. */
  readonly count: 0 | 1 | 2;
  readonly solution?: Puzzle;
}

export function isQueensBoard(puzzle: Puzzle): boolean {
  return puzzle.symbols.length === puzzle.size && !hasWalls(puzzle);
}

/** The placements that pass through all the givens of `symbol` and no others; for EMPTY, through none. */
function listPlacements({ size, cells }: Puzzle, symbol: number): Placement[] {
  const allowed = Array.from({ length: size }, (_, row) => {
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
      queens[row] = row * size + 31 - Math.clz32(queen);
      extend(row + 1, columns | queen, (rising | queen) >> 1, (falling | queen) << 1);
    }
  }

  extend(0, 0, 0, 0);
  return placements;
}

/** Yields each cover of the board, and between them the work done, so that the caller may pause or stop. */
function* covers(size: number, options: Placement[], chosen: Placement[]): Generator<Placement[] | number> {
  if (chosen.length === size) {
    yield chosen;
    return;
  }
  yield options.length + size;
  const uses = new Array<number>(size * size).fill(0);
  for (const { cells } of options) for (const cell of cells) uses[cell]++;
  for (const { cells } of chosen) for (const cell of cells) uses[cell] = Infinity;
  const scarcest = uses.indexOf(Math.min(...uses));
  const scarcestRow = Math.floor(scarcest / size);
  for (const placement of options.filter(({ cells }) => cells[scarcestRow] === scarcest)) {
    const apart = options.filter(({ cells }) => cells.every((cell, row) => cell !== placement.cells[row]));
    yield options.length;
    yield* covers(size, apart, [...chosen, placement]);
  }
}

function fill(puzzle: Puzzle, cover: Placement[], ungiven: readonly number[]): Puzzle {
  const cells = [...puzzle.cells];
  const spare = [...ungiven];
  for (const placement of cover) {
    const symbol = placement.symbol === EMPTY ? (spare.pop() as number) : placement.symbol;
    for (const cell of placement.cells) cells[cell] = symbol;
  }
  return { ...puzzle, cells };
}

async function pause(signal?: AbortSignal): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve));
  signal?.throwIfAborted();
}

/** Counts the solutions of a queens board. The work is ample for 11×11; where it runs out, undefined. */
export async function decideByQueens(puzzle: Puzzle, signal?: AbortSignal): Promise<Decision | undefined> {
  const symbols = [...puzzle.symbols.keys()];
  const given = symbols.filter((symbol) => puzzle.cells.includes(symbol));
  const ungiven = symbols.filter((symbol) => !given.includes(symbol));
  let options: Placement[] = [];
  for (const symbol of ungiven.length ? [...given, EMPTY] : given) {
    await pause(signal);
    options = options.concat(listPlacements(puzzle, symbol));
  }

  let solution: Puzzle | undefined;
  let work = 0;
  let nextPause = WORK_BETWEEN_PAUSES;
  for (const found of covers(puzzle.size, options, [])) {
    if (typeof found === 'number') {
      work += found;
    } else {
      // Two symbols without a given can swap places.
      if (solution || ungiven.length > 1) return { count: 2, solution: fill(puzzle, found, ungiven) };
      solution = fill(puzzle, found, ungiven);
    }
    if (work > WORK_LIMIT) return undefined;
    if (work > nextPause) {
      nextPause = work + WORK_BETWEEN_PAUSES;
      await pause(signal);
    }
  }
  return { count: solution ? 1 : 0, solution };
}
