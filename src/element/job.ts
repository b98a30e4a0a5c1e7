import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { nextTurn, runOneSlice, type Task } from '../engine/work.js';

/** Shorter waits pass unannounced. */
const BUSY_AFTER_MS = 200;

/** Runs one search at a time in slices, and drops it when the element is removed. */
export class Job implements ReactiveController {
  /** While a search is under way: settles after its next slice. */
  running?: Promise<void>;
  busy = false;
  readonly #host: ReactiveControllerHost;

  constructor(host: ReactiveControllerHost) {
    (this.#host = host).addController(this);
  }

  /** A quick search finishes before this returns. */
  start<Result>(task: Task<Result>, finish: (result: Result) => void, started = performance.now()): void {
    const step = runOneSlice(task);
    if (step.done) {
      this.cancel();
      return finish(step.value);
    }
    if (!this.busy && (this.busy = performance.now() - started > BUSY_AFTER_MS)) this.#host.requestUpdate();
    const turn: Promise<void> = nextTurn().then(() => {
      if (this.running === turn) this.start(task, finish, started);
    });
    this.running = turn;
  }

  cancel(): void {
    this.running = undefined;
    this.busy = false;
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.cancel();
  }
}
