import { gradeAsync, PuzzleError, type Grade, type Puzzle } from 'music-grid/engine';

/** A low limit is ample for reasoning, and cuts short the search that grading falls back on. */
export async function gradeWithin(
  workLimit: number,
  puzzle: Puzzle,
  signal?: AbortSignal,
): Promise<Grade | undefined> {
  try {
    return await gradeAsync(puzzle, { workLimit, signal });
  } catch (error) {
    if (error instanceof PuzzleError && error.code === 'work-limit') return undefined;
    throw error;
  }
}
