// How far a puzzle is from what is wanted. The search follows these distances down to 0.
import { isHarder, type LogicGrade } from '../../reasoning/grades.js';
import type { Measurement } from './effort.js';
import type { Level } from './levels.js';
import type { EarlyRings } from './rings.js';

/** The fewest placements of its grade that any puzzle has; for expert, hard ones count too. */
const FEWEST_PLACEMENTS: Readonly<Record<LogicGrade, number>> = { easy: 0, medium: 2, hard: 2, expert: 3 };
/** A step with more deductions than this, those inside a what-if included, is too much to hold in the head. */
const LONGEST_FAIR_STEP = 7;

/**
 * The penalty for each missing placement, and for each flaw. A cost of 0.1 weighs as much as missing the level's
 * range of effort by 10%.
 */
const MISSING_PLACEMENT_COST = 0.1;
const FLAW_COST = 0.02;

/** How many placements of `grade` or harder the play is short of `wanted`. */
function missing({ grades }: Measurement, wanted: number, grade: LogicGrade): number {
  let short = wanted;
  for (const found of grades) if (!isHarder(grade, found)) short--;
  return Math.max(0, short);
}

function countedGrade({ grade }: Level): LogicGrade {
  return grade === 'expert' ? 'hard' : grade;
}

/** What every puzzle of a level must have: effort within the band, and enough placements of its grade. */
export function distanceFromLevel(level: Level, measured: Measurement): number {
  const { grade, leastEffort, mostEffort } = level;
  // The range is narrowed by 1 at each end, so that an effort that is rounded differently still lies inside it.
  const offBand = Math.max(0, leastEffort + 1 - measured.effort, measured.effort - (mostEffort - 1));
  const placements =
    missing(measured, FEWEST_PLACEMENTS[grade], countedGrade(level)) + missing(measured, 1, grade);
  return offBand / (leastEffort || mostEffort) + placements * MISSING_PLACEMENT_COST;
}

/** A player who cannot guess the word should get half of its letters without a hard step. */
function lettersTooLate({ rings, beforeHardStep }: EarlyRings): number {
  return Math.max(0, Math.ceil(rings.length / 2) - beforeHardStep);
}

/** The part of `distanceFromGoodPlay` that is known before a puzzle is measured. */
export function costOfLateLetters(early: EarlyRings): number {
  return lettersTooLate(early) * FLAW_COST;
}

/**
 * How dull or unfair the puzzle is; 0 if it is neither. This is waived for a word that has little room on its board.
 */
export function distanceFromGoodPlay(level: Level, measured: Measurement, early: EarlyRings): number {
  const { grades, longestStep } = measured;
  // The second half should hold more than easy placements.
  const lastDemanding = grades.findLastIndex((grade) => grade !== 'easy');
  const overTooSoon = lastDemanding < 0 ? 0 : Math.max(0, (grades.length >> 1) - lastDemanding);
  const stepTooLong = Math.max(0, longestStep - LONGEST_FAIR_STEP);
  return (
    missing(measured, level.wantedPlacements, countedGrade(level)) * MISSING_PLACEMENT_COST +
    (overTooSoon + stepTooLong + lettersTooLate(early)) * FLAW_COST
  );
}
