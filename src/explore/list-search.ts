// Searches that list every queen placement, then choose among them.
import type { Random } from '../engine/random.js';
import type { Task, Work } from '../engine/work.js';
import { placeBand, quartets } from './bands.js';
import { emptyBoard, withPlacements, type OnBoard } from './lines.js';
import { pack, type Piece } from './pack.js';
import { listPlacements, meetsLongDiagonals } from './placements.js';
import { images } from './symmetry.js';

/** A bit for each diagonal beside a long one that the placement misses. On a full board, just one symbol misses each. */
function missedBesideLong(placement: readonly number[]): number {
  const size = placement.length;
  let missed = 0b1111;
  for (let row = 0; row < size; row++) {
    const column = placement[row] % size;
    if (column === row - 1) missed &= ~1;
    if (column === row + 1) missed &= ~2;
    if (column === size - row - 2) missed &= ~4;
    if (column === size - row) missed &= ~8;
  }
  return missed;
}

/** Assumes no symmetry and skips nothing, so `undefined` proves that the board cannot be filled. */
export function* exhaustiveSearch(size: number, work: Work): Task<number[] | undefined> {
  const placements = yield* listPlacements(size, emptyBoard(size), work);
  const useful = placements.filter(meetsLongDiagonals);
  const pieces = useful.map((placement) => [placement]);
  const chosen = yield* pack(size, pieces, size, work, useful.map(missedBesideLong));
  return chosen && withPlacements(emptyBoard(size), chosen);
}

/** A placement and its image as one piece. Undefined if they share a cell, or if the image comes first and so lists the pair. */
function pairWithImage(placement: readonly number[], imageOf: readonly number[]): Piece | undefined {
  const image = placement.map((cell) => imageOf[cell]);
  const shared = image.filter((cell) => placement.includes(cell)).length;
  if (shared === placement.length) return [placement];
  return !shared && placement[0] < Math.min(...image) ? [placement, image] : undefined;
}

/**
 * For boards too small for the band search: places one random quartet, then tries every way to fill
 * the rest with placements and their images. It ends only with a board or at the work limit.
 */
export function* pairSearch(size: number, random: Random, work: Work, onBoard: OnBoard): Task<number[]> {
  const quartet = yield* quartets(size, 1, work);
  const imageOf = emptyBoard(size).map((_, cell) => images(size, cell)[1]);
  for (;;) {
    const first = yield* placeBand(quartet, emptyBoard(size), random, work);
    if (!first) continue;
    const board = withPlacements(emptyBoard(size), first);
    onBoard(board);
    const pieces: Piece[] = [];
    for (const placement of yield* listPlacements(size, board, work)) {
      const piece = meetsLongDiagonals(placement) && pairWithImage(placement, imageOf);
      if (piece) pieces.push(piece);
      if (work.spend()) yield;
    }
    const rest = yield* pack(size, pieces, size - first.length, work);
    if (rest) return withPlacements(board, rest);
  }
}
