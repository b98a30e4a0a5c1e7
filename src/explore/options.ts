import { excerpt } from '../engine/errors.js';

export const MAX_SIZE = 256;
/** In search nodes, each very roughly a microsecond. */
export const DEFAULT_WORK_LIMIT = 30_000_000;

export interface Progress {
  /** Search nodes spent so far. */
  readonly nodes: number;
  readonly workLimit: number;
  /** The most symbols that the search has placed on one board so far. */
  readonly placed: number;
}

export interface SearchOptions {
  /** Stops the search, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Called every few milliseconds while a search runs, and once as it ends. */
  readonly onProgress?: (progress: Progress) => void;
  /** Search nodes to spend before giving up; `Infinity` for no limit. */
  readonly workLimit?: number;
  /** The same seed gives the same answer. Give each worker its own. */
  readonly seed?: string | number;
}

function throwRangeError(code: string, demand: string, found: unknown): never {
  const quoted = typeof found === 'string' ? `"${excerpt(found)}"` : excerpt(found);
  throw Object.assign(new RangeError(`${demand}, not ${quoted}.`), { code });
}

/** Checks the input of a search and supplies the defaults. */
export function readOptions(
  size: number,
  options?: SearchOptions,
): SearchOptions & { workLimit: number; seed: string } {
  if (!Number.isInteger(size) || size < 1 || size > MAX_SIZE) {
    throwRangeError('bad-size', `The size must be a whole number from 1 to ${MAX_SIZE}`, size);
  }
  const { signal, onProgress, workLimit = DEFAULT_WORK_LIMIT, seed = '' } = options ?? {};
  if (workLimit !== Infinity && !(Number.isInteger(workLimit) && workLimit > 0)) {
    throwRangeError('bad-limit', 'The workLimit must be a whole number above 0, or Infinity', workLimit);
  }
  if (onProgress != null && typeof onProgress !== 'function') {
    throwRangeError('bad-option', 'The onProgress option must be a function', onProgress);
  }
  if (signal != null && typeof signal.throwIfAborted !== 'function') {
    throwRangeError('bad-option', 'The signal option must be an AbortSignal', signal);
  }
  return { signal, onProgress, workLimit, seed: String(seed) };
}
