import { PuzzleError } from 'music-grid/engine';

export type Search = (signal: AbortSignal) => Promise<void>;

/** Gives a function that runs a search, and stops the one it ran before. */
export function latestOnly(onRefusal: (error: PuzzleError) => void): (search: Search) => Promise<void> {
  let running = new AbortController();
  return async (search) => {
    running.abort();
    const { signal } = (running = new AbortController());
    try {
      await search(signal);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof PuzzleError)) throw error;
      onRefusal(error);
    }
  };
}
