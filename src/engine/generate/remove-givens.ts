import { countBits, range } from '../bits.js';
import { EMPTY, isSymbol, withCells, type Board } from '../board/board.js';
import { fillByReasoning, type LogicGrade } from '../reasoning/grades.js';
import { sketchOf } from '../reasoning/sketch.js';
import type { Task, Work } from '../work.js';

/** The cells of a full board that see every symbol but their own. Any other could take two, and must be given. */
export function removableCells({ symbols, cells, layout }: Board): number[] {
  const seenFrom = (cell: number): number =>
    layout.peers[cell].reduce((mask, peer) => mask | (1 << cells[peer]), 0);
  return range(cells.length).filter((cell) => countBits(seenFrom(cell)) === symbols.length - 1);
}

/** If two symbols are both absent from the board they could swap places, so no reasoning can place either. */
function couldSwap({ symbols, cells }: Board, symbol: number): boolean {
  if (cells.includes(symbol)) return false;
  const present = cells.filter(isSymbol).reduce((mask, other) => mask | (1 << other), 0);
  return symbols.length - countBits(present) >= 2;
}

/**
 * Empties each cell of `order` in turn, unless reasoning up to `hardest` could not bring its symbol back. Once it is back,
 * reasoning goes on as it did before, so the board keeps its solutions and stays within their reach. It stops
 * once `enough` cells have been emptied.
 */
export function* removeGivens(
  board: Board,
  order: readonly number[],
  hardest: LogicGrade,
  work: Work,
  enough = Infinity,
): Task<Board> {
  const cells = board.cells.slice();
  const thinned = withCells(board, cells);
  let removed = 0;
  for (const cell of order) {
    if (removed === enough) break;
    const symbol = cells[cell];
    if (!isSymbol(symbol)) continue;
    cells[cell] = EMPTY;
    const needed =
      couldSwap(thinned, symbol) || !(yield* fillByReasoning(sketchOf(thinned), hardest, work, cell));
    if (needed) cells[cell] = symbol;
    else removed++;
  }
  return thinned;
}
