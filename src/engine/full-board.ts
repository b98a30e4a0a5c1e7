import { range } from './bits.js';
import { shiftedBoard } from './formula.js';
import { locate } from './geometry.js';
import { mirrorSearch } from './mirror-search.js';
import { EMPTY, type Puzzle } from './puzzle.js';
import { permutation, type Random } from './random.js';
import { fillByRepair } from './repair.js';
import type { Task, Work } from './work.js';

const CHANGES_PER_TRY = 20_000;

/** A part of a board with as many rows as symbols, turned over its diagonal half of the time. */
function* croppedBoard(size: number, order: number, random: Random, work: Work): Task<number[]> {
  const whole =
    order % 2 ? shiftedBoard(order, 2 + random(order - 3)) : yield* mirrorSearch(order, random, work);
  const [top, left, turned] = [order - size + 1, order - size + 1, 2].map((bound) => random(bound));
  return range(size * size).map((cell) => {
    const { row, column } = locate(size, cell);
    return whole[turned ? (left + column) * order + top + row : (top + row) * order + left + column];
  });
}

/** The pattern with its symbols named so as to agree with the givens, if that can be done. */
function fitToGivens(pattern: number[], { symbols, cells }: Puzzle, random: Random): number[] | undefined {
  const names = symbols.map(() => EMPTY);
  for (const [cell, symbol] of cells.entries()) {
    if (symbol === EMPTY || names[pattern[cell]] === symbol) continue;
    if (names[pattern[cell]] !== EMPTY || names.includes(symbol)) return undefined;
    names[pattern[cell]] = symbol;
  }
  const unused = permutation(symbols.length, random).filter((symbol) => !names.includes(symbol));
  const allNames = names.map((name) => (name === EMPTY ? (unused.pop() as number) : name));
  return pattern.map((symbol) => allNames[symbol]);
}

/** One try at a random full board that keeps the givens. The size must be one that the symbols can fill. */
export function* tryFullBoard(puzzle: Puzzle, random: Random, work: Work): Task<number[] | undefined> {
  const { size, symbols } = puzzle;
  // Repair needs room to move: one spare symbol up to 9×9, two beyond.
  if (symbols.length - size > (size > 9 ? 1 : 0))
    return yield* fillByRepair(puzzle, CHANGES_PER_TRY, random, work);
  if (work.spend(size * size)) yield;
  return fitToGivens(yield* croppedBoard(size, symbols.length, random, work), puzzle, random);
}
