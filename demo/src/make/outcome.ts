// What the maker has to show for a word: its puzzles, and a sentence about them.
import { countEmpty, countGivens } from 'music-grid/engine/board/summary';
import type { SharedGrade } from '../formats/link/puzzle-set.js';
import type { Grade, Puzzle } from 'music-grid/engine';
import { placeOf } from 'music-grid/engine/board/cell';
import { findRudeWord } from 'music-grid/engine/generate/rude-words';
import type { HandBoard } from './draft.js';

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

/** A sentence that says where the board spells a rude word other than the author's own, if it does. */
export function describeRudeWord(board: Puzzle, ownWord: string): string | undefined {
  const cells = findRudeWord(board, ownWord);
  if (!cells) return undefined;
  const [first, second] = cells.map((cell) => placeOf(board.size, cell));
  const line = first.row === second.row ? `Row ${first.row}` : `Column ${first.column}`;
  return `${line} of the answer spells a rude word.`;
}
