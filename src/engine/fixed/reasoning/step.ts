// Chooses the next placement, and the shortest argument for it.
import type { Board } from '../../board/board.js';
import type { Task, Work } from '../../work.js';
import { findEasiest, type TechniqueList } from './grades.js';
import { apply, copySketch, neededDeductions, sketchOf, type Deduction, type Sketch } from './sketch.js';
import { deadEnds } from './techniques.js';

/** Deductions in order, each needed. The last one places a symbol, or is a dead end. */
export type Argument = readonly Deduction[];

/** The argument's deductions, with those inside each what-if listed after it. */
export function allDeductions(argument: Argument): Deduction[] {
  return argument.flatMap((deduction) => [deduction, ...(deduction.chain ?? [])]);
}

/** Shortens a what-if to the placements that its dead end needs. Any other deduction stays as it is. */
function trimmed(sketch: Sketch, deduction: Deduction): Deduction {
  const { chain } = deduction;
  if (!chain) return deduction;
  const trial = copySketch(sketch);
  const end = chain[chain.length - 1];
  apply(trial, { ...deduction, targets: undefined });
  return { ...deduction, chain: [...neededDeductions(trial, chain.slice(0, -1), end), end] };
}

/** Applies what was found to the sketch, and adds it to the deductions so far. */
export function applyAndRecord(sketch: Sketch, deductions: Deduction[], found: readonly Deduction[]): void {
  deductions.push(...found.map((deduction) => trimmed(sketch, deduction)));
  for (const deduction of found) apply(sketch, deduction);
}

/** The deductions lead to each of the goals. Gives the shortest argument for any of them; of equals, the first. */
export function* shortestArgument(
  start: Sketch,
  deductions: readonly Deduction[],
  goals: readonly Deduction[],
): Task<Argument> {
  if (!deductions.length) return [goals[0]];
  const all: Argument[] = [];
  for (const goal of goals) {
    all.push([...neededDeductions(start, deductions, goal), goal]);
    yield;
  }
  return all.reduce((best, other) =>
    allDeductions(other).length < allDeductions(best).length ? other : best,
  );
}

/**
 * The easiest placement that reasoning reaches; of several, the one with the shortest argument.
 * The generators grade a puzzle by following these steps, so seeds depend on that choice.
 */
export function* findShortestStep(
  board: Board,
  techniques: TechniqueList,
  work: Work,
): Task<Argument | undefined> {
  const start = sketchOf(board);
  const sketch = copySketch(start);
  const deductions: Deduction[] = [];
  while (!deadEnds(sketch).length) {
    const findings = yield* findEasiest(sketch, techniques, work);
    if (!findings) break;
    if (!findings.found[0].targets) return yield* shortestArgument(start, deductions, findings.found);
    applyAndRecord(sketch, deductions, findings.found);
  }
  return undefined;
}
