import type { Random } from '../engine/random.js';
import type { Task, Work } from '../engine/work.js';
import { placeBand, quartets } from './bands.js';
import { coreBand } from './core-band.js';
import { lastQuartets } from './last-quartets.js';
import { countSymbols, emptyBoard, withPlacements, type OnBoard } from './lines.js';
import { oddCoreSearch } from './odd-core.js';
import { chanceOfFit, LAST_SYMBOLS } from './profile.js';

/** Higher than for an even board, since few quartets meet an odd board's strict profile. */
const CHOICES_FOR_A_QUARTET = 50_000;
const FAILURES_BEFORE_RESTART = 50;
const BOARDS_FOR_A_CORE = 500;
const RANDOM_STEPS = 1000;

/** The placements of four symbols. */
type Quartet = number[][];

/**
 * The band search of an odd board, where the last eight symbols fit only once in thousands of tries.
 * So it makes a random walk over the boards that lack just those eight. Each step replaces one quartet,
 * and is more likely to be kept if it improves `chanceOfFit`.
 */
export function* oddSearch(size: number, random: Random, work: Work, onBoard: OnBoard): Task<number[]> {
  const findCore = oddCoreSearch(yield* coreBand(size, work), random, work);
  const quartetBand = yield* quartets(size, 1, work);

  function withoutOne(placed: readonly Quartet[]): Quartet[] {
    return placed.length ? placed.toSpliced(random(placed.length), 1) : [];
  }

  /** Adds quartets until only the last eight are missing. When one does not fit, an earlier one is taken off. */
  function* addQuartets(core: readonly number[], kept: Quartet[]): Task<Quartet[] | undefined> {
    let placed = kept;
    for (let failures = 0; failures < FAILURES_BEFORE_RESTART;) {
      const board = withPlacements(core, placed.flat());
      onBoard(board);
      if (size - countSymbols(board) === LAST_SYMBOLS) return placed;
      const next = yield* placeBand(quartetBand, board, random, work, CHOICES_FOR_A_QUARTET);
      placed = next ? [...placed, next] : withoutOne(placed);
      if (!next) failures++;
    }
    return undefined;
  }

  function* fillAround(core: readonly number[]): Task<number[] | undefined> {
    let current = { placed: [] as Quartet[], chance: 0 };
    for (let boards = 0; boards < BOARDS_FOR_A_CORE; boards++) {
      const placed = yield* addQuartets(core, withoutOne(current.placed));
      if (!placed) return undefined;
      const board = withPlacements(core, placed.flat());
      const chance = chanceOfFit(size, board);
      // Metropolis's rule: a board with half the chance of the current one is taken one time in four.
      const ratio = chance / current.chance;
      if (ratio * ratio * RANDOM_STEPS <= random(RANDOM_STEPS)) continue;
      current = { placed, chance };
      const last = yield* lastQuartets(size, board, work);
      if (last) return withPlacements(board, last);
    }
    return undefined;
  }

  for (;;) {
    const core = yield* findCore();
    const board = core && (yield* fillAround(withPlacements(emptyBoard(size), core)));
    if (board) return board;
  }
}
