import type { Job, Reply, Request, Results } from './jobs.js';

export interface Effort {
  readonly nodes: number;
  /** The most symbols that any worker has placed on one board. */
  readonly placed: number;
}

interface RunOptions {
  /** One worker runs for each. `undefined` is the default seed. */
  readonly seeds?: readonly (string | undefined)[];
  readonly onEffort?: (effort: Effort) => void;
}

/** Workers that take one job at a time. Each tries it with its own seed, and the first result stops the others. */
export class WorkerPool {
  readonly #workers: Worker[] = [];
  #jobCount = 0;
  #abandon?: () => void;

  /** Resolves with `undefined` if it is stopped, or another job takes its place. */
  run<Kind extends Job['kind']>(
    job: Job & { kind: Kind },
    { seeds = [undefined], onEffort }: RunOptions = {},
  ): Promise<Results[Kind] | undefined> {
    this.stop();
    this.#jobCount++;
    const id = this.#jobCount;
    return new Promise((resolve, reject) => {
      this.#abandon = () => resolve(undefined);
      const nodes = seeds.map(() => 0);
      let placed = 0;
      seeds.forEach((seed, index) => {
        // The build puts the worker's script beside this one.
        this.#workers[index] ??= new Worker(new URL('explore-worker.js', import.meta.url), {
          type: 'module',
        });
        const worker = this.#workers[index];
        worker.onerror = () => {
          reject(new Error('The browser could not start a worker.'));
          for (const broken of this.#workers.splice(0)) broken.terminate();
        };
        worker.onmessage = ({ data }: MessageEvent<Reply>) => {
          if (data.id !== id || !this.#abandon) return;
          if ('progress' in data) {
            nodes[index] = data.progress.nodes;
            placed = Math.max(placed, data.progress.placed);
            onEffort?.({ nodes: nodes.reduce((sum, count) => sum + count), placed });
            return;
          }
          if ('error' in data) reject(new Error(data.error));
          else resolve(data.result as Results[Kind]);
          this.stop();
        };
        worker.postMessage({ id, job, seed } satisfies Request);
      });
    });
  }

  stop(): void {
    this.#abandon?.();
    this.#abandon = undefined;
    for (const worker of this.#workers) worker.postMessage({ id: this.#jobCount } satisfies Request);
  }
}
