// What the daily does to the day's grid from outside, by its public properties and methods.
import type { MusicGrid } from '../element/index.js';
import { formatPuzzle, parsePuzzle, solve, type Puzzle, type Technique } from '../engine/index.js';
import { techniquesNeeded } from '../engine/reasoning/hardest-technique.js';

const pausedByPanel = new WeakSet<MusicGrid>();

/** Stops the timer while a panel covers the board. A pause of the player's own outlasts the panel. */
export function pauseWhileCovered(grid: MusicGrid, isCovered: boolean): void {
  if (!isCovered) {
    if (pausedByPanel.delete(grid)) grid.resume();
  } else if (!grid.paused && !grid.solved && grid.elapsedMs > 0) {
    grid.pause();
    pausedByPanel.add(grid);
  }
}

function puzzleOf({ puzzle }: MusicGrid): Puzzle | undefined {
  return puzzle ? parsePuzzle(puzzle.givens, { symbols: puzzle.symbols, rings: puzzle.rings }) : undefined;
}

/** Easiest first. */
export function techniquesOf(grid: MusicGrid): readonly Technique[] {
  const puzzle = puzzleOf(grid);
  return puzzle ? techniquesNeeded(puzzle) : [];
}

/** Fills the board of a day that was finished elsewhere. Unlike `reveal()`, this raises no event. */
export function showSolved(grid: MusicGrid): void {
  const puzzle = grid.solved ? undefined : puzzleOf(grid);
  const solution = puzzle && solve(puzzle);
  if (!solution) return;
  grid.resume();
  grid.value = formatPuzzle(solution);
}
