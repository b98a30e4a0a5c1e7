import { listBits } from '../bits.js';
import { EMPTY, type Board } from '../board/board.js';
import { blockers } from '../board/clashes.js';
import type { Task, Work } from '../work.js';
import { easiest, LADDER, type Ladder } from './ladder.js';
import { apply, copySketch, essentials, premises, sketchOf, type Deduction, type Sketch } from './sketch.js';
import { deadEnds } from './techniques.js';

/** Deductions in order, each needed. The last one places a symbol, or is a dead end. */
export type Argument = readonly Deduction[];

/** The argument with the links of each what-if spelled out. */
export function links(argument: Argument): Deduction[] {
  return argument.flatMap((deduction) => [deduction, ...(deduction.chain ?? [])]);
}

/** For a lone deduction the symbols that force it, else the cells that the deductions are about. */
export function justifyingCells(board: Board, argument: Argument): number[] {
  if (argument.length > 1) return links(argument).flatMap(({ cells }) => cells);
  const found: number[] = [];
  premises(sketchOf(board), argument[0]).forEach((needs, cell) => {
    if (board.cells[cell] !== EMPTY) return;
    for (const symbol of listBits(needs)) {
      const able = blockers(board, cell, symbol);
      if (able.length && !able.some((blocker) => found.includes(blocker))) found.push(able[0]);
    }
  });
  return found;
}

/** A what-if keeps only the links that its dead end needs. */
function trimmed(sketch: Sketch, deduction: Deduction): Deduction {
  const { chain } = deduction;
  if (!chain) return deduction;
  const trial = copySketch(sketch);
  const end = chain[chain.length - 1];
  apply(trial, { ...deduction, targets: undefined });
  return { ...deduction, chain: [...essentials(trial, chain.slice(0, -1), end), end] };
}

/** Applies what was found, and adds it to the trail. */
function advance(sketch: Sketch, trail: Deduction[], found: readonly Deduction[]): void {
  trail.push(...found.map((deduction) => trimmed(sketch, deduction)));
  for (const deduction of found) apply(sketch, deduction);
}

/** Of the goals that the trail leads to, the argument for the first that needs fewest deductions. */
function* shortest(start: Sketch, trail: readonly Deduction[], goals: readonly Deduction[]): Task<Argument> {
  if (!trail.length) return [goals[0]];
  const all: Argument[] = [];
  for (const goal of goals) {
    all.push([...essentials(start, trail, goal), goal]);
    yield;
  }
  return all.reduce((best, other) => (links(other).length < links(best).length ? other : best));
}

/**
 * The easiest placement that reasoning reaches; of several, the one with the shortest argument.
 * A word puzzle is graded by following these, so its seed depends on that choice.
 */
export function* findStep(board: Board, work: Work, ladder: Ladder = LADDER): Task<Argument | undefined> {
  const start = sketchOf(board);
  const sketch = copySketch(start);
  const trail: Deduction[] = [];
  while (!deadEnds(sketch).length) {
    const findings = yield* easiest(sketch, ladder, work);
    if (!findings) break;
    if (!findings.found[0].targets) return yield* shortest(start, trail, findings.found);
    advance(sketch, trail, findings.found);
  }
  return undefined;
}

/** The shortest reasoning found from the board to a dead end, with the placements that it rests on. */
export function* findContradiction(board: Board, work: Work): Task<Argument | undefined> {
  const start = sketchOf(board);
  const sketch = copySketch(start);
  const trail: Deduction[] = [];
  for (;;) {
    const ends = deadEnds(sketch);
    if (ends.length) return yield* shortest(start, trail, ends);
    const findings = yield* easiest(sketch, LADDER, work);
    if (!findings) return undefined;
    advance(sketch, trail, findings.found);
  }
}
