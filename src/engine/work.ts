import { isWorkLimit, PuzzleError } from './errors.js';

/** A search that yields wherever it may be paused. `runToEnd` runs it at once, and `runInSlices` a little at a time. */
export type Task<Result> = Generator<void, Result, void>;

export const DEFAULT_WORK_LIMIT = 2_000_000;
const NODES_BETWEEN_PAUSES = 256;
const SLICE_MS = 5;

/** Counts search nodes, not time, so that every machine gives up at the same point. */
export class Work {
  nodes = 0;
  readonly #limit: number;
  #nextPause = NODES_BETWEEN_PAUSES;

  constructor(limit: number = DEFAULT_WORK_LIMIT) {
    this.#limit = limit;
  }

  /** Use as `if (work.spend()) yield`. Throws once the limit is passed. */
  spend(nodes = 1): boolean {
    this.nodes += nodes;
    if (this.nodes > this.#limit)
      throw new PuzzleError(
        'work-limit',
        { limit: this.#limit },
        'The search needs a workLimit over {limit}.',
      );
    if (this.nodes < this.#nextPause) return false;
    this.#nextPause = this.nodes + NODES_BETWEEN_PAUSES;
    return true;
  }
}

/** The task's result, or `fallback` if it runs into its work limit. */
export function* catchWorkLimit<Result, Fallback>(
  task: Task<Result>,
  fallback: Fallback,
): Task<Result | Fallback> {
  try {
    return yield* task;
  } catch (error) {
    if (isWorkLimit(error)) return fallback;
    throw error;
  }
}

export function runToEnd<Result>(task: Task<Result>): Result {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}

/** Waits for the next turn of the event loop. It posts a message, since a timer is delayed by up to a second in a hidden tab. */
export function nextTurn(): Promise<void> {
  // Jest's jsdom, in which a host's unit tests create the element, has no MessageChannel.
  if (typeof MessageChannel === 'undefined') return new Promise((resolve) => setTimeout(resolve));
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });
}

/**
 * When the current slice of time ends; 0 if none has begun. Tasks that run in the same turn of the event loop share
 * one slice, so a page of many boards stays as responsive as a page of one.
 */
let sliceEnd = 0;

export function runOneSlice<Result>(task: Task<Result>): IteratorResult<void, Result> {
  if (!sliceEnd) {
    sliceEnd = performance.now() + SLICE_MS;
    void nextTurn().then(() => {
      sliceEnd = 0;
    });
  }
  let step;
  do step = task.next();
  while (!step.done && performance.now() < sliceEnd);
  return step;
}

/** Runs a slice in each later turn of the event loop. Rejects with the signal's reason when aborted. */
export async function runInSlices<Result>(
  task: Task<Result>,
  signal?: AbortSignal,
  afterSlice?: () => void,
): Promise<Result> {
  for (;;) {
    await nextTurn();
    signal?.throwIfAborted();
    const step = runOneSlice(task);
    if (step.done) return step.value;
    afterSlice?.();
  }
}
