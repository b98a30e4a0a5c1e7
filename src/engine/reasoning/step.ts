// The steps that a player is shown: the next placement or the way to a dead end, each with its shortest argument.
import { listBits } from '../bits.js';
import { EMPTY, type Board } from '../board/board.js';
import { blockers } from '../board/clashes.js';
import type { Task, Work } from '../work.js';
import { findEasiest, TECHNIQUES_EASIEST_FIRST, type LogicGrade } from './grades.js';
import {
  applyAndRecord,
  place,
  type Effect,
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

/** The hardest technique among the deductions, which gives a step its name. */
export function hardestOf(deductions: readonly Deduction[]): Technique {
  return (
    TECHNIQUES_EASIEST_FIRST.findLast((name) => deductions.some(({ technique }) => technique === name)) ??
    'last-symbol'
  );
}

/** Shortens a what-if to the placements that its dead end needs. Any other deduction stays as it is. */
function trimmed(sketch: Sketch, deduction: Deduction): Deduction {
  const { cells, mask, chain } = deduction;
  if (!chain) return deduction;
  const trial = copySketch(sketch);
  const end = chain[chain.length - 1];
  place(trial, cells[0], mask);
  const effects = chain.slice(0, -1).map((forced) => applyAndRecord(trial, forced));
  return { ...deduction, chain: [...neededDeductions(trial, effects, end), end] };
}

function applyAll(sketch: Sketch, found: readonly Deduction[]): Effect[] {
  return found
    .map((deduction) => trimmed(sketch, deduction))
    .map((deduction) => applyAndRecord(sketch, deduction));
}

/** How many deductions the argument has, with those inside its what-ifs. */
export function lengthOf(argument: Argument): number {
  return argument.reduce((length, { chain }) => length + 1 + (chain?.length ?? 0), 0);
}

/** The effects lead to each of the goals. Gives the shortest argument for any of them; of equals, the first. */
function shortestArgument(sketch: Sketch, effects: readonly Effect[], goals: readonly Deduction[]): Argument {
  if (!effects.length) return [goals[0]];
  return goals
    .map((goal) => [...neededDeductions(sketch, effects, goal), goal])
    .reduce((best, other) => (lengthOf(other) < lengthOf(best) ? other : best));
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
  const sketch = sketchOf(board);
  const effects: Effect[] = [];
  while (!deadEnds(sketch).length) {
    const findings = yield* findEasiest(sketch, hardest, work);
    if (!findings) break;
    if (!findings.found[0].targets) return shortestArgument(sketch, effects, findings.found);
    effects.push(...applyAll(sketch, findings.found));
  }
  return undefined;
}

/** The shortest reasoning found from the board to a dead end, with the placements that it rests on. */
export function* findContradiction(board: Board, work: Work): Task<Argument | undefined> {
  const sketch = sketchOf(board);
  const effects: Effect[] = [];
  for (;;) {
    const ends = deadEnds(sketch);
    if (ends.length) return shortestArgument(sketch, effects, ends);
    const findings = yield* findEasiest(sketch, 'expert', work);
    if (!findings) return undefined;
    effects.push(...applyAll(sketch, findings.found));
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
