import { solveAsync, type Grade, type Puzzle } from 'music-grid/engine';
import { gradeWithin } from '../shared/grading.js';
import { decideByQueens, isQueensBoard } from './queens.js';

/** Ample for reasoning, and for the search of any board that is nearly a puzzle. */
const QUICK_LIMIT = 30_000;
const PATIENT_LIMIT = 500_000;

export type Decided =
  | { readonly grade: 'impossible' | 'cannot-tell' }
  | { readonly grade: Exclude<Grade, 'impossible'>; readonly solution: Puzzle };

/** The grade of any board, with a solution if it has one. It never claims more than a search has proved. */
export async function decide(puzzle: Puzzle, signal?: AbortSignal): Promise<Decided> {
  let grade = await gradeWithin(QUICK_LIMIT, puzzle, signal);
  const byQueens = !grade && isQueensBoard(puzzle) ? await decideByQueens(puzzle, signal) : undefined;
  if (byQueens) {
    const { count, solution } = byQueens;
    if (!solution) return { grade: 'impossible' };
    if (count > 1) return { grade: 'ambiguous', solution };
    return { grade: (await gradeWithin(PATIENT_LIMIT, puzzle, signal)) ?? 'search', solution };
  }
  grade ??= await gradeWithin(PATIENT_LIMIT, puzzle, signal);
  if (!grade) return { grade: 'cannot-tell' };
  if (grade === 'impossible') return { grade };
  return { grade, solution: (await solveAsync(puzzle, { signal })) as Puzzle };
}
