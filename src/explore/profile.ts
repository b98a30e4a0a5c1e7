// A board's profile is the number of empty cells on each diagonal. The last symbols seldom fit
// unless the long diagonals were served early. All is plain arithmetic, so every machine agrees.
import { range } from '../engine/bits.js';
import { emptyCellsByLine } from './lines.js';

/** The last two quartets are laid together, in the room that the bands before them leave. */
export const LAST_SYMBOLS = 8;

// In cells, found by trial: a smaller margin starves the early bands, and a larger one the last.
const EARLY_MARGIN = 1.7;
const LAST_MARGIN = 1.3;
/** Wider, since the search of an odd board goes on to choose among boards by `chanceOfFit`. */
const LAST_MARGIN_IF_ODD = 2;

// On an odd board: how many of the symbols laid so far may miss a diagonal, by the cells that it is short.
const CORE_MAY_MISS = [0, 0, 0, 1, 1];
const QUARTETS_MAY_MISS = [0, 0, 0, 1, 2, 3];
const CORE_SYMBOLS = 7;
/** A smaller board has too few quartets to be so choosy. */
const MIN_PROFILE_SIZE = 21;

/** The most empty cells that a line, `short` cells shorter than the side, may keep with `left` symbols to come. */
export function mostEmpty(size: number, short: number, left: number): number {
  if (!left) return 0;
  const mayMiss = size - left === CORE_SYMBOLS ? CORE_MAY_MISS : QUARTETS_MAY_MISS;
  if (size % 2 && size >= MIN_PROFILE_SIZE && short < mayMiss.length) return left - short + mayMiss[short];
  // A fit to the profile that leaves the most arrangements.
  const spread = (short * short) / (size * size);
  const idealShare = Math.max(0, 0.78 - 0.43 * spread - 0.9 * spread * spread);
  const atLast = Math.max(LAST_SYMBOLS - short, LAST_SYMBOLS * idealShare);
  const onTheWay = atLast + ((size - short - atLast) * (left - LAST_SYMBOLS)) / (size - LAST_SYMBOLS);
  const lastMargin = size % 2 ? LAST_MARGIN_IF_ODD : LAST_MARGIN;
  const margin = left > LAST_SYMBOLS ? EARLY_MARGIN : lastMargin;
  return Math.min(left, Math.max(left - short, Math.floor(onTheWay + margin)));
}

/**
 * In proportion to the prospect of the last eight symbols on an odd board: the chance that, dealt at random,
 * they repeat on no diagonal. A diagonal's images have its fate, so one of each length counts.
 */
export function chanceOfFit(size: number, board: readonly number[]): number {
  const empty = emptyCellsByLine(size, board);
  const diagonals = range(size - 1).map((index) => 2 * size + index);
  let chance = 1;
  for (const line of diagonals) {
    for (let dealt = 0; dealt < empty[line]; dealt++) chance *= 1 - dealt / LAST_SYMBOLS;
  }
  return chance;
}
