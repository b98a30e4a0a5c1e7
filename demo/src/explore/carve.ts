import { parsePuzzle } from 'music-grid/engine';
import { gradeWithin } from '../shared/grading.js';

const GRADING_LIMIT = 5000;

/** Grid text for an easy puzzle whose one solution is `grid`: cells are taken away while it stays easy. */
export async function carvePuzzle(grid: number[][], symbols: string): Promise<string> {
  const cells = grid.flat().map((symbol) => symbols[symbol]);
  const untried = [...cells.keys()];
  while (untried.length) {
    const [cell] = untried.splice(Math.floor(Math.random() * untried.length), 1);
    const without = parsePuzzle(cells.with(cell, '.').join(''), { symbols });
    if ((await gradeWithin(GRADING_LIMIT, without)) === 'easy') cells[cell] = '.';
  }
  return cells.join('');
}
