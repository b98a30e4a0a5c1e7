import type { Job, Reply, Request, Results } from './jobs.js';

export const CORES = navigator.hardwareConcurrency || 2;

export interface Effort {
  readonly nodes: number;
  readonly placed: number;
}

/** Workers that take one job at a time. Each tries it with a seed of its own, and the first to end speaks for all. */
export class Crew {
  readonly #workers: Worker[] = [];
  #jobCount = 0;
  #abandon?: () => void;

  /** Resolves with `undefined` if it is stopped, or another job takes its place. */
  run<Kind extends Job['kind']>(
    job: Job & { kind: Kind },
    workerCount = 1,
    onEffort?: (effort: Effort) => void,
  ): Promise<Results[Kind] | undefined> {
    this.stop();
    const id = ++this.#jobCount;
    return new Promise((resolve, reject) => {
      this.#abandon = () => resolve(undefined);
      const nodes: number[] = [];
      let placed = 0;
      for (let index = 0; index < workerCount; index++) {
        // The address is that of the built script, beside which the worker lies.
        const worker = (this.#workers[index] ??= new Worker(new URL('explore-worker.js', import.meta.url), {
          type: 'module',
        }));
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
        // The first worker repeats the documented run. The others try ground that no reader has covered.
        worker.postMessage({ id, job, seed: index ? String(Math.random()) : undefined } satisfies Request);
      }
    });
  }

  stop(): void {
    this.#abandon?.();
    this.#abandon = undefined;
    for (const worker of this.#workers) worker.postMessage({ id: this.#jobCount } satisfies Request);
  }
}
