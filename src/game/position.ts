// Reads the element's `value`.
import { EMPTY, WALL, withCells, type Board } from '../engine/board/board.js';
import { rowAndColumn } from '../engine/board/cell.js';
import { checkRule } from '../engine/board/clashes.js';
import { cleanText } from '../engine/board/symbols.js';
import { readGrid } from '../engine/text/grid-text.js';
import { sameBoard, type Game } from './game.js';
import { toProblem, type Problem } from './problem.js';

function findDifference({ size, symbols, cells }: Board, position: Board): Problem | undefined {
  const wall = cells.findIndex((given, cell) => (given === WALL) !== (position.cells[cell] === WALL));
  if (wall >= 0) return { attribute: 'value', key: 'moves-wall', values: rowAndColumn(size, wall) };
  const lost = cells.findIndex((given, cell) => given !== EMPTY && given !== position.cells[cell]);
  if (lost < 0) return undefined;
  return {
    attribute: 'value',
    key: 'drops-given',
    values: { symbol: symbols[cells[lost]], ...rowAndColumn(size, lost) },
  };
}

/** A position on the game's puzzle. Blank text is its starting position. */
export function readPosition(text: string, { givens, board }: Game, allowClashes: boolean): Board | Problem {
  try {
    if (!cleanText(text).trim()) return givens;
    const read = readGrid(text, givens.symbols, givens.size);
    const position = withCells(givens, read.cells);
    // A framework sets `value` to the board that it has just read. That is accepted even if the board has a clash on
    // it.
    if (!allowClashes && !sameBoard(position, board)) checkRule(read);
    return findDifference(givens, read) ?? position;
  } catch (error) {
    return { ...toProblem(error, 'value'), attribute: 'value' };
  }
}
