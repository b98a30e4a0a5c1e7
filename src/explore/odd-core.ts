// The core of an odd board: one symbol through the centre and, if two more symbols are left over, a quartet and a pair.
// The trades among those seven are settled first, as a small problem of their own.
import { locate } from '../engine/board/cell.js';
import type { Random } from '../engine/random.js';
import type { Task, Work } from '../engine/work.js';
import { placeBand, type Band, type Assignment } from './bands.js';
import { isTrade } from './core-band.js';
import { findCover } from './cover.js';
import { emptyBoard, shortfall } from './lines.js';

const CHOICES_FOR_THE_TRADES = 1000;
const CHOICES_FOR_THE_REST = 10_000;
/** With this gap, no crossing lies on a diagonal that the profile requires every symbol to meet. */
const TRADING_GAP = 4;

/** Counted from the centre, the rows and columns 0, ±4 and ±8, and the edges. Few other choices of lines lead to a core. */
function isTrading(size: number, index: number): boolean {
  const half = (size - 1) / 2;
  return [0, TRADING_GAP, 2 * TRADING_GAP, half].includes(Math.abs(index - half));
}

function isOnCrossing(size: number, { cells: [cell] }: Assignment): boolean {
  const { row, column } = locate(size, cell);
  return isTrading(size, row) && isTrading(size, column);
}

/** Returns a search for one core, which may fail: most choices of trades cannot be completed. */
export function oddCoreSearch(band: Band, random: Random, work: Work): () => Task<number[][] | undefined> {
  const { size, lines, groupOf } = band;
  if (band.symbolCount === 1) return () => placeBand(band, emptyBoard(size), random, work);
  const onCrossings = band.assignments.filter((assignment) => isOnCrossing(size, assignment));
  const elsewhere = band.assignments.filter(
    (assignment) => !isOnCrossing(size, assignment) && !isTrade(size, assignment),
  );

  // The trades must leave each trading line and long diagonal such that the other assignments can finish it.
  // So those assignments take part, each reduced to its items in these lines.
  const mustFinish = lines.map((line) =>
    line < 2 * size ? isTrading(size, line % size) : !shortfall(size, line),
  );
  const reducedOptions: number[][] = [];
  for (const { items } of elsewhere) {
    const kept = items.filter((item) => mustFinish[groupOf[item]]);
    const isKnown = reducedOptions.some(
      (other) => other.length === kept.length && other.every((item) => kept.includes(item)),
    );
    if (kept.length && !isKnown) reducedOptions.push(kept);
  }
  const problem = {
    options: [...onCrossings.map(({ items }) => items), ...reducedOptions],
    groupOf,
    spare: Int32Array.from([...mustFinish, false], (must) => (must ? 0 : groupOf.length)),
  };

  return function* () {
    const chosen = yield* findCover(problem, CHOICES_FOR_THE_TRADES, random, work);
    if (!chosen) return undefined;
    const trades = onCrossings.filter((_, option) => chosen.includes(option));
    const assignments = [...trades, ...elsewhere];
    return yield* placeBand({ ...band, assignments }, emptyBoard(size), random, work, CHOICES_FOR_THE_REST);
  };
}
