import type { FillResult, QueensResult } from 'music-grid/explore';
import { WorkerPool, type Effort } from './worker-pool.js';

export const SIZES = [...Array.from({ length: 32 }, (_, index) => index + 1), 60, 70];
const CORES = navigator.hardwareConcurrency || 2;
const FIRST_LARGE_SIZE = 14;
/** The page's own pass gives no size more than a few seconds. */
const PASS_WORK_LIMIT = 5_000_000;

export interface Finding {
  readonly result: FillResult;
  readonly milliseconds: number;
  /** For a board that cannot be filled, the most that fits. */
  readonly most?: QueensResult;
}

/** One of the two lines of work: the page's own pass, and the search that the reader asked for. */
interface Searcher {
  readonly pool: WorkerPool;
  readonly workLimit: number;
  /** The size in hand, if any. */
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
export class Survey {
  readonly findings = new Map<number, Finding>();
  /** What all the searches of a size have come to, whether they ended or were stopped. */
  readonly efforts = new Map<number, Effort>();
  failure?: string;
  readonly #pass: Searcher = { pool: new WorkerPool(), workLimit: PASS_WORK_LIMIT };
  readonly #requested: Searcher = { pool: new WorkerPool(), workLimit: Infinity };
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** The sizes of the pass that have no finding yet. */
  get waiting(): number[] {
    return SIZES.filter((size) => !this.findings.has(size) && !isLongSearch(size));
  }

  get passSize(): number | undefined {
    return this.#pass.size;
  }

  get requestedSize(): number | undefined {
    return this.#requested.size;
  }

  get isBusy(): boolean {
    return this.passSize !== undefined || this.requestedSize !== undefined;
  }

  isSearching(size: number): boolean {
    return size === this.passSize || size === this.requestedSize;
  }

  /** Goes through the waiting sizes, but for one that the reader is searching. */
  async runPass(): Promise<void> {
    for (;;) {
      const size = this.waiting.find((candidate) => candidate !== this.requestedSize);
      if (size === undefined || !(await this.#search(this.#pass, size))) return;
    }
  }

  /** Searches beside the pass, with no limit, in place of any size that was asked for earlier. */
  request(size: number): void {
    void this.#search(this.#requested, size);
  }

  stopRequested(): void {
    this.#stop(this.#requested);
  }

  stopAll(): void {
    this.#stop(this.#pass);
    this.#stop(this.#requested);
  }

  #stop(searcher: Searcher): void {
    searcher.pool.stop();
    searcher.size = undefined;
    this.#onChange();
  }

  /** Resolves with whether the search came to its own end. */
  async #search(searcher: Searcher, size: number): Promise<boolean> {
    this.failure = undefined;
    searcher.size = size;
    this.#onChange();
    try {
      const finding = await this.#find(searcher, size);
      if (!finding) return false;
      this.findings.set(size, finding);
    } catch (error) {
      this.failure = (error as Error).message;
    }
    this.#stop(searcher);
    return !this.failure;
  }

  /** `undefined` if it is stopped. */
  async #find({ pool, workLimit }: Searcher, size: number): Promise<Finding | undefined> {
    const earlier = this.efforts.get(size);
    const onEffort = ({ nodes, placed }: Effort): void => {
      this.efforts.set(size, {
        nodes: nodes + (earlier?.nodes ?? 0),
        placed: Math.max(placed, earlier?.placed ?? 0),
      });
      this.#onChange();
    };
    // The default seed repeats the documented run, once. It alone fills a small board, so that a game on
    // that board is the same after a reload. The other seeds try ground that no reader has covered.
    const seeds: (string | undefined)[] = Array.from({ length: coresFor(size) }, () => String(Math.random()));
    if (!earlier || size < FIRST_LARGE_SIZE) seeds[0] = undefined;

    const start = performance.now();
    const result = await pool.run({ kind: 'fill', size, workLimit }, { seeds, onEffort });
    if (!result) return undefined;
    const finding = { result, milliseconds: performance.now() - start };
    if (result.status !== 'impossible') return finding;
    const most = await pool.run({ kind: 'queens', size });
    return most && { ...finding, most };
  }
}
