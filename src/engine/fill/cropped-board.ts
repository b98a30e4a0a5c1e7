import { range } from '../bits.js';
import { locate } from '../board/cell.js';
import type { Random } from '../random.js';
import type { Task, Work } from '../work.js';
import { shiftedBoard } from './formula.js';
import { mirrorSearch } from './mirror-search.js';

/**
 * A full board without walls. It is cut out of a board that has as many rows as symbols, and is transposed half of
 * the time. There must be 5, 7, 11, 12 or 13 symbols.
 */
export function* croppedBoard(size: number, count: number, random: Random, work: Work): Task<number[]> {
  const whole =
    count % 2 ? shiftedBoard(count, 2 + random(count - 3)) : yield* mirrorSearch(count, random, work);
  const top = random(count - size + 1);
  const left = random(count - size + 1);
  const turned = random(2);
  return range(size * size).map((cell) => {
    const { row, column } = locate(size, cell);
    return whole[turned ? (left + column) * count + top + row : (top + row) * count + left + column];
  });
}
