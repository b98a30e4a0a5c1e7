// The grades, the techniques that each one allows, and solving a board with them.
import { EMPTY } from '../board/board.js';
import type { Task, Work } from '../work.js';
import { apply, type Deduction, type Sketch, type Technique } from './sketch.js';
import { lastPlacesOrPairs, lastSymbols, pairs, pointings, triples, whatIfs } from './techniques.js';

/** How hard a technique is, easiest first. */
export const LOGIC_GRADES = ['easy', 'medium', 'hard', 'expert'] as const;
export type LogicGrade = (typeof LOGIC_GRADES)[number];

/** Easiest first. On a board without full lines a pair counts as medium. */
export const GRADE_OF_TECHNIQUE: Readonly<Record<Technique, LogicGrade>> = {
  'last-symbol': 'easy',
  'last-place': 'medium',
  pointing: 'hard',
  pair: 'hard',
  triple: 'hard',
  'what-if': 'expert',
};
export const TECHNIQUES_EASIEST_FIRST = Object.keys(GRADE_OF_TECHNIQUE) as readonly Technique[];

interface GradedTechnique {
  readonly grade: LogicGrade;
  /** The work that one look costs: so many search nodes for each row of the board. */
  readonly cost: number;
  readonly find: (sketch: Sketch) => Deduction[];
}

/**
 * In the order in which they are tried: easiest first. The generators grade by this list too, so a technique that is
 * added to it changes the puzzles of its grade and of those above.
 */
const TECHNIQUES: readonly GradedTechnique[] = [
  { grade: 'easy', cost: 1, find: lastSymbols },
  { grade: 'medium', cost: 1, find: lastPlacesOrPairs },
  { grade: 'hard', cost: 4, find: pointings },
  { grade: 'hard', cost: 2, find: pairs },
  { grade: 'hard', cost: 4, find: triples },
  { grade: 'expert', cost: 20, find: whatIfs },
];

/** This is in the generators' inner loop, where it is much quicker than a search of the list. */
function rankOf(grade: LogicGrade): number {
  if (grade === 'easy') return 0;
  if (grade === 'medium') return 1;
  return grade === 'hard' ? 2 : 3;
}

export function isHarder(grade: LogicGrade, than: LogicGrade): boolean {
  return rankOf(grade) > rankOf(than);
}

export interface Findings {
  readonly grade: LogicGrade;
  readonly found: Deduction[];
}

/** Tries the techniques up to `hardest` in order, and gives every deduction of the first one that finds any. */
export function* findEasiest(sketch: Sketch, hardest: LogicGrade, work: Work): Task<Findings | undefined> {
  for (const { grade, cost, find } of TECHNIQUES) {
    if (isHarder(grade, hardest)) break;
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
  hardest: LogicGrade,
  work: Work,
  goalCell?: number,
): Task<LogicGrade | undefined> {
  let needed: LogicGrade = 'easy';
  while (goalCell === undefined ? sketch.cells.includes(EMPTY) : sketch.cells[goalCell] === EMPTY) {
    const findings = yield* findEasiest(sketch, hardest, work);
    if (!findings) return undefined;
    if (isHarder(findings.grade, needed)) needed = findings.grade;
    for (const deduction of findings.found) apply(sketch, deduction);
  }
  return needed;
}
