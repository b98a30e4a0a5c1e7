import { isSymbol, withCells, type Board } from '../board/board.js';
import { isUnfillable } from '../board/size.js';
import { seededRandom } from '../random.js';
import type { Task, Work } from '../work.js';
import { Backtracker } from './backtrack.js';
import { guessSolution } from './guess.js';

/** Backtracking settles nearly every real puzzle within this many nodes. */
const NODES_BEFORE_GUESSING = 10_000;

export interface Solutions {
  /** No more than the limit. */
  readonly count: number;
  readonly first?: Board;
}

/** How many solutions one solution stands for: its symbols that are not given can swap names. */
function renamings({ cells: givens }: Board, solution: readonly number[]): number {
  const free = [...new Set(solution)].filter((symbol) => isSymbol(symbol) && !givens.includes(symbol));
  return free.reduce((ways, _, index) => ways * (index + 1), 1);
}

/**
 * Counts the solutions of a board that keeps the rule, up to `limit`. If backtracking takes long, a third of the
 * work goes into guessing whole boards. Guesses can show that the limit is reached, never that it is not.
 */
export function* findSolutions(board: Board, limit: number, work: Work): Task<Solutions> {
  if (isUnfillable(board)) return { count: 0 };
  const search = new Backtracker(board);
  const guesses: number[][] = [];
  let nextGuess = work.nodes + NODES_BEFORE_GUESSING;
  while (!search.advance(limit, work)) {
    yield;
    if (work.nodes < nextGuess || limit === Infinity) continue;
    const before = work.nodes;
    const cells = yield* guessSolution(board, seededRandom(`${before}`), work);
    nextGuess = work.nodes + 2 * (work.nodes - before);
    if (!cells) continue;
    if (guesses.every((guess) => guess.some((symbol, cell) => symbol !== cells[cell]))) guesses.push(cells);
    if (Math.max(guesses.length, renamings(board, cells)) >= limit) {
      return { count: limit, first: withCells(board, cells) };
    }
  }
  const cells = search.firstSolution;
  return { count: Math.min(search.count, limit), first: cells && withCells(board, cells) };
}
