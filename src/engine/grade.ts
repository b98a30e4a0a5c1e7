import { climb, DIFFICULTIES, HARDEST, type Difficulty } from './ladder.js';
import type { Puzzle } from './puzzle.js';
import { findSolutions } from './solve.js';
import type { Task, Work } from './work.js';

export type Grade = Difficulty | 'search' | 'ambiguous' | 'impossible';

export function* findGrade(puzzle: Puzzle, work: Work): Task<Grade> {
  // Reasoning that fills the board also proves that there is one solution.
  const level = yield* climb(puzzle, HARDEST, work);
  if (level !== undefined) return DIFFICULTIES[level];
  const { count } = yield* findSolutions(puzzle, 2, work);
  return (['impossible', 'search', 'ambiguous'] as const)[count];
}
