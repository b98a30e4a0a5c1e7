import { disjointQueens, fillBoard, type Progress, type SearchOptions } from 'music-grid/explore';
import type { Job, Reply, Request } from './explore/jobs.js';

const MS_BETWEEN_REPORTS = 100;
let current: AbortController | undefined;

function run(job: Job, options: SearchOptions): Promise<unknown> {
  if (job.kind === 'queens') return disjointQueens(job.size, options);
  return fillBoard(job.size, { ...options, workLimit: job.workLimit });
}

function reply(message: Reply): void {
  postMessage(message);
}

// Every request stops the search before it, so a request without a job means Stop.
addEventListener('message', async ({ data: { id, job, seed } }: MessageEvent<Request>) => {
  current?.abort();
  if (!job) return;
  current = new AbortController();
  const { signal } = current;
  let nextReport = 0;
  const onProgress = (progress: Progress): void => {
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
