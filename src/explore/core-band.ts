// The symbols that quartets leave over when 4 does not divide the size. They are laid first, while
// there is room, so that the rest of the board enjoys the full symmetry.
import { range } from '../engine/bits.js';
import { permutation, type Random } from '../engine/random.js';
import type { Task, Work } from '../engine/work.js';
import { makeBand, quartetPattern, type Band, type Stamp } from './bands.js';
import { shortfall } from './lines.js';

// Symbols 0 to 3 are a quartet, 4 and 5 a pair, and 6 passes through the centre of an odd board.
const PAIR = 4;
const CENTRE = 6;
const TRADING_LINES = 3;

/**
 * One symbol left over is its own image. A pair cannot be, since the four images of a cell on a long
 * diagonal all see each other. So it borrows a quartet, and the six trade cells.
 */
export function coreBand(size: number, work: Work): Task<Band> {
  if (size % 4 === 1) return makeBand(size, 4, [[0, 0, 0, 0]], work);
  const halves = range(CENTRE).map((symbol) => [symbol, symbol ^ 1]);
  if (size % 2) halves.push([CENTRE, CENTRE]);
  return makeBand(
    size,
    2,
    halves.flatMap((first) => halves.map((second) => [...first, ...second])),
    work,
  );
}

/** Whether the stamp breaks the pattern in which the quartet, the pair and the centre keep to themselves. */
export function isTrade(size: number, { symbols: [first, , third] }: Stamp): boolean {
  if (first < PAIR) return third !== quartetPattern(size, first)[2];
  if (first === CENTRE) return third !== CENTRE;
  return third !== (first ^ 1) && !(size % 2 && third === first);
}

/**
 * For an even board. Every trade leaves loose ends that another must tie, and with trades everywhere
 * they never all meet. This keeps them to the crossings of a few random rows and columns, which are settled first.
 */
export function withFewTrades(band: Band, random: Random): Band {
  const { size, symbolCount, lines, groupOf } = band;
  const trading = new Set(permutation(size / 2, random).slice(0, TRADING_LINES));
  const mayTrade = (index: number): boolean => trading.has(Math.min(index, size - 1 - index));
  const stamps = band.stamps.filter((stamp) => {
    const [cell] = stamp.cells;
    return (mayTrade(cell % size) && mayTrade(Math.floor(cell / size))) || !isTrade(size, stamp);
  });
  const stageOf = Uint8Array.from(groupOf, (group, item) => {
    const line = lines[group];
    const symbol = item % symbolCount;
    const isStraight = line < 2 * size;
    const isEarly = isStraight ? mayTrade(line % size) : group < lines.length && !shortfall(size, line);
    // It pays to finish the pair, which has the least choice, before the quartet.
    return (symbol >= PAIR && (isStraight || isEarly) ? 0 : 2) + (isEarly ? 0 : 1);
  });
  return { ...band, stamps, stageOf };
}
