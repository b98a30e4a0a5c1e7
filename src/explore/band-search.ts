// The search for large boards. It uses the board's symmetry, so that it places four symbols at a time.
//
//   placement   the cells of one symbol: N queens, of which none attacks another
//   images      what a cell or a placement becomes when the board is mirrored (even N) or turned (odd N)
//   orbit       a cell and its three images
//   quartet     a placement and its three images: four symbols
//   band        a few symbols that are placed in one step, and whose cells make up whole orbits
//   core        the first band, which holds the symbols that are left over when 4 does not divide N
//   profile     how many empty cells each diagonal may keep at each stage
import type { Random } from '../engine/random.js';
import type { Task, Work } from '../engine/work.js';
import { evenSearch } from './even-search.js';
import type { OnBoard } from './lines.js';
import { oddSearch } from './odd-search.js';

/**
 * Fills a large board band by band: the core, then one quartet at a time, then the last two together.
 * It ends only with a board or at the work limit.
 */
export function bandSearch(size: number, random: Random, work: Work, onBoard: OnBoard): Task<number[]> {
  return (size % 2 ? oddSearch : evenSearch)(size, random, work, onBoard);
}
