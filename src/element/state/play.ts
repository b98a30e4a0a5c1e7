// A `Play` is all that an action works on. Actions use no DOM, so tests run them in Node.
import type { Game } from '../../game/game.js';
import type { Control } from '../../game/options.js';
import { beginAction } from '../../session/actions.js';
import type { Session } from '../../session/session.js';
import type { Job } from '../../session/state.js';
import type { Ui } from './ui.js';

export interface Play {
  /** The game. */
  readonly session: Session;
  /** All the rest. An action replaces it, and the element then draws it. */
  ui: Ui;
  /** Runs the search for a step or an answer. */
  readonly adviceJob: Job;
  readonly controls: readonly Control[];
  /** Read-only, disabled or paused. */
  readonly isLocked: boolean;
}

/** The game, if the player may change it. This starts its clock. */
export function playableGame(play: Play): Game | undefined {
  return play.isLocked ? undefined : beginAction(play.session);
}

/** Does one of the session's actions, such as `undo`, unless the grid is locked. */
export function perform(play: Play, action: (session: Session) => void): void {
  if (playableGame(play)) action(play.session);
}

/** No symbol is held while the pad is hidden or locked, since the player could not put it down. */
export function heldSymbol({ ui, controls, isLocked }: Play): string | undefined {
  return controls.includes('pad') && !isLocked ? ui.heldSymbol : undefined;
}

/**
 * Notes mode is off while the Notes button is hidden, since the player could then neither see it nor end it.
 * It is off in the strip too, which takes only letters.
 */
export function isInNotesMode({ ui, controls }: Play): boolean {
  return ui.notesMode && ui.stripIndex === undefined && controls.includes('notes');
}

/** The shortcuts for notes work only if the page shows the Notes or the Fill notes button. */
export function allowsNotes({ controls }: Play): boolean {
  return controls.includes('notes') || controls.includes('fill');
}
