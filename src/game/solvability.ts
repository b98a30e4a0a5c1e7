import { EMPTY, type Board } from '../engine/board/board.js';
import { clashingCells } from '../engine/board/clashes.js';
import { solveByReasoning } from '../engine/reason/hints.js';
import { findSolutions } from '../engine/solve/solve.js';
import { orAtLimit, runToEnd, Work, type Task } from '../engine/work.js';

/** A search that ran out of work has proved nothing. */
export type Verdict = 'solvable' | 'unsolvable' | 'unknown';

export function* judge(board: Board, workLimit: number): Task<Verdict> {
  if (clashingCells(board).size > 0) return 'unsolvable';
  // Without walls, any one symbol fits anywhere on a board of a size that its symbols fill.
  if (board.cells.filter((symbol) => symbol !== EMPTY).length < 2 && !board.layout.hasWalls)
    return 'solvable';
  const solutions = yield* orAtLimit(findSolutions(board, 1, new Work(workLimit)), undefined);
  if (!solutions) return 'unknown';
  return solutions.count > 0 ? 'solvable' : 'unsolvable';
}

/** Thirty times what the hardest generated word puzzle needs, and yet little enough to be spent within a frame. */
const ONLY_SOLUTION_WORK_LIMIT = 3_000;
const onlySolutions = new WeakMap<Board, Board | undefined>();

/** The solution, if a short search proves that there is no other. */
export function onlySolution(givens: Board): Board | undefined {
  if (!onlySolutions.has(givens)) {
    const found = runToEnd(
      orAtLimit(findSolutions(givens, 2, new Work(ONLY_SOLUTION_WORK_LIMIT)), undefined),
    );
    onlySolutions.set(givens, found?.count === 1 ? found.first : undefined);
  }
  return onlySolutions.get(givens);
}

const reasonedSolutions = new WeakMap<Board, Board | undefined>();

/** The solution that reasoning reaches, which is then the only one. Kept, since every step asks for it. */
export function* reasonedSolution(givens: Board): Task<Board | undefined> {
  if (!reasonedSolutions.has(givens)) {
    reasonedSolutions.set(givens, yield* solveByReasoning(givens, new Work(Infinity)));
  }
  return reasonedSolutions.get(givens);
}

/** Whatever the engine's `solve` finds. */
export function* findAnswer(givens: Board): Task<Board | undefined> {
  const reasoned = yield* reasonedSolution(givens);
  return reasoned ?? (yield* orAtLimit(findSolutions(givens, 1, new Work()), undefined))?.first;
}
