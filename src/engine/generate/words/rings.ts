// Puts the rings on cells that reasoning fills early, so that a player who cannot guess the word gets its letters first.
import { EMPTY, type Board } from '../../board/board.js';
import { stepsBetween } from '../../board/cell.js';
import type { Task, Work } from '../../work.js';
import { findEasiest, isHarder, type Findings, type LogicGrade } from '../../reasoning/grades.js';
import { apply, type Sketch } from '../../reasoning/sketch.js';
import { lastSymbols } from '../../reasoning/techniques.js';
import { positionOf, type Memory } from './memory.js';

/** What it costs that a ring is filled one placement later, on the scale of `crowding`. */
const DELAY_COST = 12;
/** The rings are chosen from at least this many more cells than the word has letters, so that they can stand apart. */
const SPARE_CELLS = 10;
/** The cost of another ring nearby, by the number of steps to it along rows and columns. */
const CROWDING_COSTS = [0, 160, 40, 10];

export function crowding(size: number, cell: number, others: readonly number[]): number {
  let cost = 0;
  for (const other of others) {
    const steps = stepsBetween(size, cell, other);
    if (steps < CROWDING_COSTS.length) cost += CROWDING_COSTS[steps];
  }
  return cost;
}

/** Rings that stand in reading order would show the word at a glance, before their numbers are read. */
export function isInReadingOrder(cells: readonly number[]): boolean {
  return cells.length > 2 && cells.every((cell, index) => !index || cells[index - 1] < cell);
}

/** For each letter, a cell that holds it, comes early in `order` and stands apart; undefined if a letter has none. */
export function pickRings(
  letters: readonly number[],
  order: readonly number[],
  { size, cells }: Board,
): number[] | undefined {
  const rings: number[] = [];
  for (const letter of letters) {
    let best = -1;
    let bestCost = Infinity;
    for (let turn = 0; turn < order.length && turn * DELAY_COST < bestCost; turn++) {
      const cell = order[turn];
      if (cells[cell] !== letter || rings.includes(cell)) continue;
      const cost = turn * DELAY_COST + crowding(size, cell, rings);
      if (cost >= bestCost) continue;
      best = cell;
      bestCost = cost;
    }
    if (best < 0) return undefined;
    rings.push(best);
  }
  return rings;
}

export interface EarlyRings {
  readonly rings: readonly number[];
  /** How many of them a player fills before the first hard step. */
  readonly beforeHardStep: number;
}

/** What `findEasiest` would give for a sketch that has no cell with one symbol left. */
function* findHarder(
  sketch: Sketch,
  hardest: LogicGrade,
  memory: Memory,
  work: Work,
): Task<Findings | undefined> {
  const position = positionOf(sketch);
  const findings = memory.findings.get(position) ?? (yield* findEasiest(sketch, hardest, work));
  if (findings) memory.findings.set(position, findings);
  else memory.rememberStuck(sketch);
  return findings;
}

/** Solves the sketch without the word, until the cells filled can spell it. Undefined if they never can. */
export function* findEarlyRings(
  letters: readonly number[],
  sketch: Sketch,
  solution: Board,
  hardest: LogicGrade,
  memory: Memory,
  work: Work,
): Task<EarlyRings | undefined> {
  if (work.spend(sketch.blanks.length)) yield;
  const order: number[] = [];
  let firstHardTurn = Infinity;
  let rings: number[] | undefined;
  while (!rings && order.length < sketch.blanks.length) {
    const found = lastSymbols(sketch);
    const findings = found.length
      ? ({ grade: 'easy', found } as const)
      : yield* findHarder(sketch, hardest, memory, work);
    if (!findings) return undefined;
    if (isHarder(findings.grade, 'medium')) firstHardTurn = Math.min(firstHardTurn, order.length);
    for (const deduction of findings.found) {
      const [cell] = deduction.cells;
      if (!deduction.targets && sketch.cells[cell] === EMPTY) order.push(cell);
      apply(sketch, deduction);
    }
    if (order.length >= letters.length + SPARE_CELLS) rings = pickRings(letters, order, solution);
  }
  rings ??= pickRings(letters, order, solution);
  return (
    rings && { rings, beforeHardStep: rings.filter((cell) => order.indexOf(cell) < firstHardTurn).length }
  );
}
