import { lowestBit, range } from '../bits.js';
import { permutation, type Random } from '../random.js';
import type { Task, Work } from '../work.js';

/** Most first placements lead nowhere, so many short attempts beat a long one. */
const NODES_IN_AN_ATTEMPT = 5000;

/**
 * Fills a board of even size, up to 32, with as many symbols as its side. Each symbol is a queen placement,
 * chosen together with its mirror image; when 4 divides the size, with both mirrors and the half-turn.
 * It restarts until it succeeds or `work` runs out, which proves nothing.
 */
export function* mirrorSearch(size: number, random: Random, work: Work): Task<number[]> {
  const last = size - 1;
  const images = range(size % 4 ? 2 : 4);
  const names = permutation(size, random);
  const board: number[] = [];
  // For each row, the columns still empty.
  const free = names.map(() => 2 ** size - 1);
  // The images treat both directions alike, so the diagonals of one direction stand for all.
  const emptyOnDiagonal = range(size + last).map((diagonal) => size - Math.abs(diagonal - last));
  const queens: number[] = [];
  let giveUpAt: number;

  /** Puts a queen and its images on the board (`change` -1), or takes them off (+1). */
  function toggle(symbol: number, row: number, column: number, change: number): void {
    for (const image of images) {
      const y = image & 2 ? last - row : row;
      const x = image & 1 ? last - column : column;
      free[y] ^= 1 << x;
      emptyOnDiagonal[x + y] += change;
      board[y * size + x] = names[symbol + image];
    }
  }

  /** Rows from the centre outwards, where the queens placed so far leave the least choice. */
  const rows = range(size).map((depth) => (depth % 2 ? last - depth : size + depth) / 2);

  function* extend(symbol: number, depth: number): Task<boolean> {
    if (depth === size) {
      const next = symbol + images.length;
      return (
        emptyOnDiagonal.every((empty) => empty <= size - next) && (next === size || (yield* extend(next, 0)))
      );
    }
    if (work.spend()) yield;
    const row = rows[depth];
    let open = free[row];
    for (let earlier = 0; earlier < depth; earlier++) {
      const queen = queens[symbol * size + earlier];
      const distance = Math.abs(row - rows[earlier]);
      open &= ~(queen | (queen << distance) | (queen >>> distance));
    }
    while (open && work.nodes < giveUpAt) {
      const column = lowestBit(open & (-1 << random(size)) || open);
      queens[symbol * size + depth] = 1 << column;
      open ^= 1 << column;
      toggle(symbol, row, column, -1);
      if (yield* extend(symbol, depth + 1)) return true;
      toggle(symbol, row, column, 1);
    }
    return false;
  }

  do giveUpAt = work.nodes + NODES_IN_AN_ATTEMPT;
  while (!(yield* extend(0, 0)));
  return board;
}
