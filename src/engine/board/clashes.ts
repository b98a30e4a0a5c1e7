import { PuzzleError } from '../errors.js';
import { isSymbol, type Board } from './board.js';
import { rowAndColumn } from './cell.js';
import type { Line } from './layout.js';

/** The cells that keep `symbol` out of `cell`. */
export function blockers({ cells, layout }: Board, cell: number, symbol: number): number[] {
  return layout.peers[cell].filter((peer) => cells[peer] === symbol);
}

/** The cells whose symbol stands twice in one of their lines, in reading order. */
export function clashingCells(board: Board): Set<number> {
  const clashing = new Set<number>();
  board.cells.forEach((symbol, cell) => {
    if (isSymbol(symbol) && blockers(board, cell, symbol).length) clashing.add(cell);
  });
  return clashing;
}

/** Gives the board back, or throws for its first clash. */
export function checkRule(board: Board): Board {
  const [cell] = clashingCells(board);
  if (cell === undefined) return board;
  const { size, symbols, cells, layout } = board;
  const [other] = blockers(board, cell, cells[cell]);
  const { row: otherRow, column: otherColumn } = rowAndColumn(size, other);
  throw new PuzzleError('clash', {
    symbol: symbols[cells[cell]],
    line: (layout.lineBetween(cell, other) as Line).kind,
    ...rowAndColumn(size, cell),
    otherRow,
    otherColumn,
  });
}
