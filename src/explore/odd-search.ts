import type { Random } from '../engine/random.js';
import type { Task, Work } from '../engine/work.js';
import { layBand, quartets } from './bands.js';
import { coreBand } from './core-band.js';
import { lastQuartets } from './last-quartets.js';
import { countSymbols, emptyBoard, withPlacements, type OnBoard } from './lines.js';
import { oddCoreSearch } from './odd-core.js';
import { chanceOfFit, LAST_SYMBOLS } from './profile.js';

/** A quartet that must keep to the profile takes some finding. */
const CHOICES_FOR_A_QUARTET = 50_000;
const MISFITS_BEFORE_RESTART = 50;
const BOARDS_FOR_A_CORE = 500;
const RANDOM_STEPS = 1000;

/** The placements of four symbols. */
type Quartet = number[][];

/**
 * The band search of an odd board, where the last eight symbols fit only once in thousands of tries.
 * So it wanders among the boards that lack just those, by changing one quartet at a time,
 * and leans towards the boards that give them the best chance.
 */
export function* oddSearch(size: number, random: Random, work: Work, onBoard: OnBoard): Task<number[]> {
  const findCore = oddCoreSearch(yield* coreBand(size, work), random, work);
  const quartetBand = yield* quartets(size, 1, work);

  function withoutOne(laid: readonly Quartet[]): Quartet[] {
    return laid.length ? laid.toSpliced(random(laid.length), 1) : [];
  }

  /** Adds quartets until only the last eight are missing. When one does not fit, an earlier one is lifted. */
  function* topUp(core: readonly number[], kept: Quartet[]): Task<Quartet[] | undefined> {
    let laid = kept;
    for (let misfits = 0; misfits < MISFITS_BEFORE_RESTART;) {
      const board = withPlacements(core, laid.flat());
      onBoard(board);
      if (size - countSymbols(board) === LAST_SYMBOLS) return laid;
      const next = yield* layBand(quartetBand, board, random, work, CHOICES_FOR_A_QUARTET);
      laid = next ? [...laid, next] : withoutOne(laid);
      if (!next) misfits++;
    }
    return undefined;
  }

  function* fillAround(core: readonly number[]): Task<number[] | undefined> {
    let current = { laid: [] as Quartet[], chance: 0 };
    for (let boards = 0; boards < BOARDS_FOR_A_CORE; boards++) {
      const laid = yield* topUp(core, withoutOne(current.laid));
      if (!laid) return undefined;
      const board = withPlacements(core, laid.flat());
      const chance = chanceOfFit(size, board);
      // Metropolis's rule: a board with half the chance of the current one is taken one time in four.
      const ratio = chance / current.chance;
      if (ratio * ratio * RANDOM_STEPS <= random(RANDOM_STEPS)) continue;
      current = { laid, chance };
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
