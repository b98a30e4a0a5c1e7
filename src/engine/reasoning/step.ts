// The steps that a player is shown: the next placement or the way to a dead end, each with its shortest argument.
import { listBits } from '../bits.js';
import { EMPTY, type Board } from '../board/board.js';
import { blockers } from '../board/clashes.js';
import type { Task, Work } from '../work.js';
import { findEasiest, type LogicGrade } from './grades.js';
import {
  apply,
  copySketch,
  neededDeductions,
  premises,
  sketchOf,
  type Deduction,
  type Sketch,
  type Technique,
} from './sketch.js';
import { deadEnds } from './techniques.js';

/** Deductions in order, each needed. The last one places a symbol, or is a dead end. */
export type Argument = readonly Deduction[];

/** The argument's deductions, with those inside each what-if listed after it. */
export function allDeductions(argument: Argument): Deduction[] {
  return argument.flatMap((deduction) => [deduction, ...(deduction.chain ?? [])]);
}

export const TECHNIQUES_EASIEST_FIRST: readonly Technique[] = [
  'last-symbol',
  'last-place',
  'pointing',
  'pair',
  'triple',
  'what-if',
];

/** The hardest technique among the deductions, which gives a step its name. */
export function hardestOf(deductions: readonly Deduction[]): Technique {
  return (
    TECHNIQUES_EASIEST_FIRST.findLast((name) => deductions.some(({ technique }) => technique === name)) ??
    'last-symbol'
  );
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
function applyAndRecord(sketch: Sketch, deductions: Deduction[], found: readonly Deduction[]): void {
  deductions.push(...found.map((deduction) => trimmed(sketch, deduction)));
  for (const deduction of found) apply(sketch, deduction);
}

/** The deductions lead to each of the goals. Gives the shortest argument for any of them; of equals, the first. */
function* shortestArgument(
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
 * The word generator measures a puzzle by following these steps, so seeds depend on that choice.
 */
export function* findStep(
  board: Board,
  work: Work,
  hardest: LogicGrade = 'expert',
): Task<Argument | undefined> {
  const start = sketchOf(board);
  const sketch = copySketch(start);
  const deductions: Deduction[] = [];
  while (!deadEnds(sketch).length) {
    const findings = yield* findEasiest(sketch, hardest, work);
    if (!findings) break;
    if (!findings.found[0].targets) return yield* shortestArgument(start, deductions, findings.found);
    applyAndRecord(sketch, deductions, findings.found);
  }
  return undefined;
}

/** The shortest reasoning found from the board to a dead end, with the placements that it rests on. */
export function* findContradiction(board: Board, work: Work): Task<Argument | undefined> {
  const start = sketchOf(board);
  const sketch = copySketch(start);
  const deductions: Deduction[] = [];
  for (;;) {
    const ends = deadEnds(sketch);
    if (ends.length) return yield* shortestArgument(start, deductions, ends);
    const findings = yield* findEasiest(sketch, 'expert', work);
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
