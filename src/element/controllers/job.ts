import type { ReactiveController, ReactiveElement } from 'lit';
import { nextTurn, runOneSlice, type Task } from '../../engine/work.js';

/** A search that takes longer than this shows "Working…". */
const BUSY_AFTER_MS = 200;

/** Runs one search at a time, in slices. It stands still while the element is out of the page. */
export class JobController implements ReactiveController {
  /** Set while a search is under way. It resolves after the search's next slice. */
  running?: Promise<void>;
  /** True once the search has taken longer than BUSY_AFTER_MS. */
  busy = false;
  readonly #host: ReactiveElement;
  #runSlice?: () => void;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** A quick search finishes before this returns. */
  start<Result>(task: Task<Result>, finish: (result: Result) => void): void {
    const startedAt = performance.now();
    this.#runSlice = () => {
      const step = runOneSlice(task);
      if (step.done) {
        this.cancel();
        return finish(step.value);
      }
      if (!this.busy && performance.now() - startedAt > BUSY_AFTER_MS) {
        this.busy = true;
        this.#host.requestUpdate();
      }
      this.#schedule();
    };
    this.#runSlice();
  }

  cancel(): void {
    this.#runSlice = undefined;
    this.running = undefined;
    this.busy = false;
    this.#host.requestUpdate();
  }

  hostConnected(): void {
    if (this.#runSlice) this.#schedule();
  }

  hostDisconnected(): void {
    this.running = undefined;
  }

  #schedule(): void {
    const turn: Promise<void> = nextTurn().then(() => {
      if (this.running === turn) this.#runSlice?.();
    });
    this.running = turn;
  }
}
