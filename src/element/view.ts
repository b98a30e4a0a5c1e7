import type { Board as Puzzle } from '../engine/board/board.js';
import type { Game } from '../game/game.js';
import type { HintLevel } from '../game/options.js';
import type { Feedback } from './feedback.js';
import type { Input } from './input.js';
import type { Say } from './messages.js';

/** What the views draw from. */
export interface View {
  /** Undefined while the puzzle is being made; `board` is then an empty one of the right size. */
  readonly game?: Game;
  readonly board: Puzzle;
  readonly candidates: readonly number[];
  readonly hintLevel: HintLevel;
  readonly feedback?: Feedback;
  readonly disabled: boolean;
  /** Read-only or disabled. */
  readonly locked: boolean;
  readonly input: Input;
  readonly say: Say;
}

/** A `part` attribute. States are parts, so that a theme can reach all that the built-in look does. */
export function parts(...names: unknown[]): string {
  return names.filter(Boolean).join(' ');
}
