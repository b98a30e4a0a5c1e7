import { easiest, HARDEST } from './ladder.js';
import { listBits } from './bits.js';
import { blockers, EMPTY, type Puzzle } from './puzzle.js';
import { apply, copySketch, essentials, premises, sketchOf, type Deduction } from './sketch.js';
import { deadEnd } from './techniques.js';
import type { Task, Work } from './work.js';

/** Deductions in order, each needed. The last one places a symbol. */
export type Argument = readonly Deduction[];

/** The argument with the links of each what-if spelled out. */
export function links(argument: Argument): Deduction[] {
  return argument.flatMap((deduction) => [deduction, ...(deduction.chain ?? [])]);
}

/** For a lone deduction the symbols that force it, else the cells that the deductions are about. */
export function justifyingCells(puzzle: Puzzle, argument: Argument): number[] {
  if (argument.length > 1) return links(argument).flatMap(({ cells }) => cells);
  const found: number[] = [];
  premises(sketchOf(puzzle), argument[0]).forEach((needs, cell) => {
    if (puzzle.cells[cell] !== EMPTY) return;
    for (const symbol of listBits(needs)) {
      const able = blockers(puzzle, cell, symbol);
      if (able.length && !able.some((blocker) => found.includes(blocker))) found.push(able[0]);
    }
  });
  return found;
}

/** The easiest placement that reasoning reaches; of several, the one with the shortest argument. */
export function* findStep(puzzle: Puzzle, work: Work): Task<Argument | undefined> {
  const start = sketchOf(puzzle);
  const sketch = copySketch(start);
  const trail: Deduction[] = [];
  for (let rung; !deadEnd(sketch) && (rung = yield* easiest(sketch, HARDEST, work));) {
    if (!rung.found[0].targets) {
      return rung.found
        .map((placement) => [...essentials(start, trail, placement), placement])
        .reduce((best, other) => (links(other).length < links(best).length ? other : best));
    }
    for (const deduction of rung.found) {
      const { chain } = deduction;
      if (!chain) {
        trail.push(deduction);
        continue;
      }
      // A what-if keeps only the links that its dead end needs.
      const trial = copySketch(sketch);
      const end = chain[chain.length - 1];
      apply(trial, { ...deduction, targets: undefined });
      trail.push({ ...deduction, chain: [...essentials(trial, chain.slice(0, -1), end), end] });
    }
    for (const deduction of rung.found) apply(sketch, deduction);
  }
  return undefined;
}
