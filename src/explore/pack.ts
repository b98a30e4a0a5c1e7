import type { Task, Work } from '../engine/work.js';

/** Queen placements that are taken or left together. */
export type Piece = readonly (readonly number[])[];

const VISITS_IN_A_NODE = 300;

/**
 * Chooses pieces that share no cell and hold `wanted` placements in all. The search is exhaustive:
 * `undefined` proves that there are none. Pieces whose `claims` have a bit in common also exclude each other.
 */
export function* pack(
  size: number,
  pieces: readonly Piece[],
  wanted: number,
  work: Work,
  claims: readonly number[] = [],
): Task<Piece | undefined> {
  const words = Math.ceil((size * size) / 32) + 1;
  const masks = new Int32Array(pieces.length * words);
  const cellsOf: number[][] = [];
  let largestPiece = 0;
  for (const piece of pieces) {
    largestPiece = Math.max(largestPiece, piece.length);
    const cells = ([] as number[]).concat(...piece);
    for (const cell of cells) masks[cellsOf.length * words + (cell >> 5)] |= 1 << cell;
    masks[cellsOf.length * words + words - 1] = claims[cellsOf.length] ?? 0;
    cellsOf.push(cells);
    if (work.spend()) yield;
  }
  const coverage = new Int32Array(size * size);

  function covers(piece: number, cell: number): boolean {
    return (masks[piece * words + (cell >> 5)] & (1 << cell)) !== 0;
  }

  function disjointFrom(piece: number, open: readonly number[]): number[] {
    const clear = [];
    for (const other of open) {
      let word = 0;
      while (word < words && !(masks[piece * words + word] & masks[other * words + word])) word++;
      if (word === words) clear.push(other);
    }
    return clear;
  }

  /**
   * The cell to branch on: in the row or column where the open pieces cover the fewest cells, the one that the fewest
   * of them cover. Returns -1 at a dead end.
   */
  function scarcestCell(open: readonly number[], left: number): number {
    coverage.fill(0);
    for (const piece of open) for (const cell of cellsOf[piece]) coverage[cell]++;
    let best = -1;
    let bestReach = Infinity;
    for (let line = 0; line < 2 * size; line++) {
      const first = line < size ? line * size : line - size;
      const step = line < size ? 1 : size;
      let reach = 0;
      let scarcest = -1;
      for (let index = 0; index < size; index++) {
        const cell = first + index * step;
        if (!coverage[cell]) continue;
        reach++;
        if (scarcest < 0 || coverage[cell] < coverage[scarcest]) scarcest = cell;
      }
      // Each placement to come needs a cell of its own in this line.
      if (reach < left) return -1;
      if (reach < bestReach || (reach === bestReach && coverage[scarcest] < coverage[best])) {
        best = scarcest;
        bestReach = reach;
      }
    }
    return best;
  }

  function* extend(open: readonly number[], left: number): Task<Piece | undefined> {
    if (left <= 0) return [];
    if (work.spend(Math.ceil((size * (size + 2 * open.length)) / VISITS_IN_A_NODE))) yield;
    const cell = scarcestCell(open, left);
    if (cell < 0) return undefined;
    const others = open.filter((piece) => !covers(piece, cell));
    for (const piece of open) {
      if (!covers(piece, cell)) continue;
      if (work.spend(Math.ceil((2 * others.length) / VISITS_IN_A_NODE))) yield;
      const clear = disjointFrom(piece, others);
      const stillWanted = left - pieces[piece].length;
      if (clear.length * largestPiece < stillWanted) continue;
      const rest = yield* extend(clear, stillWanted);
      if (rest) return [...pieces[piece], ...rest];
    }
    // The last branch leaves the cell empty.
    return yield* extend(others, left);
  }

  return yield* extend([...pieces.keys()], wanted);
}
