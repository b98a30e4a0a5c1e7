import { seededRandom } from '../engine/random.js';
import { catchWorkLimit, runInSlices, Work, type Task } from '../engine/work.js';
import { findBottleneck, mostThatFit, type Bottleneck } from './bottleneck.js';
import { checkedGrid } from './check.js';
import { chooseMethod, fill, MAX_EXHAUSTIVE_SIZE } from './fill-board.js';
import { addPlacements } from './greedy.js';
import { countSymbols, emptyBoard, withPlacements, type OnBoard } from './lines.js';
import { readOptions, type SearchOptions } from './options.js';
import { pack } from './pack.js';
import { listPlacements } from './placements.js';

export interface QueensResult {
  /** How many queen placements share the board. */
  readonly count: number;
  /** Each placement's cells hold its number, from 0; the other cells hold -1. */
  readonly grid: number[][];
  /** Whether one more is known not to fit. */
  readonly proven: boolean;
  /** Where counting cells is proof enough that one more cannot fit. */
  readonly bottleneck?: Bottleneck;
}

type Proof = Pick<QueensResult, 'proven' | 'bottleneck'>;

/** The share of the work kept back to improve on a board that could not be filled. */
const GREEDY_SHARE = 0.2;

/** Asks for one more placement each time, until a bottleneck or an exhaustive search rules that out. */
function* packMost(size: number, work: Work, onBoard: OnBoard): Task<Proof> {
  const placements = yield* listPlacements(size, emptyBoard(size), work);
  if (!placements.length) return { proven: true };
  const bottleneck = yield* findBottleneck(size, placements, work);
  const pieces = placements.map((placement) => [placement]);
  for (let wanted = 1; wanted <= mostThatFit(bottleneck); wanted++) {
    const chosen = yield* pack(size, pieces, wanted, work);
    if (!chosen) return { proven: true };
    onBoard(withPlacements(emptyBoard(size), chosen));
  }
  return mostThatFit(bottleneck) < size ? { proven: true, bottleneck } : { proven: true };
}

/** How many placements of `size` queens fit on one board with no cell shared? */
export async function disjointQueens(size: number, options?: SearchOptions): Promise<QueensResult> {
  const { signal, onProgress, workLimit, seed } = readOptions(size, options);
  const random = seededRandom(seed);
  let best: readonly number[] = emptyBoard(size);
  let count = 0;
  const keepBest: OnBoard = (board) => {
    if (countSymbols(board) <= count) return;
    best = board;
    count = countSymbols(board);
  };
  let spentEarlier = 0;
  let work = new Work(workLimit);

  function* search(): Task<Proof> {
    if (size <= MAX_EXHAUSTIVE_SIZE) return yield* packMost(size, work, keepBest);
    if (chooseMethod(size) !== 'none') {
      work = new Work(workLimit * (1 - GREEDY_SHARE));
      const full = yield* catchWorkLimit(fill(size, random, work, keepBest), undefined);
      if (full) keepBest(full);
      spentEarlier = work.nodes;
      work = new Work(workLimit - spentEarlier);
    }
    if (count < size) yield* addPlacements(size, best, random, work, keepBest);
    return { proven: count === size };
  }

  const report = (): void =>
    onProgress?.({ nodes: Math.min(spentEarlier + work.nodes, workLimit), workLimit, placed: count });
  const proof = await runInSlices(catchWorkLimit(search(), { proven: false }), signal, report);
  report();
  return { count, grid: checkedGrid(size, best, count), ...proof };
}
