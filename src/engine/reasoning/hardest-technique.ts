import { createBoard, isFull, withCells, type Puzzle } from '../board/board.js';
import { lowestBit } from '../bits.js';
import { runToEnd, Work } from '../work.js';
import { TECHNIQUES_EASIEST_FIRST } from './grades.js';
import type { Technique } from './sketch.js';
import { solveByReasoning } from './solve.js';
import { findStep, hardestOf } from './step.js';

/**
 * The techniques, easiest first, that Step names for a player who knows the word: one who fills the rings, and then
 * follows every step. Empty if reasoning does not solve the puzzle.
 */
export function techniquesNeeded(puzzle: Puzzle): Technique[] {
  const work = new Work(Infinity);
  const givens = createBoard(puzzle);
  const solution = runToEnd(solveByReasoning(givens, work));
  if (!solution) return [];
  const cells = [...givens.cells];
  for (const cell of givens.rings?.flat() ?? []) cells[cell] = solution.cells[cell];
  const board = withCells(givens, cells);
  const named = new Set<Technique>();
  while (!isFull(board)) {
    const argument = runToEnd(findStep(board, work));
    if (!argument) return [];
    named.add(hardestOf(argument));
    const placement = argument[argument.length - 1];
    cells[placement.cells[0]] = lowestBit(placement.mask);
  }
  return TECHNIQUES_EASIEST_FIRST.filter((technique) => named.has(technique));
}

export function hardestTechnique(puzzle: Puzzle): Technique | undefined {
  return techniquesNeeded(puzzle).at(-1);
}
