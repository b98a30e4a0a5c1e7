import type { Board } from '../board/board.js';
import { findSolutions } from '../solve/solve.js';
import type { Task, Work } from '../work.js';
import { climb, LADDER, type Level } from './ladder.js';
import { sketchOf } from './sketch.js';

export type Grade = Level | 'search' | 'ambiguous' | 'impossible';

export function* findGrade(board: Board, work: Work): Task<Grade> {
  // Reasoning that fills the board also proves that there is one solution.
  const level = yield* climb(sketchOf(board), LADDER, work);
  if (level) return level;
  const { count } = yield* findSolutions(board, 2, work);
  return (['impossible', 'search', 'ambiguous'] as const)[count];
}
