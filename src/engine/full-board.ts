import { range } from './bits.js';
import { shiftedBoard } from './formula.js';
import { locate } from './geometry.js';
import { mirrorSearch } from './mirror-search.js';
import type { Puzzle } from './puzzle.js';
import { permutation, type Random } from './random.js';
import { fillByRepair } from './repair.js';
import type { Task, Work } from './work.js';

/** A part of a board with as many rows as symbols, turned over its diagonal half of the time. */
function* croppedBoard(size: number, order: number, random: Random, work: Work): Task<number[]> {
  const whole =
    order % 2 ? shiftedBoard(order, 2 + random(order - 3)) : yield* mirrorSearch(order, random, work);
  const [top, left, turned] = [order - size + 1, order - size + 1, 2].map((bound) => random(bound));
  return range(size * size).map((cell) => {
    const { row, column } = locate(size, cell);
    return whole[turned ? (left + column) * order + top + row : (top + row) * order + left + column];
  });
}

/** One try at a random full board, of a size that the symbols can fill. A cropped one ignores the givens. */
export function* tryFullBoard(puzzle: Puzzle, random: Random, work: Work): Task<number[] | undefined> {
  const { size, symbols } = puzzle;
  // Repair needs room to move: one spare symbol up to 9×9, two beyond.
  if (symbols.length - size > (size > 9 ? 1 : 0)) return yield* fillByRepair(puzzle, random, work);

  const names = permutation(symbols.length, random);
  return (yield* croppedBoard(size, symbols.length, random, work)).map((symbol) => names[symbol]);
}
