import type { ReactiveController, ReactiveElement } from 'lit';
import { nextTurn, runOneSlice, type Task } from '../../engine/work.js';
import type { Job } from '../../session/state.js';

/** A search that takes longer than this shows "Working…". */
const SLOW_AFTER_MS = 200;

/** Runs one search at a time, in slices. It stands still while the element is out of the page. */
export class JobController implements Job, ReactiveController {
  /** Set while a search is under way. It resolves after the search's next slice. */
  nextSlice?: Promise<void>;
  /** True once the search has taken longer than SLOW_AFTER_MS. */
  isSlow = false;
  readonly #host: ReactiveElement;
  #runSlice?: () => void;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  get isRunning(): boolean {
    return this.nextSlice !== undefined;
  }

  /** A quick search finishes before this returns. */
  start<Result>(task: Task<Result>, finish: (result: Result) => void): void {
    const startedAt = performance.now();
    this.#runSlice = () => {
      const slice = runOneSlice(task);
      if (slice.done) {
        this.cancel();
        return finish(slice.value);
      }
      if (!this.isSlow && performance.now() - startedAt > SLOW_AFTER_MS) {
        this.isSlow = true;
        this.#host.requestUpdate();
      }
      this.#schedule();
    };
    this.#runSlice();
  }

  cancel(): void {
    this.#runSlice = undefined;
    this.nextSlice = undefined;
    this.isSlow = false;
    this.#host.requestUpdate();
  }

  hostConnected(): void {
    if (this.#runSlice) this.#schedule();
  }

  hostDisconnected(): void {
    this.nextSlice = undefined;
  }

  #schedule(): void {
    const turn: Promise<void> = nextTurn().then(() => {
      if (this.nextSlice === turn) this.#runSlice?.();
    });
    this.nextSlice = turn;
  }
}
