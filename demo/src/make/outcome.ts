// What the maker has to show for a word: its puzzles, and a sentence about them.
import type { SharedGrade } from '../formats/link/puzzle-set.js';
import type { Grade, Puzzle } from 'music-grid/engine';
import { countEmpty, countGivens } from '../shared/puzzle-facts.js';
import type { Draft, HandBoard } from './draft.js';

export interface GradedPuzzle {
  readonly puzzle: Puzzle;
  readonly solution: Puzzle;
  readonly grade: SharedGrade;
}

/** What is known of a board that was set by hand. */
export type BoardStatus = 'unusable' | 'no-solution' | 'cannot-tell' | 'many-solutions' | 'one-solution';

export interface Outcome {
  /** Empty if the word cannot be used yet. */
  readonly puzzles: readonly GradedPuzzle[];
  /** The grade, or why there is no puzzle. */
  readonly verdict: string;
  /** Something that the author should mend before handing the puzzle out. */
  readonly warning?: string;
  /** The generated puzzles that it rests on, as the draft stores them. */
  readonly dealt?: Draft['puzzles'];
  readonly hand?: { readonly board: HandBoard; readonly status: BoardStatus };
}

export function refusal(verdict: string): Outcome {
  return { puzzles: [], verdict };
}

/** A board that is still being set by hand has no puzzle yet, but is not refused. */
export function isRefusal(outcome?: Outcome): boolean {
  return outcome?.puzzles.length === 0 && !outcome.hand;
}

/** The engine's grade, or `starter` for an easy word puzzle with at least half of its open cells given. */
export function gradeToShow(grade: Exclude<Grade, 'impossible'>, puzzle: Puzzle): SharedGrade {
  return grade === 'easy' && puzzle.rings && countGivens(puzzle) >= countEmpty(puzzle) ? 'starter' : grade;
}

export function describeGrade(grade: SharedGrade): string {
  if (grade === 'ambiguous') return 'Many solutions. Place more givens, or have them added.';
  if (grade === 'search') return 'One solution, but it takes trial and error to find.';
  return `One solution. Grade: ${grade}.`;
}
