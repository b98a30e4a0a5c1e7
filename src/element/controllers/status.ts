import type { ReactiveElement } from 'lit';
import { sameBoard, type Game } from '../../game/game.js';
import { shownMessage, spokenMessage, type Feedback } from '../wording/feedback.js';
import type { ShownStep } from '../wording/explanation.js';
import type { MessageKey } from '../wording/messages.js';
import { JobController } from './job.js';

/** What the status line says: a message or a step, and beside either an announcement that is only spoken. */
export class StatusController {
  /** The search for a step or an answer, which any new message ends. */
  readonly job: JobController;
  readonly #host: ReactiveElement;
  #message?: Feedback;
  #step?: ShownStep;
  #announcement?: Feedback;

  constructor(host: ReactiveElement) {
    this.#host = host;
    this.job = new JobController(host);
  }

  get step(): ShownStep | undefined {
    return this.#step;
  }

  get shown(): Feedback | undefined {
    if (!this.#step) return this.#message;
    const { explanation, page } = this.#step;
    return page === undefined ? explanation.opening : explanation.pages[page];
  }

  get announcement(): Feedback | undefined {
    return this.#announcement;
  }

  clear(): void {
    this.#message = undefined;
    this.#step = undefined;
    this.#announcement = undefined;
    this.job.cancel();
  }

  report(feedback: Feedback): void {
    if (feedback.tone === 'spoken-only') {
      this.#announcement = feedback;
      this.#host.requestUpdate();
    } else {
      this.clear();
      this.#message = feedback;
    }
  }

  /** Shows the message. While a step is on show it is only spoken, so that the step stays. */
  reportKeepingStep(key: MessageKey): void {
    this.report(this.#step ? spokenMessage(key) : shownMessage(key));
  }

  /** Whether this is the last message that was shown or spoken. */
  isReporting(key: MessageKey): boolean {
    return (this.#announcement ?? this.#message)?.key === key;
  }

  /** Takes back the message and the announcement, and leaves a step as it is. */
  clearKeepingStep(): void {
    this.#message = undefined;
    this.#announcement = undefined;
    this.#host.requestUpdate();
  }

  showStep(step: ShownStep): void {
    this.clear();
    this.#step = step;
  }

  /**
   * Clears the status line when the board changes, since its text was about the old board. If only notes have
   * changed, a step stays up, so that the player can take notes on it.
   */
  followGame(before: Game | undefined, now: Game): void {
    if (!before || !sameBoard(before.board, now.board)) this.clear();
    else if (before.squares.some(({ cell, notes }) => notes !== now.squares[cell].notes))
      this.#message = undefined;
  }
}
