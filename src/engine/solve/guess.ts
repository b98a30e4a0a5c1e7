// On a large, nearly empty board backtracking can take far too long, and it is quicker to build a whole board and
// check that it fits the givens.
import { EMPTY, isSymbol, WALL, type Board } from '../board/board.js';
import { croppedBoard } from '../fill/cropped-board.js';
import { fillByRepair } from '../fill/repair.js';
import type { Random } from '../random.js';
import type { Task, Work } from '../work.js';

/** The pattern with the board's walls, and its symbols renamed to agree with the givens, if that can be done. */
function fitToGivens(pattern: number[], { symbols, cells }: Board): number[] | undefined {
  const names = symbols.map(() => EMPTY);
  for (const [cell, symbol] of cells.entries()) {
    if (!isSymbol(symbol) || names[pattern[cell]] === symbol) continue;
    if (names[pattern[cell]] !== EMPTY || names.includes(symbol)) return undefined;
    names[pattern[cell]] = symbol;
  }
  const unused = [...symbols.keys()].filter((symbol) => !names.includes(symbol));
  const allNames = names.map((name) => (name === EMPTY ? (unused.pop() as number) : name));
  return pattern.map((symbol, cell) => (cells[cell] === WALL ? WALL : allNames[symbol]));
}

/** One try at a solution. That it finds none proves nothing. */
export function* guessSolution(board: Board, random: Random, work: Work): Task<number[] | undefined> {
  const { size, symbols, layout } = board;
  const spares = symbols.length - size;
  // `fillByRepair` needs walls, or symbols to spare: one up to 9×9, and two beyond.
  const cramped = spares >= 0 && spares <= (size > 9 ? 1 : 0);
  const hasPattern = [5, 7, 11, 12, 13].includes(symbols.length);
  if (!cramped || !hasPattern || (layout.hasWalls && random(2)))
    return yield* fillByRepair(board, random, work);
  return fitToGivens(yield* croppedBoard(size, symbols.length, random, work), board);
}
