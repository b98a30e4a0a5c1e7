import { countBits, lowestBit, range } from '../bits.js';
import { isSymbol, WALL, type Board } from '../board/board.js';
import type { Layout } from '../board/layout.js';

/** How many cells' bits go in one number. JavaScript engines are slower with integers of more than 30 bits. */
const WORD = 30;
export const SOLVED = -1;
export const DEAD_END = -2;

/**
 * A search state: one plane of bits for each symbol, set where the symbol stands or still may,
 * and a last plane for the empty cells.
 */
export type Planes = number[];

/** The operations that the solver needs on one layout. Each works on 30 cells at a time. */
export class Bitboard {
  readonly #symbolCount: number;
  readonly #words: number;
  /** Where the plane of empty cells starts. */
  readonly #empty: number;
  /** A plane for each cell, of its peers. */
  readonly #peers: number[];
  /** A plane for each full line, of its cells. */
  readonly #lines: number[];
  readonly #blank: Planes;
  /** The cells with two candidates, as `settle` last saw them. */
  readonly #pairs: number[];

  constructor({ size, symbols: { length: symbolCount }, cells, layout }: Board) {
    this.#symbolCount = symbolCount;
    this.#words = Math.ceil((size * size) / WORD);
    this.#empty = symbolCount * this.#words;
    const plane = (members: readonly number[]): number[] => {
      const words = range(this.#words).fill(0);
      for (const cell of members) words[(cell / WORD) | 0] |= 1 << (cell % WORD);
      return words;
    };
    this.#peers = layout.peers.flatMap(plane);
    this.#lines = layout.fullLines.flatMap((line) => plane(line.cells));
    const open = plane(range(size * size).filter((cell) => cells[cell] !== WALL));
    this.#blank = range(symbolCount + 1).flatMap(() => open);
    this.#pairs = plane([]);
  }

  load({ cells }: Board): Planes {
    const planes = this.#blank.slice();
    for (let cell = 0; cell < cells.length; cell++) {
      const symbol = cells[cell];
      if (isSymbol(symbol)) this.place(planes, cell, symbol);
    }
    return planes;
  }

  /** The cells of a solved state. */
  unload(planes: Planes, { cells }: Board): number[] {
    const solution = cells.slice();
    for (let symbol = 0; symbol < this.#symbolCount; symbol++) {
      for (let word = 0; word < this.#words; word++) {
        for (let rest = planes[symbol * this.#words + word]; rest; rest &= rest - 1) {
          solution[word * WORD + lowestBit(rest)] = symbol;
        }
      }
    }
    return solution;
  }

  candidates(planes: Planes, cell: number): number {
    const word = (cell / WORD) | 0;
    const shift = cell % WORD;
    let mask = 0;
    for (let symbol = 0; symbol < this.#symbolCount; symbol++) {
      mask |= ((planes[symbol * this.#words + word] >> shift) & 1) << symbol;
    }
    return mask;
  }

  /** The mask of the symbols that are nowhere on the board yet. */
  unused(planes: Planes): number {
    let mask = 0;
    for (let symbol = 0; symbol < this.#symbolCount; symbol++) {
      let standing = 0;
      for (let word = 0; word < this.#words; word++) {
        standing |= planes[symbol * this.#words + word] & ~planes[this.#empty + word];
      }
      if (!standing) mask |= 1 << symbol;
    }
    return mask;
  }

  place(planes: Planes, cell: number, symbol: number): void {
    const words = this.#words;
    const word = (cell / WORD) | 0;
    const bit = 1 << (cell % WORD);
    for (let at = word; at < planes.length; at += words) planes[at] &= ~bit;
    planes[symbol * words + word] |= bit;
    this.#strikePeers(planes, cell, symbol * words);
  }

  #strikePeers(planes: Planes, cell: number, plane: number): void {
    const words = this.#words;
    const peers = this.#peers;
    for (let word = 0; word < words; word++) planes[plane + word] &= ~peers[cell * words + word];
  }

  /** Places every symbol that is forced. Returns SOLVED, DEAD_END or the best cell to branch on. */
  settle(planes: Planes): number {
    const words = this.#words;
    const emptyPlane = this.#empty;
    for (;;) {
      let placed = 0;
      let anyEmpty = 0;
      for (let word = 0; word < words; word++) {
        const empty = planes[emptyPlane + word];
        let one = 0;
        let two = 0;
        let three = 0;
        for (let at = word; at < emptyPlane; at += words) {
          three |= two & planes[at];
          two |= one & planes[at];
          one |= planes[at];
        }
        if (empty & ~one) return DEAD_END;
        this.#pairs[word] = two & ~three;
        anyEmpty |= empty;
        const singles = empty & ~two;
        if (!singles) continue;
        placed = 1;
        for (let plane = 0; plane < emptyPlane; plane += words) {
          // Read afresh each time: one placement may take another cell's last symbol. The next pass sees that.
          for (;;) {
            const mine = planes[plane + word] & singles & planes[emptyPlane + word];
            if (!mine) break;
            planes[emptyPlane + word] ^= mine & -mine;
            this.#strikePeers(planes, word * WORD + lowestBit(mine), plane);
          }
        }
      }
      if (!anyEmpty) return SOLVED;
      placed ||= this.#placeInFullLines(planes);
      if (placed === DEAD_END) return DEAD_END;
      if (!placed) return this.#branchCell(planes);
    }
  }

  /** How many symbols had one place left in a full line, or DEAD_END if one had none. */
  #placeInFullLines(planes: Planes): number {
    const words = this.#words;
    const lines = this.#lines;
    let placed = 0;
    for (let symbol = 0; symbol < this.#symbolCount; symbol++) {
      for (let line = 0; line < lines.length; line += words) {
        let places = 0;
        let emptyCell = -1;
        for (let word = 0; word < words && places < 2; word++) {
          const here = planes[symbol * words + word] & lines[line + word];
          if (!here) continue;
          places += here & (here - 1) ? 2 : 1;
          if (here & planes[this.#empty + word]) emptyCell = word * WORD + lowestBit(here);
        }
        if (!places) return DEAD_END;
        if (places > 1 || emptyCell < 0) continue;
        this.place(planes, emptyCell, symbol);
        placed++;
      }
    }
    return placed;
  }

  /** Of the cells with two candidates, the one that sees most others; failing that, the most constrained. */
  #branchCell(planes: Planes): number {
    const words = this.#words;
    const pairs = this.#pairs;
    let best = -1;
    let bestScore = -Infinity;
    const anyPair = pairs.some(Boolean);
    for (let word = 0; word < words; word++) {
      for (let rest = anyPair ? pairs[word] : planes[this.#empty + word]; rest; rest &= rest - 1) {
        const cell = word * WORD + lowestBit(rest);
        let score = anyPair ? 0 : -64 * countBits(this.candidates(planes, cell));
        for (let other = 0; other < words; other++) {
          const seen = this.#peers[cell * words + other];
          score += countBits(seen & planes[this.#empty + other]) + 2 * countBits(seen & pairs[other]);
        }
        if (score <= bestScore) continue;
        best = cell;
        bestScore = score;
      }
    }
    return best;
  }
}

const built = new WeakMap<Layout, Bitboard>();

export function bitboardFor(board: Board): Bitboard {
  const known = built.get(board.layout);
  if (known) return known;
  const bitboard = new Bitboard(board);
  built.set(board.layout, bitboard);
  return bitboard;
}
