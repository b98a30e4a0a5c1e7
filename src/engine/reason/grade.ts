import type { Board } from '../board/board.js';
import { HINT_TECHNIQUES } from './hints.js';
import { findSolutions } from '../solve/solve.js';
import type { Task, Work } from '../work.js';
import { fillByReasoning, type LogicGrade } from '../fixed/reasoning/grades.js';
import { sketchOf } from '../fixed/reasoning/sketch.js';

export type Grade = LogicGrade | 'search' | 'ambiguous' | 'impossible';

export function* findGrade(board: Board, work: Work): Task<Grade> {
  // Reasoning that fills the board also proves that there is one solution.
  const grade = yield* fillByReasoning(sketchOf(board), HINT_TECHNIQUES, work);
  if (grade) return grade;
  const { count } = yield* findSolutions(board, 2, work);
  return (['impossible', 'search', 'ambiguous'] as const)[count];
}
