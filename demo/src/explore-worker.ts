import { disjointQueens, fillBoard, type SearchOptions } from 'music-grid/explore';
import { carvePuzzle } from './explore/carve.js';
import type { Job, Reply, Request } from './explore/jobs.js';

const MS_BETWEEN_REPORTS = 100;
let current: AbortController | undefined;

function run(job: Job, options: SearchOptions): Promise<unknown> {
  if (job.kind === 'puzzle') return carvePuzzle(job.grid, job.symbols);
  if (job.kind === 'queens') return disjointQueens(job.size, options);
  return fillBoard(job.size, { ...options, workLimit: job.workLimit });
}

// Every request ends the one before it. One without a job does nothing else.
addEventListener('message', async ({ data: { id, job, seed } }: MessageEvent<Request>) => {
  current?.abort();
  if (!job) return;
  const { signal } = (current = new AbortController());
  const reply = (message: Reply): void => postMessage(message);
  let nextReport = 0;
  const onProgress: SearchOptions['onProgress'] = (progress) => {
    if (performance.now() < nextReport) return;
    nextReport = performance.now() + MS_BETWEEN_REPORTS;
    reply({ id, progress });
  };
  try {
    reply({ id, result: await run(job, { signal, seed, onProgress }) });
  } catch (error) {
    if (!signal.aborted) reply({ id, error: String(error) });
  }
});
