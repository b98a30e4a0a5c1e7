// A board's profile is the number of empty cells on each diagonal. The last symbols seldom fit unless the early ones
// have filled enough of the long diagonals. Only basic arithmetic is used, so a seed gives one board on every machine.
import { range } from '../engine/bits.js';
import { emptyCellsByLine } from './lines.js';

/** The last two quartets are placed together, in the cells that the bands before them leave. */
export const LAST_SYMBOLS = 8;

// In cells, found by trial: with a smaller margin the early bands seldom fit, and with a larger one the last.
const EARLY_MARGIN = 1.7;
const LAST_MARGIN = 1.3;
/** Wider, since the search of an odd board goes on to choose among boards by `chanceOfFit`. */
const LAST_MARGIN_IF_ODD = 2;

// On an odd board: how many of the symbols placed so far may miss a diagonal, by the cells that it is short.
const CORE_MAY_MISS = [0, 0, 0, 1, 1];
const QUARTETS_MAY_MISS = [0, 0, 0, 1, 2, 3];
const CORE_SYMBOLS = 7;
/** A smaller board has too few quartets to meet those limits. */
const MIN_PROFILE_SIZE = 21;

/** The most empty cells that a line, `short` cells shorter than the side, may keep with `left` symbols to come. */
export function maxEmptyCells(size: number, short: number, left: number): number {
  if (!left) return 0;
  const mayMiss = size - left === CORE_SYMBOLS ? CORE_MAY_MISS : QUARTETS_MAY_MISS;
  if (size % 2 && size >= MIN_PROFILE_SIZE && short < mayMiss.length) return left - short + mayMiss[short];
  // This curve approximates the profile that allows the most arrangements of the last symbols.
  const spread = (short * short) / (size * size);
  const idealShare = Math.max(0, 0.78 - 0.43 * spread - 0.9 * spread * spread);
  const atLast = Math.max(LAST_SYMBOLS - short, LAST_SYMBOLS * idealShare);
  const onTheWay = atLast + ((size - short - atLast) * (left - LAST_SYMBOLS)) / (size - LAST_SYMBOLS);
  const lastMargin = size % 2 ? LAST_MARGIN_IF_ODD : LAST_MARGIN;
  const margin = left > LAST_SYMBOLS ? EARLY_MARGIN : lastMargin;
  return Math.min(left, Math.max(left - short, Math.floor(onTheWay + margin)));
}

/**
 * A score for how likely the last eight symbols are to fit on an odd board: the chance that none repeats on a diagonal
 * if they are put in at random. A diagonal's images behave as it does, so only one of each length is counted.
 */
export function chanceOfFit(size: number, board: readonly number[]): number {
  const empty = emptyCellsByLine(size, board);
  const diagonals = range(size - 1).map((index) => 2 * size + index);
  let chance = 1;
  for (const line of diagonals) {
    for (let filled = 0; filled < empty[line]; filled++) chance *= 1 - filled / LAST_SYMBOLS;
  }
  return chance;
}
