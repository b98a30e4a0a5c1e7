// A band is a few symbols whose cells, taken together, are their own images. Laying one is an exact
// cover problem a quarter the size of the board.
import { range } from '../engine/bits.js';
import { EMPTY } from '../engine/board/board.js';
import type { Random } from '../engine/random.js';
import type { Task, Work } from '../engine/work.js';
import { findCover } from './cover.js';
import { mostEmpty } from './profile.js';
import { countSymbols, emptyCellsByLine, linesThrough, shortfall } from './lines.js';
import { distinctLines, listOrbits } from './symmetry.js';

const CHOICES_FOR_A_BAND = 3000;

/** One way to give symbols to a cell and its three images. */
export interface Stamp {
  readonly cells: readonly number[];
  readonly symbols: readonly number[];
  /** What it uses up: its cells, and a symbol in each line. */
  readonly items: readonly number[];
}

export interface Band {
  readonly size: number;
  readonly symbolCount: number;
  readonly stamps: readonly Stamp[];
  /** The lines to watch: symmetry takes care of the others. */
  readonly lines: readonly number[];
  /** Item `index * symbolCount + symbol` is in the group of `lines[index]`. The orbits are the last group. */
  readonly groupOf: Int32Array;
  readonly stageOf?: Uint8Array;
}

/** `patterns` are the symbols that an orbit may take. All of them respect the first `order` images. */
export function* makeBand(
  size: number,
  order: number,
  patterns: readonly number[][],
  work: Work,
): Task<Band> {
  const symbolCount = Math.max(...patterns.flat()) + 1;
  const lines = distinctLines(size, order);
  const stamps: Stamp[] = [];
  let itemCount = lines.length * symbolCount;
  for (const cells of listOrbits(size)) {
    const watched = [...new Set(cells)].map((cell) =>
      linesThrough(size, cell)
        .map((line) => lines.indexOf(line))
        .filter((index) => index >= 0),
    );
    for (const symbols of patterns) {
      if (watched.length === 1 && new Set(symbols).size > 1) continue;
      const items = [itemCount];
      watched.forEach((indexes, image) =>
        indexes.forEach((index) => items.push(index * symbolCount + symbols[image])),
      );
      if (new Set(items).size === items.length) stamps.push({ cells, symbols, items });
    }
    itemCount++;
    if (work.spend(patterns.length)) yield;
  }
  const groupOf = Int32Array.from(range(itemCount), (item) =>
    Math.min(Math.floor(item / symbolCount), lines.length),
  );
  return { size, symbolCount, stamps, lines, groupOf };
}

/** The symbols on a cell and its images, when the four are images of one queen placement. */
export function quartetPattern(size: number, symbol: number): number[] {
  // Two quarter-turns make a half-turn, while two flips undo each other.
  const third = symbol ^ (size % 2 && symbol & 2 ? 3 : 2);
  return [symbol, symbol ^ 1, third, third ^ 1];
}

/** `count` queen placements, each with its three images. */
export function quartets(size: number, count: number, work: Work): Task<Band> {
  return makeBand(
    size,
    4,
    range(4 * count).map((symbol) => quartetPattern(size, symbol)),
    work,
  );
}

/** The cells of each of the band's symbols, all empty on `board`; `undefined` if none were found. */
export function* layBand(
  band: Band,
  board: readonly number[],
  random: Random,
  work: Work,
  maxChoices = CHOICES_FOR_A_BAND,
): Task<number[][] | undefined> {
  const { size, symbolCount, lines, groupOf, stageOf } = band;
  const left = size - countSymbols(board) - symbolCount;
  const empty = emptyCellsByLine(size, board);
  const stamps = band.stamps.filter(({ cells }) => board[cells[0]] === EMPTY);
  const spareInLines = lines.map(
    (line) => symbolCount - Math.max(0, empty[line] - mostEmpty(size, shortfall(size, line), left)),
  );
  const orbitCount = groupOf.length - lines.length * symbolCount;
  const emptyOrbits = new Set(stamps.map(({ cells }) => cells)).size;
  const spare = Int32Array.of(...spareInLines, left ? orbitCount : orbitCount - emptyOrbits);
  const options = stamps.map(({ items }) => items);
  const chosen = yield* findCover({ options, groupOf, spare, stageOf }, maxChoices, random, work);
  if (!chosen) return undefined;
  const placements = range(symbolCount).map(() => new Set<number>());
  for (const { cells, symbols } of chosen.map((option) => stamps[option])) {
    cells.forEach((cell, image) => placements[symbols[image]].add(cell));
  }
  return placements.map((cells) => [...cells]);
}
