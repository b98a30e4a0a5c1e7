import { isSolved } from '../../engine/board/board.js';
import { sameBoard, type Game } from '../../game/game.js';
import { findAnswer } from '../../game/solvability.js';
import * as actions from '../../session/actions.js';
import type { Session } from '../../session/session.js';
import { isDisabled, showsControl } from '../host.js';
import type { GridProperties } from '../properties.js';
import { shownMessage } from '../wording/feedback.js';
import type { StatusController } from './status.js';

export interface PlayDependencies {
  readonly session: Session;
  readonly status: StatusController;
  /** Applies the attributes that the page has set since the last update. */
  readonly applyAttributes: () => void;
}

/** Keys, pointer, pad and methods all come through here to the session, unless the element is locked. */
export class PlayController {
  readonly #host: GridProperties;
  readonly #session: Session;
  readonly #status: StatusController;
  readonly #applyAttributes: () => void;
  #notesMode = false;

  constructor(host: GridProperties, { session, status, applyAttributes }: PlayDependencies) {
    this.#host = host;
    this.#session = session;
    this.#status = status;
    this.#applyAttributes = applyAttributes;
  }

  /** Notes mode is off while the Notes button is hidden, since the player could then neither see it nor end it. */
  get notesMode(): boolean {
    return this.#notesMode && showsControl(this.#host, 'notes');
  }

  get isLocked(): boolean {
    return this.#host.readOnly || isDisabled(this.#host) || this.#session.isPaused;
  }

  /**
   * The current game, or undefined if the player may not change it. This also applies new attributes and starts the
   * clock.
   */
  playableGame(): Game | undefined {
    this.#applyAttributes();
    if (this.isLocked) return undefined;
    // `beginAction` may start the clock, and SessionController schedules its ticks only after an update.
    this.#host.requestUpdate();
    return actions.beginAction(this.#session);
  }

  /** Places or notes a character, or clears the cell for null. Returns false if the move was refused. */
  write(cell: number, character: string | null, asNote = false): boolean {
    return !!this.playableGame() && actions.write(this.#session, cell, character, asNote);
  }

  toggleNotes(): void {
    if (!showsControl(this.#host, 'notes') || !this.playableGame()) return;
    this.#notesMode = !this.#notesMode;
    this.#status.reportKeepingStep(this.#notesMode ? 'notes-on' : 'notes-off');
  }

  fillNotes(): void {
    if (this.playableGame()) actions.fillNotes(this.#session);
  }

  undo(): void {
    if (this.playableGame()) actions.undo(this.#session);
  }

  redo(): void {
    if (this.playableGame()) actions.redo(this.#session);
  }

  reset(): void {
    if (this.playableGame()) actions.reset(this.#session);
  }

  countStep(cell: number): void {
    if (this.playableGame()) actions.countStep(this.#session, cell);
  }

  reveal(): void {
    const game = this.playableGame();
    if (!game || isSolved(game.board)) return;
    this.#status.clear();
    this.#status.job.start(findAnswer(game.givens), (solution) => {
      const now = this.playableGame();
      if (!now || !sameBoard(now.givens, game.givens)) return;
      if (solution) actions.reveal(this.#session, solution);
      else this.#status.report(shownMessage('no-answer'));
    });
  }

  newPuzzle(): void {
    if (!this.playableGame()) return;
    this.#status.clear();
    actions.newPuzzle(this.#session);
  }

  playToday(): void {
    if (!this.playableGame()) return;
    this.#status.clear();
    actions.playToday(this.#session);
  }

  setPaused(isPaused: boolean): void {
    this.#applyAttributes();
    this.#session.setPaused(isPaused);
    this.#host.requestUpdate();
  }
}
