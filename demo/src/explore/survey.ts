import type { FillResult, QueensResult } from 'music-grid/explore';
import { CORES, Crew, type Effort } from './crew.js';

export const SIZES = [...Array.from({ length: 32 }, (_, index) => index + 1), 60, 70];
const FIRST_LARGE_SIZE = 14;
/** The first pass gives no size more than a few seconds. */
const FIRST_PASS_LIMIT = 5_000_000;

export interface Finding {
  readonly result: FillResult;
  readonly milliseconds: number;
  /** For a board that cannot be filled, the most that fits. */
  readonly most?: QueensResult;
}

/** These may take hours, so they wait until the reader asks. */
function isLongSearch(size: number): boolean {
  return size > FIRST_LARGE_SIZE && size % 6 === 3;
}

/** What this browser has found out about each size, and the search that it is running. */
export class Survey {
  readonly findings = new Map<number, Finding>();
  running?: Effort & { readonly size: number; readonly workerCount: number };
  failure?: string;
  readonly #crew = new Crew();
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get waiting(): number[] {
    return SIZES.filter((size) => !this.findings.has(size) && !isLongSearch(size));
  }

  async carryOn(): Promise<void> {
    for (const size of this.waiting) if (!(await this.search(size, FIRST_PASS_LIMIT))) return;
  }

  /** Resolves with whether the search came to its own end. */
  async search(size: number, workLimit = Infinity): Promise<boolean> {
    const workerCount = size < FIRST_LARGE_SIZE ? 1 : CORES;
    const showEffort = (effort: Effort): void => {
      this.running = { ...effort, size, workerCount };
      this.#onChange();
    };
    this.failure = undefined;
    showEffort({ nodes: 0, placed: 0 });
    try {
      const start = performance.now();
      const result = await this.#crew.run({ kind: 'fill', size, workLimit }, workerCount, showEffort);
      if (!result) return false;
      const finding = { result, milliseconds: performance.now() - start };
      const most = result.status === 'impossible' && (await this.#crew.run({ kind: 'queens', size }));
      if (most === undefined) return false;
      this.findings.set(size, most ? { ...finding, most } : finding);
    } catch (error) {
      this.failure = (error as Error).message;
    }
    this.stop();
    return !this.failure;
  }

  stop(): void {
    this.#crew.stop();
    this.running = undefined;
    this.#onChange();
  }
}
