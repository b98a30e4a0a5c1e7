// What comes of a word.
import type { Grade, Puzzle } from 'music-grid/engine';
import type { SharedGrade } from 'music-grid/authoring/links/puzzle-set';
import { countEmpty, countGivens } from 'music-grid/authoring/boards';
import type { HandBoard } from './draft.js';

export interface MadePuzzle {
  readonly puzzle: Puzzle;
  readonly solution: Puzzle;
  readonly grade: SharedGrade;
}

/** What is known of a board that was set by hand. */
export type Finding = 'unusable' | 'no-solution' | 'cannot-tell' | 'many-solutions' | 'one-solution';

export interface Outcome {
  /** None if the word cannot be used yet. */
  readonly puzzles: readonly MadePuzzle[];
  readonly verdict: string;
  readonly hand?: { readonly board: HandBoard; readonly finding: Finding };
}

export function refusal(verdict: string): Outcome {
  return { puzzles: [], verdict };
}

/** The engine's grade, or `starter` for an easy word puzzle with at least half of its open cells given. */
export function withStarter(grade: Exclude<Grade, 'impossible'>, puzzle: Puzzle): SharedGrade {
  return grade === 'easy' && puzzle.rings && countGivens(puzzle) >= countEmpty(puzzle) ? 'starter' : grade;
}

export function describeGrade(grade: SharedGrade): string {
  if (grade === 'ambiguous') return 'Many solutions. Place more givens, or have them added.';
  if (grade === 'search') return 'One solution, but it takes trial and error to find.';
  return `One solution. Grade: ${grade}.`;
}
