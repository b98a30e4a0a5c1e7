import type { ReactiveElement } from 'lit';
import { sameBoard, type Game } from '../../game/game.js';
import { plain, quiet, type Feedback } from '../wording/feedback.js';
import type { LessonPlace } from '../wording/lesson.js';
import type { MessageKey } from '../wording/messages.js';
import { JobController } from './job.js';

/** What the status line says: a message or a step, and beside either an announcement that is only spoken. */
export class StatusController {
  /** The search for a step or an answer, which any new message ends. */
  readonly job: JobController;
  readonly #host: ReactiveElement;
  #message?: Feedback;
  #place?: LessonPlace;
  #announcement?: Feedback;

  constructor(host: ReactiveElement) {
    this.#host = host;
    this.job = new JobController(host);
  }

  get place(): LessonPlace | undefined {
    return this.#place;
  }

  get shown(): Feedback | undefined {
    if (!this.#place) return this.#message;
    const { lesson, scene } = this.#place;
    return scene === undefined ? lesson.pointer : lesson.scenes[scene];
  }

  get announcement(): Feedback | undefined {
    return this.#announcement;
  }

  clear(): void {
    this.#message = undefined;
    this.#place = undefined;
    this.#announcement = undefined;
    this.job.cancel();
  }

  tell(feedback: Feedback): void {
    if (feedback.tone === 'quiet') {
      this.#announcement = feedback;
      this.#host.requestUpdate();
    } else {
      this.clear();
      this.#message = feedback;
    }
  }

  /** Shown, unless that would end a step. */
  mention(key: MessageKey): void {
    this.tell(this.#place ? quiet(key) : plain(key));
  }

  teach(place: LessonPlace): void {
    this.clear();
    this.#place = place;
  }

  /** What was said of one board must not outlive it. A step stays up while the player takes notes. */
  followGame(before: Game | undefined, now: Game): void {
    if (!before || !sameBoard(before.board, now.board)) this.clear();
    else if (before.squares.some(({ cell, notes }) => notes !== now.squares[cell].notes))
      this.#message = undefined;
  }
}
