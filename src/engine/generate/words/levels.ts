// What each level asks of a player who knows the word, and so starts with every ring filled.
import type { LogicGrade } from '../../reasoning/grades.js';
import type { Difficulty } from '../difficulty.js';

export interface Level {
  readonly grade: LogicGrade;
  readonly leastEffort: number;
  readonly mostEffort: number;
  /** The most cells that are empty once the rings are filled. A puzzle stays close to it if its board has room. */
  readonly emptyCells: number;
  /** How many placements of its grade a puzzle should have; for expert, hard ones count too. */
  readonly wantedPlacements: number;
}

/** By number. Level 0 is the starter, which only a difficulty can ask for. */
export const LEVELS: readonly Level[] = [
  { grade: 'easy', leastEffort: 0, mostEffort: 34, emptyCells: 8, wantedPlacements: 0 },
  { grade: 'easy', leastEffort: 35, mostEffort: 50, emptyCells: 20, wantedPlacements: 0 },
  { grade: 'easy', leastEffort: 55, mostEffort: 75, emptyCells: 23, wantedPlacements: 0 },
  { grade: 'medium', leastEffort: 85, mostEffort: 115, emptyCells: 25, wantedPlacements: 2 },
  { grade: 'medium', leastEffort: 125, mostEffort: 165, emptyCells: 29, wantedPlacements: 4 },
  { grade: 'hard', leastEffort: 185, mostEffort: 245, emptyCells: 32, wantedPlacements: 2 },
  { grade: 'hard', leastEffort: 275, mostEffort: 365, emptyCells: 34, wantedPlacements: 3 },
  { grade: 'expert', leastEffort: 420, mostEffort: 600, emptyCells: 36, wantedPlacements: 3 },
];

export const STARTER = 0;
export const TOP_LEVEL = LEVELS.length - 1;

export const LEVEL_OF_DIFFICULTY: Readonly<Record<Difficulty, number>> = {
  starter: STARTER,
  easy: 1,
  medium: 3,
  hard: 5,
  expert: 7,
};

export function difficultyOfLevel(level: number): Difficulty {
  return level === STARTER ? 'starter' : LEVELS[level].grade;
}
