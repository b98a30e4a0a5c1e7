import { Backtracker } from './backtrack.js';
import { tryFullBoard } from './full-board.js';
import { defaultSize, EMPTY, withCells, type Puzzle } from './puzzle.js';
import { seededRandom } from './random.js';
import type { Task, Work } from './work.js';

/** Backtracking settles nearly every real puzzle within this many nodes. */
const NODES_BEFORE_GUESSING = 10_000;

export interface Solutions {
  /** No more than the limit. */
  readonly count: number;
  readonly first?: Puzzle;
}

/**
 * Counts solutions up to `limit`. On a large, nearly empty board backtracking gets lost, so a third of the
 * work goes into guessing whole boards. Guesses can show that the limit is reached, never that it is not.
 */
export function* findSolutions(puzzle: Puzzle, limit: number, work: Work, keepFirst = true): Task<Solutions> {
  if (puzzle.size > defaultSize(puzzle.symbols.length)) return { count: 0 };
  const search = new Backtracker(puzzle);
  let nextGuess = work.nodes + NODES_BEFORE_GUESSING;
  let guessed: Set<string> | undefined;
  while (!search.advance(limit, work)) {
    yield;
    if (work.nodes < nextGuess || limit === Infinity) continue;
    const before = work.nodes;
    const pattern = yield* tryFullBoard(puzzle, seededRandom(`${before}`), work);
    const cells = pattern && fitToGivens(pattern, puzzle);
    nextGuess = work.nodes + 2 * (work.nodes - before);
    if (!cells) continue;
    (guessed ??= new Set()).add(cells.join());
    if (Math.max(guessed.size, renamings(puzzle, cells)) >= limit)
      return { count: limit, first: withCells(puzzle, cells) };
  }
  const cells = keepFirst ? search.firstSolution : undefined;
  return { count: Math.min(search.count, limit), first: cells && withCells(puzzle, cells) };
}

/** The pattern with its symbols renamed to agree with the givens, if that can be done. */
function fitToGivens(pattern: number[], { symbols, cells }: Puzzle): number[] | undefined {
  const names = symbols.map(() => EMPTY);
  for (const [cell, symbol] of cells.entries()) {
    if (symbol === EMPTY || names[pattern[cell]] === symbol) continue;
    if (names[pattern[cell]] !== EMPTY || names.includes(symbol)) return undefined;
    names[pattern[cell]] = symbol;
  }
  const unused = [...symbols.keys()].filter((symbol) => !names.includes(symbol));
  const allNames = names.map((name) => (name === EMPTY ? (unused.pop() as number) : name));
  return pattern.map((symbol) => allNames[symbol]);
}

/** How many solutions one solution stands for: its symbols that are not given can swap names. */
function renamings({ cells: givens }: Puzzle, solution: number[]): number {
  const free = [...new Set(solution)].filter((symbol) => !givens.includes(symbol));
  return free.reduce((ways, _, index) => ways * (index + 1), 1);
}
