// The steps that a player is shown: the next placement, or the way to a dead end.
import { listBits } from '../bits.js';
import { EMPTY, type Board } from '../board/board.js';
import { blockers } from '../board/clashes.js';
import { findEasiest } from '../fixed/reasoning/grades.js';
import { copySketch, premises, sketchOf, type Deduction } from '../fixed/reasoning/sketch.js';
import {
  allDeductions,
  findShortestStep,
  applyAndRecord,
  shortestArgument,
  type Argument,
} from '../fixed/reasoning/step.js';
import { deadEnds } from '../fixed/reasoning/techniques.js';
import type { Task, Work } from '../work.js';
import { HINT_TECHNIQUES } from './hints.js';

export type { Argument };

/** The placement that a hint shows. A better choice is written here: the generators keep the one in `fixed`. */
export function findStep(board: Board, work: Work): Task<Argument | undefined> {
  return findShortestStep(board, HINT_TECHNIQUES, work);
}

/** The shortest reasoning found from the board to a dead end, with the placements that it rests on. */
export function* findContradiction(board: Board, work: Work): Task<Argument | undefined> {
  const start = sketchOf(board);
  const sketch = copySketch(start);
  const deductions: Deduction[] = [];
  for (;;) {
    const ends = deadEnds(sketch);
    if (ends.length) return yield* shortestArgument(start, deductions, ends);
    const findings = yield* findEasiest(sketch, HINT_TECHNIQUES, work);
    if (!findings) return undefined;
    applyAndRecord(sketch, deductions, findings.found);
  }
}

/** The cells to point at: for a single deduction the symbols that force it, else the cells that it reasons about. */
export function justifyingCells(board: Board, argument: Argument): number[] {
  if (argument.length > 1) return allDeductions(argument).flatMap(({ cells }) => cells);
  const found: number[] = [];
  premises(sketchOf(board), argument[0]).forEach((needs, cell) => {
    if (board.cells[cell] !== EMPTY) return;
    for (const symbol of listBits(needs)) {
      const blocking = blockers(board, cell, symbol);
      if (blocking.length && !blocking.some((blocker) => found.includes(blocker))) found.push(blocking[0]);
    }
  });
  return found;
}
