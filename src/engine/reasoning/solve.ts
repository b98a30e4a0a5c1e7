// Solves a whole board by reasoning, and says how hard that was.
import { withCells, type Board } from '../board/board.js';
import { findSolutions } from '../solve/solve.js';
import type { Task, Work } from '../work.js';
import { fillByReasoning, type LogicGrade } from './grades.js';
import { sketchOf } from './sketch.js';

export type Grade = LogicGrade | 'search' | 'ambiguous' | 'impossible';

/** The solution of a board that keeps the rule, if reasoning reaches it. It is then the only one. */
export function* solveByReasoning(board: Board, work: Work): Task<Board | undefined> {
  const sketch = sketchOf(board);
  const grade = yield* fillByReasoning(sketch, 'expert', work);
  return grade && withCells(board, sketch.cells);
}

export function* findGrade(board: Board, work: Work): Task<Grade> {
  // Reasoning that fills the board also proves that there is one solution.
  const grade = yield* fillByReasoning(sketchOf(board), 'expert', work);
  if (grade) return grade;
  const { count } = yield* findSolutions(board, 2, work);
  return (['impossible', 'search', 'ambiguous'] as const)[count];
}
