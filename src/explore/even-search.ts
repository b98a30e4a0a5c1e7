import { range } from '../engine/bits.js';
import { EMPTY } from '../engine/board/board.js';
import type { Random } from '../engine/random.js';
import type { Task, Work } from '../engine/work.js';
import { placeBand, quartets, type Band } from './bands.js';
import { coreBand, withFewTrades } from './core-band.js';
import { LAST_SYMBOLS } from './profile.js';
import { countSymbols, emptyBoard, withPlacements, type OnBoard } from './lines.js';

const CHOICES_FOR_THE_LAST = 100_000;
/** A core is the hardest band to find, so it is kept until this many quartets have failed to fit round it. */
const FAILURES_BEFORE_RESTART = 2000;
const TRIES_FOR_THE_FIRST = 8;

/** Fixes the symbols of two cells, so that the search does not try boards that differ only in the symbols' names. */
function withTwoSymbolsFixed(band: Band, board: readonly number[]): Band {
  const onDiagonal = range(band.size / 2).map((index) => index * (band.size + 1));
  const [first, second] = onDiagonal.filter((cell) => board[cell] === EMPTY).reverse();
  const assignments = band.assignments.filter(({ cells: [cell], symbols: [symbol] }) =>
    cell === first ? symbol === 0 : cell !== second || symbol === 4,
  );
  return { ...band, assignments };
}

/** The band search of an even board. */
export function* evenSearch(size: number, random: Random, work: Work, onBoard: OnBoard): Task<number[]> {
  const core = size % 4 ? yield* coreBand(size, work) : undefined;
  const quartet = yield* quartets(size, 1, work);
  const last = yield* quartets(size, LAST_SYMBOLS / 4, work);

  /** When a quartet does not fit, a random earlier one is taken off again. */
  function* addQuartets(base: readonly number[]): Task<number[] | undefined> {
    const placed: number[][][] = [];
    let failures = 0;
    while (failures < FAILURES_BEFORE_RESTART) {
      const board = withPlacements(base, placed.flat());
      const left = size - countSymbols(board);
      if (!left) return board;
      onBoard(board);
      const next =
        left === LAST_SYMBOLS
          ? yield* placeBand(withTwoSymbolsFixed(last, board), board, random, work, CHOICES_FOR_THE_LAST)
          : yield* placeBand(quartet, board, random, work);
      if (next) placed.push(next);
      else if (placed.length) {
        placed.splice(random(placed.length), 1);
        failures++;
      } else failures += FAILURES_BEFORE_RESTART / TRIES_FOR_THE_FIRST;
    }
    return undefined;
  }

  for (;;) {
    const base = core ? yield* placeBand(withFewTrades(core, random), emptyBoard(size), random, work) : [];
    const board = base && (yield* addQuartets(withPlacements(emptyBoard(size), base)));
    if (board) return board;
  }
}
