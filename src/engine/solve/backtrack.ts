import { countBits, lowestBit } from '../bits.js';
import type { Board } from '../board/board.js';
import type { Work } from '../work.js';
import { bitboardFor, DEAD_END, SOLVED, type Bitboard, type Planes } from './bitboard.js';

interface Branch {
  readonly planes: Planes;
  /** How many states this one stands for: those that differ from it only by swapping unused symbols. */
  readonly weight: number;
}

/** Depth-first search for solutions. It keeps its own stack, so it can stop after any node and go on later. */
export class Backtracker {
  count = 0;
  readonly #board: Board;
  readonly #bitboard: Bitboard;
  readonly #open: Branch[];
  #first?: Planes;

  constructor(board: Board) {
    this.#board = board;
    this.#bitboard = bitboardFor(board);
    this.#open = [{ planes: this.#bitboard.load(board), weight: 1 }];
  }

  get firstSolution(): number[] | undefined {
    return this.#first && this.#bitboard.unload(this.#first, this.#board);
  }

  /** Searches until `work` asks for a pause. True once there are `limit` solutions, or no more. */
  advance(limit: number, work: Work): boolean {
    const bitboard = this.#bitboard;
    const open = this.#open;
    while (open.length && this.count < limit) {
      if (work.spend()) return false;
      const { planes, weight } = open.pop() as Branch;
      const cell = bitboard.settle(planes);
      if (cell === SOLVED) {
        this.count += weight;
        this.#first ??= planes;
      } else if (cell !== DEAD_END) {
        // Symbols not yet on the board are interchangeable, so the first of them is tried for all.
        const unused = bitboard.unused(planes);
        for (
          let rest = bitboard.candidates(planes, cell) & ~(unused & (unused - 1));
          rest;
          rest &= rest - 1
        ) {
          const next = rest & (rest - 1) ? planes.slice() : planes;
          bitboard.place(next, cell, lowestBit(rest));
          open.push({ planes: next, weight: rest & -rest & unused ? weight * countBits(unused) : weight });
        }
      }
    }
    return true;
  }
}
