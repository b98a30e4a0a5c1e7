// Places the last eight symbols of an odd board. That search spends nearly all its time here, hence the bit sets.
// A quartet is one queen placement with no two queens in an orbit. Every row, column and long diagonal
// has eight empty cells, so a line is a byte and four lines are counted at once.
import { lowestBit, range } from '../engine/bits.js';
import { EMPTY } from '../engine/board/board.js';
import type { Task, Work } from '../engine/work.js';
import { lineCount, linesThrough, shortfall } from './lines.js';
import { images } from './symmetry.js';

const STEPS_IN_A_NODE = 16;
const NODES_IN_A_BATCH = 16;
const EACH_BYTE = 0x01010101;
/** Added to the count of a line that has its queen, so that it is neither a dead end nor branched on. */
const TAKEN = 16;

/** The empty cells of a board, as bits. A cell has one bit in each full-length line through it. */
interface EmptyCells {
  /** The length of a set of cells, in 32-bit words. */
  readonly words: number;
  readonly cellAt: readonly number[];
  /** For each bit, a set: the cells that a queen there rules out. */
  readonly conflicts: Int32Array;
  /** For each bit, a set of bytes: `TAKEN` in the lines that a queen there stands on. */
  readonly linesMet: Int32Array;
}

function indexEmptyCells(size: number, board: readonly number[]): EmptyCells {
  const cellsOf = range(lineCount(size)).map((): number[] => []);
  board.forEach((symbol, cell) => {
    if (symbol === EMPTY) for (const line of linesThrough(size, cell)) cellsOf[line].push(cell);
  });
  // Ties go to the earlier line, and a queen near the centre rules out the most.
  const fromCentre = (line: number): number =>
    line < 2 * size ? Math.abs(2 * (line % size) + 1 - size) : -1;
  const cellAt = range(lineCount(size))
    .filter((line) => !shortfall(size, line))
    .sort((first, second) => fromCentre(first) - fromCentre(second))
    .flatMap((line) => cellsOf[line]);
  const bitsOf = board.map((): number[] => []);
  cellAt.forEach((cell, bit) => bitsOf[cell].push(bit));

  const words = cellAt.length / 32;
  const conflicts = new Int32Array(cellAt.length * words);
  const linesMet = new Int32Array(cellAt.length * words);
  cellAt.forEach((cell, bit) => {
    for (const group of [images(size, cell), ...linesThrough(size, cell).map((line) => cellsOf[line])]) {
      for (const conflicting of group) {
        for (const other of bitsOf[conflicting]) conflicts[bit * words + (other >> 5)] |= 1 << other;
      }
    }
    for (const own of bitsOf[cell]) linesMet[bit * words + (own >> 5)] |= TAKEN << (own & 24);
  });
  return { words, cellAt, conflicts, linesMet };
}

function countBitsByByte(word: number): number {
  const inPairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const inFours = (inPairs & 0x33333333) + ((inPairs >>> 2) & 0x33333333);
  return (inFours + (inFours >>> 4)) & 0x0f0f0f0f;
}

/** Lists the quartets that fit the empty cells. It is a class, since a hot loop is much slower inside a generator. */
class QuartetLister {
  readonly #size: number;
  readonly #empty: EmptyCells;
  // For each depth: the cells still open, the lines that have their queen, the line branched on and its untried cells.
  readonly #open: Int32Array;
  readonly #filledLines: Int32Array;
  readonly #line: Int32Array;
  readonly #untried: Int32Array;
  readonly #queens: Int32Array;
  #depth = -1;

  constructor(size: number, empty: EmptyCells) {
    this.#size = size;
    this.#empty = empty;
    this.#open = new Int32Array((size + 1) * empty.words);
    this.#filledLines = new Int32Array((size + 1) * empty.words);
    this.#line = new Int32Array(size + 1);
    this.#untried = new Int32Array(size + 1);
    this.#queens = new Int32Array(size);
  }

  get isOver(): boolean {
    return this.#depth < 0;
  }

  /** The first queen goes on the first open cell: some quartet must cover that cell, and any of its four placements describes it. */
  start(taken: readonly number[]): void {
    const { words, cellAt } = this.#empty;
    const isTaken = new Set(taken);
    this.#open.fill(0, 0, words);
    cellAt.forEach((cell, bit) => {
      if (!isTaken.has(cell)) this.#open[bit >> 5] |= 1 << bit;
    });
    this.#depth = 0;
    this.#untried[0] = this.#open[0] & -this.#open[0];
  }

  /** The next quartet's placement, if `steps` steps reach it. */
  advance(steps: number): number[] | undefined {
    const untried = this.#untried;
    let depth = this.#depth;
    for (let step = 0; step < steps && depth >= 0; step++) {
      if (!untried[depth]) {
        depth--;
        continue;
      }
      this.#queens[depth] = 8 * this.#line[depth] + lowestBit(untried[depth]);
      untried[depth] &= untried[depth] - 1;
      if (!this.#place(depth)) continue;
      if (depth + 1 === this.#size) {
        this.#depth = depth;
        return Array.from(this.#queens, (bit) => this.#empty.cellAt[bit]);
      }
      depth++;
    }
    this.#depth = depth;
    return undefined;
  }

  /** Sets up the next depth, to branch on the line with the fewest open cells. False if a line has none. */
  #place(depth: number): boolean {
    const { words, conflicts, linesMet } = this.#empty;
    const open = this.#open;
    const filledLines = this.#filledLines;
    const here = depth * words;
    const next = here + words;
    const queen = this.#queens[depth] * words;
    let fewest = TAKEN;
    let best = 0;
    for (let word = 0; word < words; word++) {
      const cells = open[here + word] & ~conflicts[queen + word];
      const lines = filledLines[here + word] | linesMet[queen + word];
      open[next + word] = cells;
      filledLines[next + word] = lines;
      const counts = countBitsByByte(cells) | lines;
      // Subtracting `fewest` from all four bytes sets the top bit of any byte that is smaller.
      if (!((counts - Math.imul(fewest, EACH_BYTE)) & (EACH_BYTE << 7))) continue;
      for (let byte = 0; byte < 4; byte++) {
        const count = (counts >> (8 * byte)) & 0xff;
        if (count >= fewest) continue;
        if (!count) return false;
        fewest = count;
        best = 4 * word + byte;
      }
    }
    this.#line[depth + 1] = best;
    this.#untried[depth + 1] = (open[next + (best >> 2)] >> (8 * (best & 3))) & 0xff;
    return true;
  }
}

function withImages(size: number, placement: readonly number[]): number[][] {
  const orbits = placement.map((cell) => images(size, cell));
  return range(4).map((image) => orbits.map((orbit) => orbit[image]));
}

/** The eight placements that fill the board; `undefined` if no two quartets do. */
export function* lastQuartets(
  size: number,
  board: readonly number[],
  work: Work,
): Task<number[][] | undefined> {
  function* nextQuartet(lister: QuartetLister): Task<number[][] | undefined> {
    while (!lister.isOver) {
      if (work.spend(NODES_IN_A_BATCH)) yield;
      const placement = lister.advance(NODES_IN_A_BATCH * STEPS_IN_A_NODE);
      if (placement) return withImages(size, placement);
    }
    return undefined;
  }

  const empty = indexEmptyCells(size, board);
  const firstLister = new QuartetLister(size, empty);
  const secondLister = new QuartetLister(size, empty);
  firstLister.start([]);
  for (;;) {
    const first = yield* nextQuartet(firstLister);
    if (!first) return undefined;
    secondLister.start(first.flat());
    const second = yield* nextQuartet(secondLister);
    if (second) return [...first, ...second];
  }
}
