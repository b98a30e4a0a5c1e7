// The grades, the techniques that each one allows, and solving a board with them.
import { EMPTY } from '../../board/board.js';
import type { Task, Work } from '../../work.js';
import { apply, type Deduction, type Sketch } from './sketch.js';
import { lastPlacesOrPairs, lastSymbols, pairs, pointings, triples, whatIfs } from './techniques.js';

/** How hard a technique is, easiest first. */
export const LOGIC_GRADES = ['easy', 'medium', 'hard', 'expert'] as const;
export type LogicGrade = (typeof LOGIC_GRADES)[number];

/** What can be asked of a generator. `starter` is for words only. */
export const DIFFICULTIES = ['starter', ...LOGIC_GRADES] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export function findDifficulty(text: string): Difficulty | undefined {
  return DIFFICULTIES.find((name) => typeof text === 'string' && name === text.trim().toLowerCase());
}

export function logicGradeOf(difficulty: Difficulty): LogicGrade {
  return difficulty === 'starter' ? 'easy' : difficulty;
}

export interface GradedTechnique {
  readonly grade: LogicGrade;
  /** The work that one look costs: so many search nodes for each row of the board. */
  readonly cost: number;
  readonly find: (sketch: Sketch) => Deduction[];
}

/** Techniques in the order in which they are tried: easiest first. */
export type TechniqueList = readonly GradedTechnique[];

/** Every seed depends on what these can and cannot solve. A new technique for hints goes in `reason/hints.ts`. */
export const FIXED_TECHNIQUES: TechniqueList = [
  { grade: 'easy', cost: 1, find: lastSymbols },
  { grade: 'medium', cost: 1, find: lastPlacesOrPairs },
  { grade: 'hard', cost: 4, find: pointings },
  { grade: 'hard', cost: 2, find: pairs },
  { grade: 'hard', cost: 4, find: triples },
  { grade: 'expert', cost: 20, find: whatIfs },
];

export function isHarder(grade: LogicGrade, than: LogicGrade): boolean {
  return LOGIC_GRADES.indexOf(grade) > LOGIC_GRADES.indexOf(than);
}

export function techniquesUpTo(techniques: TechniqueList, hardest: LogicGrade): TechniqueList {
  return techniques.filter(({ grade }) => !isHarder(grade, hardest));
}

export interface Findings {
  readonly grade: LogicGrade;
  readonly found: Deduction[];
}

/** Tries the techniques in order, and gives every deduction of the first one that finds any. */
export function* findEasiest(
  sketch: Sketch,
  techniques: TechniqueList,
  work: Work,
): Task<Findings | undefined> {
  for (const { grade, cost, find } of techniques) {
    if (work.spend(cost * sketch.size)) yield;
    const found = find(sketch);
    if (found.length) return { grade, found };
  }
  return undefined;
}

/**
 * Fills the sketch, or stops once `goalCell` is filled. Gives the hardest grade needed, or undefined if it gets
 * stuck. Ruling out a candidate never spoils another deduction, so the order of the steps does not matter.
 */
export function* fillByReasoning(
  sketch: Sketch,
  techniques: TechniqueList,
  work: Work,
  goalCell?: number,
): Task<LogicGrade | undefined> {
  let hardest: LogicGrade = 'easy';
  while (goalCell === undefined ? sketch.cells.includes(EMPTY) : sketch.cells[goalCell] === EMPTY) {
    const findings = yield* findEasiest(sketch, techniques, work);
    if (!findings) return undefined;
    if (isHarder(findings.grade, hardest)) hardest = findings.grade;
    for (const deduction of findings.found) apply(sketch, deduction);
  }
  return hardest;
}
