// The messages between the page and its workers.
import type { FillResult, Progress, QueensResult } from 'music-grid/explore';

export type Job = { kind: 'fill'; size: number; workLimit: number } | { kind: 'queens'; size: number };

export interface Results {
  fill: FillResult;
  queens: QueensResult;
}

export interface Request {
  id: number;
  job?: Job;
  seed?: string;
}

export type Reply = { id: number } & ({ progress: Progress } | { result: unknown } | { error: string });
