// A ladder is a list of techniques, easiest first. Climbing it gives steps, grades and puzzles.
import { EMPTY, withCells, type Board } from '../board/board.js';
import type { Task, Work } from '../work.js';
import { apply, sketchOf, type Deduction, type Sketch } from './sketch.js';
import { lastPlacesOrPairs, lastSymbols, pairs, pointings, triples, whatIfs } from './techniques.js';

/** How hard a technique is, easiest first. */
export const LEVELS = ['easy', 'medium', 'hard', 'expert'] as const;
export type Level = (typeof LEVELS)[number];

/** What can be asked of a generator. `starter` is for words only. */
export const DIFFICULTIES = ['starter', ...LEVELS] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export function findDifficulty(text: string): Difficulty | undefined {
  return DIFFICULTIES.find((name) => typeof text === 'string' && name === text.trim().toLowerCase());
}

export function levelOf(difficulty: Difficulty): Level {
  return difficulty === 'starter' ? 'easy' : difficulty;
}

export interface Rung {
  readonly level: Level;
  /** In search nodes, for each row of the board. */
  readonly cost: number;
  readonly find: (sketch: Sketch) => Deduction[];
}

export type Ladder = readonly Rung[];

/** Behind hints and grades. The generators have a ladder of their own, so this one is free to grow. */
export const LADDER: Ladder = [
  { level: 'easy', cost: 1, find: lastSymbols },
  { level: 'medium', cost: 1, find: lastPlacesOrPairs },
  { level: 'hard', cost: 4, find: pointings },
  { level: 'hard', cost: 2, find: pairs },
  { level: 'hard', cost: 4, find: triples },
  { level: 'expert', cost: 20, find: whatIfs },
];

export function isHarder(level: Level, than: Level): boolean {
  return LEVELS.indexOf(level) > LEVELS.indexOf(than);
}

export function upTo(ladder: Ladder, hardest: Level): Ladder {
  return ladder.filter(({ level }) => !isHarder(level, hardest));
}

export interface Findings {
  readonly level: Level;
  readonly found: Deduction[];
}

/** All that the easiest technique to find anything finds. */
export function* easiest(sketch: Sketch, ladder: Ladder, work: Work): Task<Findings | undefined> {
  for (const { level, cost, find } of ladder) {
    if (work.spend(cost * sketch.size)) yield;
    const found = find(sketch);
    if (found.length) return { level, found };
  }
  return undefined;
}

/**
 * Fills the sketch, or goes just as far as `goalCell`. Gives the hardest level needed, or undefined if it gets
 * stuck. No technique loses its force as candidates go, so the order of the steps does not matter.
 */
export function* climb(
  sketch: Sketch,
  ladder: Ladder,
  work: Work,
  goalCell?: number,
): Task<Level | undefined> {
  let hardest: Level = 'easy';
  while (goalCell === undefined ? sketch.cells.includes(EMPTY) : sketch.cells[goalCell] === EMPTY) {
    const findings = yield* easiest(sketch, ladder, work);
    if (!findings) return undefined;
    if (isHarder(findings.level, hardest)) hardest = findings.level;
    for (const deduction of findings.found) apply(sketch, deduction);
  }
  return hardest;
}

/** The solution of a board that keeps the rule, if reasoning reaches it. It is then the only one. */
export function* solveByReasoning(board: Board, work: Work): Task<Board | undefined> {
  const sketch = sketchOf(board);
  const level = yield* climb(sketch, LADDER, work);
  return level && withCells(board, sketch.cells);
}
