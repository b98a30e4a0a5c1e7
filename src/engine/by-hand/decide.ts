import { toBoard, toPuzzle } from '../arguments.js';
import type { Board, Puzzle } from '../board/board.js';
import { findGrade, type Grade } from '../reasoning/solve.js';
import { findSolutions } from '../solve/solve.js';
import { catchWorkLimit, runInSlices, Work, type Task } from '../work.js';
import { countByQueens, isQueensBoard } from './queens.js';

/** Ample for reasoning, and for the search of any board that is nearly a puzzle. */
const QUICK_LIMIT = 30_000;
const PATIENT_LIMIT = 500_000;
/** Enough work for `countByQueens` to finish on any 11×11 board. */
const QUEENS_LIMIT = 6_000_000;

export type Decided<Solution = Puzzle> =
  | { readonly grade: 'impossible' | 'cannot-tell' }
  | { readonly grade: Exclude<Grade, 'impossible'>; readonly solution: Solution };

/** As `decide`, for use inside another search. */
export function* decideBoard(board: Board): Task<Decided<Board>> {
  const gradeWithin = (limit: number): Task<Grade | undefined> =>
    catchWorkLimit(findGrade(board, new Work(limit)), undefined);
  let grade = yield* gradeWithin(QUICK_LIMIT);
  if (!grade && isQueensBoard(board)) {
    const found = yield* catchWorkLimit(countByQueens(board, new Work(QUEENS_LIMIT)), undefined);
    if (found) {
      if (!found.first) return { grade: 'impossible' };
      if (found.count > 1) return { grade: 'ambiguous', solution: found.first };
      grade = (yield* gradeWithin(PATIENT_LIMIT)) ?? 'search';
      return { grade, solution: found.first };
    }
  }
  grade ??= yield* gradeWithin(PATIENT_LIMIT);
  if (!grade) return { grade: 'cannot-tell' };
  if (grade === 'impossible') return { grade };
  const { first } = yield* catchWorkLimit(findSolutions(board, 1, new Work()), {
    count: 0,
    first: undefined,
  });
  return first ? { grade, solution: first } : { grade: 'cannot-tell' };
}

/** The grade of any board, with a solution if it has one. It never claims more than a search has proved. */
export async function decide(puzzle: Puzzle, signal?: AbortSignal): Promise<Decided> {
  const decided = await runInSlices(decideBoard(toBoard(puzzle)), signal);
  return 'solution' in decided ? { ...decided, solution: toPuzzle(decided.solution) } : decided;
}
