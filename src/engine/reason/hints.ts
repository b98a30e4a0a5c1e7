// The reasoning behind the Step button and behind `grade`. No generator imports this folder, so it may improve
// without changing any seed's puzzle.
import { withCells, type Board } from '../board/board.js';
import { fillByReasoning, FIXED_TECHNIQUES, type TechniqueList } from '../fixed/reasoning/grades.js';
import type { Task, Work } from '../work.js';
import { sketchOf } from '../fixed/reasoning/sketch.js';

/** Hints know the same techniques as the generators. A new one is added to this list. */
export const HINT_TECHNIQUES: TechniqueList = [...FIXED_TECHNIQUES];

/** The solution of a board that keeps the rule, if reasoning reaches it. It is then the only one. */
export function* solveByReasoning(board: Board, work: Work): Task<Board | undefined> {
  const sketch = sketchOf(board);
  const grade = yield* fillByReasoning(sketch, HINT_TECHNIQUES, work);
  return grade && withCells(board, sketch.cells);
}
