import { nextStep, solveAsync, type Grade, type Puzzle } from 'music-grid/engine';

export function describeGrade(grade: Grade): string {
  if (grade === 'impossible') return 'No solution. Change or erase a given.';
  if (grade === 'ambiguous') return 'Many solutions. Place more givens, or have them added.';
  if (grade === 'search') return 'One solution, but it takes trial and error to find.';
  return `One solution. Grade: ${grade}.`;
}

/** Reasons as far as it can, gives away a cell of a solution where it gets stuck, and goes on. */
export async function addGivens(puzzle: Puzzle, signal: AbortSignal): Promise<Puzzle> {
  const solution = await solveAsync(puzzle, { signal });
  const givens = [...puzzle.cells];
  const cells = [...givens];
  while (solution && cells.includes(-1)) {
    const step = nextStep({ ...puzzle, cells });
    const empty = [...cells.keys()].filter((cell) => cells[cell] < 0);
    const cell = step
      ? step.row * puzzle.size + step.column
      : empty[Math.floor(Math.random() * empty.length)];
    cells[cell] = solution.cells[cell];
    if (step) continue;
    givens[cell] = cells[cell];
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
  }
  return { ...puzzle, cells: givens };
}
