// The one ladder of techniques behind steps, grades and the generator.
import { EMPTY, type Puzzle } from './puzzle.js';
import { apply, sketchOf, type Deduction, type Sketch } from './sketch.js';
import { lastPlaces, lastSymbols, pointings, subsets, whatIfs } from './techniques.js';
import type { Task, Work } from './work.js';

export const DIFFICULTIES = ['easy', 'medium', 'hard', 'expert'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];
export const HARDEST = DIFFICULTIES.length - 1;

/** Easiest first. `level` is an index into DIFFICULTIES; `cost` is in search nodes for each row of the board. */
const RUNGS: readonly [level: number, cost: number, find: (sketch: Sketch) => Deduction[]][] = [
  [0, 1, lastSymbols],
  [1, 1, (sketch) => (sketch.fullLines.length ? lastPlaces(sketch) : subsets(sketch, 2))],
  [2, 4, pointings],
  [2, 2, (sketch) => subsets(sketch, 2)],
  [2, 4, (sketch) => subsets(sketch, 3)],
  [3, 20, whatIfs],
];

/** All that the easiest technique to find anything finds, up to `maxLevel`. */
export function* easiest(
  sketch: Sketch,
  maxLevel: number,
  work: Work,
): Task<{ level: number; found: Deduction[] } | undefined> {
  for (const [level, cost, find] of RUNGS) {
    if (level > maxLevel) break;
    if (work.spend(cost * sketch.size)) yield;
    const found = find(sketch);
    if (found.length) return { level, found };
  }
  return undefined;
}

/**
 * The hardest level needed to fill the board, or just `goalCell`; undefined if reasoning up to `maxLevel`
 * gets stuck. No technique loses its force as candidates go, so the order of the steps does not matter.
 */
export function* climb(
  puzzle: Puzzle,
  maxLevel: number,
  work: Work,
  goalCell?: number,
): Task<number | undefined> {
  const sketch = sketchOf(puzzle);
  let hardest = 0;
  while (goalCell === undefined ? sketch.cells.includes(EMPTY) : sketch.cells[goalCell] === EMPTY) {
    const rung = yield* easiest(sketch, maxLevel, work);
    if (!rung) return undefined;
    hardest = Math.max(hardest, rung.level);
    for (const deduction of rung.found) apply(sketch, deduction);
  }
  return hardest;
}
