// What each level asks of a player who knows the word, and so starts with every ring filled.
import { isHarder, type LogicGrade } from '../reasoning/grades.js';
import type { Play } from './effort.js';

export interface Level {
  readonly grade: LogicGrade;
  readonly leastEffort: number;
  readonly mostEffort: number;
  /** The most cells that are empty once the rings are filled. A puzzle stays close to it if its board has room. */
  readonly emptyCells: number;
  /** How many placements of its grade a puzzle should have; for expert, hard ones count too. */
  readonly wantedPlacements: number;
}

/** From level 1 to level 7. */
export const LEVELS: readonly Level[] = [
  { grade: 'easy', leastEffort: 35, mostEffort: 50, emptyCells: 20, wantedPlacements: 0 },
  { grade: 'easy', leastEffort: 55, mostEffort: 75, emptyCells: 23, wantedPlacements: 0 },
  { grade: 'medium', leastEffort: 85, mostEffort: 115, emptyCells: 25, wantedPlacements: 2 },
  { grade: 'medium', leastEffort: 125, mostEffort: 165, emptyCells: 29, wantedPlacements: 4 },
  { grade: 'hard', leastEffort: 185, mostEffort: 245, emptyCells: 32, wantedPlacements: 2 },
  { grade: 'hard', leastEffort: 275, mostEffort: 365, emptyCells: 34, wantedPlacements: 3 },
  { grade: 'expert', leastEffort: 420, mostEffort: 600, emptyCells: 36, wantedPlacements: 3 },
];

/** The fewest such placements that any puzzle of a grade has. */
const FEWEST_PLACEMENTS: Readonly<Record<LogicGrade, number>> = { easy: 0, medium: 2, hard: 2, expert: 3 };
/** A step with more deductions than this, those inside a what-if included, is too much to hold in the head. */
const LONGEST_FAIR_STEP = 7;

/** Each fault counts as much as missing the band of effort by this share. */
const MISSING_PLACEMENT_COST = 0.15;
const FLAW_COST = 0.02;

/** How many placements of `grade` or harder the play is short of `wanted`. */
function missing({ grades }: Play, wanted: number, grade: LogicGrade): number {
  return Math.max(0, wanted - grades.filter((found) => !isHarder(grade, found)).length);
}

/** Counts what makes a puzzle dull or unfair: steps that are too long, and nothing but easy ones in its second half. */
function flaws({ grades, longestStep }: Play): number {
  const lastDemanding = grades.findLastIndex((grade) => grade !== 'easy');
  const tooEarly = lastDemanding < 0 ? 0 : Math.max(0, (grades.length >> 1) - lastDemanding);
  return tooEarly + Math.max(0, longestStep - LONGEST_FAIR_STEP);
}

/**
 * How far a puzzle is from its level: 0 when it is there. If `isChoosy`, it must also have the level's wanted
 * placements and no flaws.
 */
export function distanceFrom(level: Level, play: Play, isChoosy: boolean): number {
  const { grade, leastEffort, mostEffort, wantedPlacements } = level;
  // It stays 1 inside the band, so that no way of rounding the sum can put a puzzle outside.
  const offBand = Math.max(0, leastEffort + 1 - play.effort, play.effort - (mostEffort - 1));
  const wanted = isChoosy ? wantedPlacements : FEWEST_PLACEMENTS[grade];
  const placements =
    grade === 'expert'
      ? missing(play, wanted, 'hard') + missing(play, 1, grade)
      : missing(play, wanted, grade);
  return (
    offBand / leastEffort + placements * MISSING_PLACEMENT_COST + (isChoosy ? flaws(play) * FLAW_COST : 0)
  );
}
