import { nextStep, solveAsync, type Grade, type Puzzle } from 'music-grid/engine';
import { gradeWithin } from '../shared/grading.js';

const GRADING_LIMIT = 30_000;

export function describeGrade(grade: Grade): string {
  if (grade === 'impossible') return 'No solution. Change or erase a given.';
  if (grade === 'ambiguous') return 'Many solutions. Place more givens, or have them added.';
  if (grade === 'search') return 'One solution, but it takes trial and error to find.';
  return `One solution. Grade: ${grade}.`;
}

/** Gives away a cell of a solution wherever reasoning gets stuck, then takes back those that prove needless. */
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
  for (const [cell, symbol] of givens.entries()) {
    if (symbol === puzzle.cells[cell]) continue;
    const grade = await gradeWithin(GRADING_LIMIT, { ...puzzle, cells: givens.with(cell, -1) }, signal);
    if (grade && grade !== 'search' && grade !== 'ambiguous') givens[cell] = -1;
  }
  return { ...puzzle, cells: givens };
}
