import { gradeAsync, parsePuzzle, PuzzleError } from 'music-grid/engine';

/** Ample for an easy puzzle, and it cuts short the grading of one that is not. */
const GRADING_LIMIT = 5000;

async function isEasy(text: string, symbols: string): Promise<boolean> {
  try {
    return (await gradeAsync(parsePuzzle(text, { symbols }), { workLimit: GRADING_LIMIT })) === 'easy';
  } catch (error) {
    if (error instanceof PuzzleError && error.code === 'work-limit') return false;
    throw error;
  }
}

/** Grid text for an easy puzzle whose one solution is `grid`: cells are taken away while it stays easy. */
export async function carvePuzzle(grid: number[][], symbols: string): Promise<string> {
  const cells = grid.flat().map((symbol) => symbols[symbol]);
  const untried = [...cells.keys()];
  while (untried.length) {
    const [cell] = untried.splice(Math.floor(Math.random() * untried.length), 1);
    if (await isEasy(cells.with(cell, '.').join(''), symbols)) cells[cell] = '.';
  }
  return cells.join('');
}
