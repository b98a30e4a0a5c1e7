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
