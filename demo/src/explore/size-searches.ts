// Two searches run side by side. The sweep goes through all the quick sizes as the page loads, and the reader may
// ask for any one size.
import type { FillResult, QueensResult } from 'music-grid/explore';
import { WorkerPool, type Effort } from './worker-pool.js';

export const SIZES = [...Array.from({ length: 32 }, (_, index) => index + 1), 60, 70];
const CORES = navigator.hardwareConcurrency || 2;
const FIRST_LARGE_SIZE = 14;
/** The sweep gives no size more than a few seconds. */
const SWEEP_WORK_LIMIT = 5_000_000;

export interface SizeAnswer {
  readonly result: FillResult;
  readonly milliseconds: number;
  /** For a board that cannot be filled, the most that fits. */
  readonly most?: QueensResult;
}

/** The sweep, or the search that the reader asked for. */
interface Searcher {
  readonly pool: WorkerPool;
  readonly workLimit: number;
  /** The size that is being searched, if any. */
  size?: number;
}

/** These may take hours, so they wait until the reader asks. */
function isLongSearch(size: number): boolean {
  return size > FIRST_LARGE_SIZE && size % 6 === 3;
}

export function coresFor(size: number): number {
  return size < FIRST_LARGE_SIZE ? 1 : CORES;
}

/** What this browser has found out about each size, and the searches that it is running. */
export class SizeSearches {
  readonly answers = new Map<number, SizeAnswer>();
  /** The total work of all the searches of a size, whether they ended or were stopped. */
  readonly efforts = new Map<number, Effort>();
  failure?: string;
  readonly #sweep: Searcher = { pool: new WorkerPool(), workLimit: SWEEP_WORK_LIMIT };
  readonly #requested: Searcher = { pool: new WorkerPool(), workLimit: Infinity };
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** The sizes of the sweep that have no answer yet. */
  get waiting(): number[] {
    return SIZES.filter((size) => !this.answers.has(size) && !isLongSearch(size));
  }

  get sweepSize(): number | undefined {
    return this.#sweep.size;
  }

  get requestedSize(): number | undefined {
    return this.#requested.size;
  }

  get isBusy(): boolean {
    return this.sweepSize !== undefined || this.requestedSize !== undefined;
  }

  isSearching(size: number): boolean {
    return size === this.sweepSize || size === this.requestedSize;
  }

  /** Goes through the waiting sizes, except one that the reader is searching. */
  async runSweep(): Promise<void> {
    for (;;) {
      const size = this.waiting.find((candidate) => candidate !== this.requestedSize);
      if (size === undefined || !(await this.#search(this.#sweep, size))) return;
    }
  }

  /** Searches beside the sweep, with no limit, in place of any size that was asked for earlier. */
  request(size: number): void {
    void this.#search(this.#requested, size);
  }

  stopRequested(): void {
    this.#stop(this.#requested);
  }

  stopAll(): void {
    this.#stop(this.#sweep);
    this.#stop(this.#requested);
  }

  #stop(searcher: Searcher): void {
    searcher.pool.stop();
    searcher.size = undefined;
    this.#onChange();
  }

  /** Resolves with whether the search finished without being stopped or failing. */
  async #search(searcher: Searcher, size: number): Promise<boolean> {
    this.failure = undefined;
    searcher.size = size;
    this.#onChange();
    try {
      const answer = await this.#find(searcher, size);
      if (!answer) return false;
      this.answers.set(size, answer);
    } catch (error) {
      this.failure = (error as Error).message;
    }
    this.#stop(searcher);
    return !this.failure;
  }

  /** `undefined` if it is stopped. */
  async #find({ pool, workLimit }: Searcher, size: number): Promise<SizeAnswer | undefined> {
    const earlier = this.efforts.get(size);
    const onEffort = ({ nodes, placed }: Effort): void => {
      this.efforts.set(size, {
        nodes: nodes + (earlier?.nodes ?? 0),
        placed: Math.max(placed, earlier?.placed ?? 0),
      });
      this.#onChange();
    };
    // A small board always uses the default seed, so that a game on it is the same after a reload. A large board's
    // first search uses that seed in one worker, which repeats the run in the manual. All other seeds are random,
    // so that no search repeats an earlier one.
    const seeds: (string | undefined)[] = Array.from({ length: coresFor(size) }, () => String(Math.random()));
    if (!earlier || size < FIRST_LARGE_SIZE) seeds[0] = undefined;

    const start = performance.now();
    const result = await pool.run({ kind: 'fill', size, workLimit }, { seeds, onEffort });
    if (!result) return undefined;
    const answer = { result, milliseconds: performance.now() - start };
    if (result.status !== 'impossible') return answer;
    const most = await pool.run({ kind: 'queens', size });
    return most && { ...answer, most };
  }
}
