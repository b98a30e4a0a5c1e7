// A band is a few symbols whose cells make up whole orbits (band-search.ts explains these terms).
// Placing a band is an exact cover problem on a quarter of the board, since symmetry settles the rest.
import { range } from '../engine/bits.js';
import { EMPTY } from '../engine/board/board.js';
import type { Random } from '../engine/random.js';
import type { Task, Work } from '../engine/work.js';
import { findCover } from './cover.js';
import { maxEmptyCells } from './profile.js';
import { countSymbols, emptyCellsByLine, linesThrough, shortfall } from './lines.js';
import { distinctLines, listOrbits } from './symmetry.js';

const CHOICES_FOR_A_BAND = 3000;

/** One way to give symbols to a cell and its three images. */
export interface Assignment {
  readonly cells: readonly number[];
  readonly symbols: readonly number[];
  /** The items that it covers: its orbit, and one symbol in each line through its cells. */
  readonly items: readonly number[];
}

export interface Band {
  readonly size: number;
  readonly symbolCount: number;
  readonly assignments: readonly Assignment[];
  /** The lines that must be checked for clashes. Every other line is an image of one of these. */
  readonly lines: readonly number[];
  /** Item `index * symbolCount + symbol` is in the group of `lines[index]`. The orbits are the last group. */
  readonly groupOf: Int32Array;
  /** For each item, how early it is settled. See `CoverProblem`. */
  readonly stageOf?: Uint8Array;
}

/**
 * Each of `patterns` is four symbols that the cells of an orbit may take. `order` is 4 if the band has the board's
 * whole symmetry, and 2 if it has only that of the first image.
 */
export function* makeBand(
  size: number,
  order: number,
  patterns: readonly number[][],
  work: Work,
): Task<Band> {
  const symbolCount = Math.max(...patterns.flat()) + 1;
  const lines = distinctLines(size, order);
  const assignments: Assignment[] = [];
  let itemCount = lines.length * symbolCount;
  for (const cells of listOrbits(size)) {
    const checkedLines = [...new Set(cells)].map((cell) =>
      linesThrough(size, cell)
        .map((line) => lines.indexOf(line))
        .filter((index) => index >= 0),
    );
    for (const symbols of patterns) {
      if (checkedLines.length === 1 && new Set(symbols).size > 1) continue;
      const items = [itemCount];
      checkedLines.forEach((indexes, image) =>
        indexes.forEach((index) => items.push(index * symbolCount + symbols[image])),
      );
      if (new Set(items).size === items.length) assignments.push({ cells, symbols, items });
    }
    itemCount++;
    if (work.spend(patterns.length)) yield;
  }
  const groupOf = Int32Array.from(range(itemCount), (item) =>
    Math.min(Math.floor(item / symbolCount), lines.length),
  );
  return { size, symbolCount, assignments, lines, groupOf };
}

/** The symbols on a cell and its images, when the four are images of one queen placement. */
export function quartetPattern(size: number, symbol: number): number[] {
  // Two quarter-turns make a half-turn, while two flips undo each other.
  const third = symbol ^ (size % 2 && symbol & 2 ? 3 : 2);
  return [symbol, symbol ^ 1, third, third ^ 1];
}

/** The band of `count` quartets. */
export function quartets(size: number, count: number, work: Work): Task<Band> {
  return makeBand(
    size,
    4,
    range(4 * count).map((symbol) => quartetPattern(size, symbol)),
    work,
  );
}

/** Finds empty cells of `board` for each of the band's symbols. Returns `undefined` if the search gives up. */
export function* placeBand(
  band: Band,
  board: readonly number[],
  random: Random,
  work: Work,
  maxChoices = CHOICES_FOR_A_BAND,
): Task<number[][] | undefined> {
  const { size, symbolCount, lines, groupOf, stageOf } = band;
  const left = size - countSymbols(board) - symbolCount;
  const empty = emptyCellsByLine(size, board);
  const assignments = band.assignments.filter(({ cells }) => board[cells[0]] === EMPTY);
  const spareInLines = lines.map(
    (line) => symbolCount - Math.max(0, empty[line] - maxEmptyCells(size, shortfall(size, line), left)),
  );
  const orbitCount = groupOf.length - lines.length * symbolCount;
  const emptyOrbits = new Set(assignments.map(({ cells }) => cells)).size;
  const spare = Int32Array.of(...spareInLines, left ? orbitCount : orbitCount - emptyOrbits);
  const options = assignments.map(({ items }) => items);
  const chosen = yield* findCover({ options, groupOf, spare, stageOf }, maxChoices, random, work);
  if (!chosen) return undefined;
  const placements = range(symbolCount).map(() => new Set<number>());
  for (const { cells, symbols } of chosen.map((option) => assignments[option])) {
    cells.forEach((cell, image) => placements[symbols[image]].add(cell));
  }
  return placements.map((cells) => [...cells]);
}
