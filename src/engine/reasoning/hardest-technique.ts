import { createBoard, isFull, withCells, type Puzzle } from '../board/board.js';
import { lowestBit } from '../bits.js';
import { runToEnd, Work } from '../work.js';
import type { Deduction, Technique } from './sketch.js';
import { solveByReasoning } from './solve.js';
import { findStep, hardestOf } from './step.js';

/**
 * The hardest technique that Step names for a player who knows the word: one who fills the rings, and then follows
 * every step. Undefined if reasoning does not solve the puzzle.
 */
export function hardestTechnique(puzzle: Puzzle): Technique | undefined {
  const work = new Work(Infinity);
  const givens = createBoard(puzzle);
  const solution = runToEnd(solveByReasoning(givens, work));
  if (!solution) return undefined;
  const cells = [...givens.cells];
  for (const cell of givens.rings?.flat() ?? []) cells[cell] = solution.cells[cell];
  const board = withCells(givens, cells);
  const deductions: Deduction[] = [];
  while (!isFull(board)) {
    const argument = runToEnd(findStep(board, work));
    if (!argument) return undefined;
    deductions.push(...argument);
    const placement = argument[argument.length - 1];
    cells[placement.cells[0]] = lowestBit(placement.mask);
  }
  return hardestOf(deductions);
}
