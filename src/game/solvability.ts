import { EMPTY, type Board } from '../engine/board/board.js';
import { clashingCells } from '../engine/board/clashes.js';
import { solveByReasoning } from '../engine/reasoning/solve.js';
import { findSolutions } from '../engine/solve/solve.js';
import { catchWorkLimit, runToEnd, Work, type Task } from '../engine/work.js';

/** A search that ran out of work has proved nothing. */
export type Solvability = 'solvable' | 'unsolvable' | 'unknown';

export function* checkSolvable(board: Board, workLimit: number): Task<Solvability> {
  if (clashingCells(board).size > 0) return 'unsolvable';
  // This saves a slow search. A board without walls is only accepted in a size that can be filled, and one symbol on
  // it cannot change that.
  if (board.cells.filter((symbol) => symbol !== EMPTY).length < 2 && !board.layout.hasWalls)
    return 'solvable';
  const solutions = yield* catchWorkLimit(findSolutions(board, 1, new Work(workLimit)), undefined);
  if (!solutions) return 'unknown';
  return solutions.count > 0 ? 'solvable' : 'unsolvable';
}

/** This is thirty times the work that the hardest generated word puzzle needs, and still takes less than a frame. */
const ONLY_SOLUTION_WORK_LIMIT = 3_000;
const onlySolutions = new WeakMap<Board, Board | undefined>();

/** The solution, if a short search proves that there is no other. */
export function onlySolution(givens: Board): Board | undefined {
  if (!onlySolutions.has(givens)) {
    const found = runToEnd(
      catchWorkLimit(findSolutions(givens, 2, new Work(ONLY_SOLUTION_WORK_LIMIT)), undefined),
    );
    onlySolutions.set(givens, found?.count === 1 ? found.first : undefined);
  }
  return onlySolutions.get(givens);
}

const reasonedSolutions = new WeakMap<Board, Board | undefined>();

/** The solution that reasoning reaches, which is then the only one. It is cached, since every step asks for it. */
export function* reasonedSolution(givens: Board): Task<Board | undefined> {
  if (!reasonedSolutions.has(givens)) {
    reasonedSolutions.set(givens, yield* solveByReasoning(givens, new Work(Infinity)));
  }
  return reasonedSolutions.get(givens);
}

/** The solution for Reveal to show: the same one that the engine's `solve` returns. */
export function* findAnswer(givens: Board): Task<Board | undefined> {
  const reasoned = yield* reasonedSolution(givens);
  return reasoned ?? (yield* catchWorkLimit(findSolutions(givens, 1, new Work()), undefined))?.first;
}
