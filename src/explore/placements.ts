import { lowestBit } from '../engine/bits.js';
import { EMPTY } from '../engine/board/board.js';
import type { Task, Work } from '../engine/work.js';

const STEPS_IN_A_NODE = 64;
const NODES_IN_A_BATCH = 64;

/** Every queen placement on the board's empty cells, as its cells from the top row down. For small boards. */
export function* listPlacements(size: number, board: readonly number[], work: Work): Task<number[][]> {
  const free = new Int32Array(size + 1);
  board.forEach((symbol, cell) => {
    if (symbol === EMPTY) free[Math.floor(cell / size)] |= 1 << (cell % size);
  });
  // For each row, as masks of columns: what is left to try, and what the queens above attack.
  const [untried, queens, columns, rising, falling] = [0, 0, 0, 0, 0].map(() => new Int32Array(size + 1));
  untried[0] = free[0];
  const found: number[][] = [];

  /** A plain function, since a hot loop is much slower inside a generator. Returns the row to resume at. */
  function advance(row: number): number {
    for (let steps = STEPS_IN_A_NODE * NODES_IN_A_BATCH; steps && row >= 0; steps--) {
      const queen = untried[row] & -untried[row];
      queens[row] = queen;
      if (!queen) {
        row--;
        continue;
      }
      untried[row] ^= queen;
      const below = row + 1;
      columns[below] = columns[row] | queen;
      rising[below] = (rising[row] | queen) >> 1;
      falling[below] = (falling[row] | queen) << 1;
      untried[below] = free[below] & ~(columns[below] | rising[below] | falling[below]);
      if (untried[below]) row = below;
      else if (below === size) record();
    }
    return row;
  }

  function record(): void {
    const cells = [];
    for (let row = 0; row < size; row++) cells.push(row * size + lowestBit(queens[row]));
    found.push(cells);
  }

  for (let row = 0; row >= 0; row = advance(row)) if (work.spend(NODES_IN_A_BATCH)) yield;
  return found;
}

/** On a full board each long diagonal holds every symbol, so a placement that misses one is of no use. */
export function meetsLongDiagonals(placement: readonly number[]): boolean {
  const size = placement.length;
  return (
    placement.some((cell, row) => cell % size === row) &&
    placement.some((cell, row) => cell % size === size - 1 - row)
  );
}
