import { bitboardFor, DEAD_END, SOLVED, type Planes } from './bitboard.js';
import { countBits, lowestBit } from './bits.js';
import type { Puzzle } from './puzzle.js';
import type { Work } from './work.js';

/** Depth-first search for solutions. It keeps its own stack, so it can stop after any node and go on later. */
export class Backtracker {
  count = 0;
  readonly #puzzle: Puzzle;
  /** Each state with the number of states, alike but for the names of symbols, that it stands for. */
  readonly #open: [planes: Planes, weight: number][];
  #first?: Planes;

  constructor(puzzle: Puzzle) {
    this.#puzzle = puzzle;
    this.#open = [[bitboardFor(puzzle).load(puzzle), 1]];
  }

  get firstSolution(): number[] | undefined {
    const first = this.#first;
    const board = bitboardFor(this.#puzzle);
    return first && this.#puzzle.cells.map((_, cell) => lowestBit(board.candidates(first, cell)));
  }

  /** Searches until `work` asks for a pause. True once there are `limit` solutions, or no more. */
  advance(limit: number, work: Work): boolean {
    const board = bitboardFor(this.#puzzle);
    const open = this.#open;
    while (open.length && this.count < limit) {
      if (work.spend()) return false;
      const [planes, weight] = open.pop() as [Planes, number];
      const cell = board.settle(planes);
      if (cell === SOLVED) {
        this.count += weight;
        this.#first ??= planes;
      } else if (cell !== DEAD_END) {
        // Symbols not yet on the board are interchangeable, so the first of them is tried for all.
        const unused = board.unused(planes);
        for (let rest = board.candidates(planes, cell) & ~(unused & (unused - 1)); rest; rest &= rest - 1) {
          const next = rest & (rest - 1) ? planes.slice() : planes;
          board.place(next, cell, lowestBit(rest));
          open.push([next, rest & -rest & unused ? weight * countBits(unused) : weight]);
        }
      }
    }
    return true;
  }
}
