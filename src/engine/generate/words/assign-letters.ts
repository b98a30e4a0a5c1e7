import { range } from '../../bits.js';
import { cellsHolding, isSymbol, WALL, withCells, type Board } from '../../board/board.js';
import { shuffled, type Random } from '../../random.js';

/** For each symbol, how often it is among `contents`. */
export function countEach(symbolCount: number, contents: readonly number[]): number[] {
  return range(symbolCount).map((symbol) => cellsHolding(contents, symbol).length);
}

/**
 * Swaps the symbols of a full board so that the letter that the word needs most often gets the most cells that could
 * be ringed. `needs` says how often the word has each symbol.
 */
export function assignLetters(
  full: Board,
  removable: readonly number[],
  needs: readonly number[],
  random: Random,
): Board {
  const byCount = (counts: readonly number[]): number[] =>
    shuffled(range(counts.length), random).sort((first, second) => counts[second] - counts[first]);
  const held = removable.map((cell) => full.cells[cell]);
  const oldNames = byCount(countEach(full.symbols.length, held));
  const newNames = byCount(needs);
  const cells = full.cells.map((symbol) => (isSymbol(symbol) ? newNames[oldNames.indexOf(symbol)] : WALL));
  return withCells(full, cells);
}
