import { range } from '../engine/bits.js';
import { locate, type Cell } from '../engine/board/cell.js';
import type { Task, Work } from '../engine/work.js';

/** Every queen placement has at least `least` queens on `cells`, so at most `cells.length / least` fit. */
export interface Bottleneck {
  readonly cells: readonly Cell[];
  readonly least: number;
}

export function mostThatFit({ cells, least }: Bottleneck): number {
  return Math.floor(cells.length / least);
}

/** Tries every set of cells that has all the symmetry of the square, for the one that lets the fewest fit. */
export function* findBottleneck(
  size: number,
  placements: readonly (readonly number[])[],
  work: Work,
): Task<Bottleneck> {
  const fromEdge = (index: number): number => Math.min(index, size - 1 - index);
  // Cells that turns and mirrors map to each other share one bit, so a symmetric set of cells is a bit mask.
  const bitOf = range(size * size).map((cell) => {
    const distances = [fromEdge(Math.floor(cell / size)), fromEdge(cell % size)];
    const far = Math.max(...distances);
    return 1 << ((far * (far + 1)) / 2 + Math.min(...distances));
  });
  const countIn = (set: number, bits: readonly number[]): number => {
    let count = 0;
    for (const bit of bits) if (bit & set) count++;
    return count;
  };
  const queenBits = placements.map((placement) => placement.map((cell) => bitOf[cell]));
  const wholeBoard = 2 * Math.max(...bitOf) - 1;
  let best = { set: wholeBoard, area: size * size, least: size, fit: size };
  for (let set = 1; set < wholeBoard; set++) {
    if (work.spend()) yield;
    const area = countIn(set, bitOf);
    let least = size;
    for (let i = 0; i < queenBits.length && area < least * (best.fit + 1); i++) {
      least = Math.min(least, countIn(set, queenBits[i]));
    }
    const fit = Math.floor(area / least);
    if (fit < best.fit || (fit === best.fit && area < best.area)) best = { set, area, least, fit };
  }
  const cells = range(size * size).filter((cell) => bitOf[cell] & best.set);
  return {
    cells: cells.map((cell) => locate(size, cell)),
    least: best.least,
  };
}
