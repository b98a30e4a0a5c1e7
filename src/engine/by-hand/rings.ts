import { cellsHolding, EMPTY, type Puzzle } from '../board/board.js';
import { locate } from '../board/cell.js';
import type { Word } from '../board/word.js';

export type RingedWord = { readonly rings: number[][] } | { readonly missingSymbol: string };

/**
 * Empty cells that spell the word in the solution, each as far as it can be from those before it.
 * The maker's stored draft holds no rings but chooses them again, so this choice must not change.
 */
export function ringWord(
  { size, symbols, cells }: Puzzle,
  solution: Puzzle,
  spelling: Word['spelling'],
): RingedWord {
  const taken: number[] = [];
  const distance = (first: number, second: number): number => {
    const [from, to] = [locate(size, first), locate(size, second)];
    return Math.hypot(from.column - to.column, from.row - to.row);
  };
  const room = (cell: number): number => Math.min(size, ...taken.map((other) => distance(cell, other)));
  for (const symbol of spelling.flat()) {
    const free = cellsHolding(solution.cells, symbol).filter(
      (cell) => cells[cell] === EMPTY && !taken.includes(cell),
    );
    if (!free.length) return { missingSymbol: symbols[symbol] };
    taken.push(free.reduce((best, cell) => (room(cell) > room(best) ? cell : best)));
  }
  return { rings: spelling.map((word) => taken.splice(0, word.length)) };
}
