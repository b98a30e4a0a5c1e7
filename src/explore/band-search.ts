import { range } from '../engine/bits.js';
import type { Random } from '../engine/random.js';
import type { Task, Work } from '../engine/work.js';
import { LAST_SYMBOLS, layBand, quartets, type Band } from './bands.js';
import { coreBand, withFewTrades } from './core-band.js';
import { EMPTY, emptyBoard, withPlacements } from './lines.js';

const CHOICES_FOR_A_BAND = 3000;
const CHOICES_FOR_THE_LAST = 100_000;
/** A core is the hardest band to find, so it is given up only after many failures. */
const FAILURES_BEFORE_RESTART = 2000;
const FAILURES_ON_A_BARE_CORE = 8;

/** Naming the symbols of two cells saves trying every renaming of the last two quartets. */
function withNamesFixed(band: Band, board: readonly number[]): Band {
  const onDiagonal = range(band.size >> 1).map((index) => index * (band.size + 1));
  const [first, second] = onDiagonal.filter((cell) => board[cell] === EMPTY).reverse();
  const stamps = band.stamps.filter(({ cells: [cell], symbols: [symbol] }) =>
    cell === first ? symbol === 0 : cell !== second || symbol === 4,
  );
  return { ...band, stamps };
}

/**
 * Fills a large board band by band: the core, then one quartet at a time, then the last two together.
 * When a band does not fit, an earlier one is lifted at random. It ends only with a board or at the work limit.
 */
export function* bandSearch(
  size: number,
  random: Random,
  work: Work,
  onBoard: (board: readonly number[]) => void,
): Task<number[]> {
  const core = size % 4 ? yield* coreBand(size, work) : undefined;
  const quartet = yield* quartets(size, 1, work);
  const last = yield* quartets(size, LAST_SYMBOLS / 4, work);
  for (;;) {
    const base = core
      ? yield* layBand(withFewTrades(core, random), emptyBoard(size), CHOICES_FOR_A_BAND, random, work)
      : [];
    if (!base) continue;
    const laid: number[][][] = [];
    for (
      let failures = 0, bareFailures = 0;
      failures < FAILURES_BEFORE_RESTART && bareFailures < FAILURES_ON_A_BARE_CORE;
    ) {
      const placements = [...base, ...laid.flat()];
      const board = withPlacements(emptyBoard(size), placements);
      if (placements.length === size) return board;
      onBoard(board);
      const next =
        size - placements.length === LAST_SYMBOLS
          ? yield* layBand(withNamesFixed(last, board), board, CHOICES_FOR_THE_LAST, random, work)
          : yield* layBand(quartet, board, CHOICES_FOR_A_BAND, random, work);
      if (next) {
        laid.push(next);
        bareFailures = 0;
      } else if (laid.length) {
        laid.splice(random(laid.length), 1);
        failures++;
      } else bareFailures++;
    }
  }
}
