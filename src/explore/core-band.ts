// The core holds the symbols that are left over when 4 does not divide the size. It is placed first, on the empty
// board, so that all the other symbols can be placed as quartets.
import { range } from '../engine/bits.js';
import { permutation, type Random } from '../engine/random.js';
import type { Task, Work } from '../engine/work.js';
import { makeBand, quartetPattern, type Band, type Assignment } from './bands.js';
import { shortfall } from './lines.js';

// Symbols 0 to 3 are a quartet, 4 and 5 a pair, and 6 passes through the centre of an odd board.
const PAIR = 4;
const CENTRE = 6;
const TRADING_LINES = 3;

/**
 * A single symbol can be symmetric by itself. Two symbols cannot, since the four images of a cell on a long
 * diagonal all share lines. So the pair is placed together with a quartet, and in a few orbits the two trade cells.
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

/** Whether the assignment is a trade: one that breaks the symmetry of the quartet, the pair or the centre symbol. */
export function isTrade(size: number, { symbols: [first, , third] }: Assignment): boolean {
  if (first < PAIR) return third !== quartetPattern(size, first)[2];
  if (first === CENTRE) return third !== CENTRE;
  return third !== (first ^ 1) && !(size % 2 && third === first);
}

/**
 * For an even board. A trade unbalances its row and its column, which other trades must then put right. If trades are
 * allowed everywhere, the search hardly ever balances them all. So they are allowed only where a few random rows and
 * columns cross, and those lines are settled first.
 */
export function withFewTrades(band: Band, random: Random): Band {
  const { size, symbolCount, lines, groupOf } = band;
  const trading = new Set(permutation(size / 2, random).slice(0, TRADING_LINES));
  const mayTrade = (index: number): boolean => trading.has(Math.min(index, size - 1 - index));
  const assignments = band.assignments.filter((assignment) => {
    const [cell] = assignment.cells;
    return (mayTrade(cell % size) && mayTrade(Math.floor(cell / size))) || !isTrade(size, assignment);
  });
  const stageOf = Uint8Array.from(groupOf, (group, item) => {
    const line = lines[group];
    const symbol = item % symbolCount;
    const isStraight = line < 2 * size;
    const isEarly = isStraight ? mayTrade(line % size) : group < lines.length && !shortfall(size, line);
    // The pair has the fewest options, so the search is faster if it settles the pair before the quartet.
    return (symbol >= PAIR && (isStraight || isEarly) ? 0 : 2) + (isEarly ? 0 : 1);
  });
  return { ...band, assignments, stageOf };
}
