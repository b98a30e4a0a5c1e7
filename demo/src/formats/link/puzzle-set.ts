// What a link holds, whatever its version.
import type { Puzzle } from 'music-grid/engine';

export const MAX_PUZZLES = 40;

export type SharedGrade = 'starter' | 'easy' | 'medium' | 'hard' | 'expert' | 'search' | 'ambiguous';

export const GRADE_NAMES: Record<SharedGrade, string> = {
  starter: 'Starter',
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
  expert: 'Expert',
  search: 'Needs trial and error',
  ambiguous: 'Has several answers',
};

export interface SharedPuzzle {
  readonly puzzle: Puzzle;
  readonly clue: string;
  readonly grade?: SharedGrade;
  /** The board as the sender had played it. */
  readonly position?: Puzzle;
}

export interface PuzzleSet {
  readonly title: string;
  /** Whether the player is offered Step and hints. */
  readonly allowsHelp: boolean;
  readonly smallLetters: boolean;
  readonly puzzles: readonly SharedPuzzle[];
}

/** The element's `controls` where Step and hints are off. */
export const CONTROLS_WITHOUT_HELP = 'pad notes undo reset sound music help';
