import { layoutOf, type Layout } from './layout.js';
import type { Mark } from './marks.js';

export const EMPTY = -1;
/** A black cell, as in a crossword: it holds nothing, and ends every line that runs into it. */
export const WALL = -2;

/** A square board as plain data, which survives JSON and workers. */
export interface Puzzle {
  readonly size: number;
  readonly symbols: readonly string[];
  /** Row by row: an index into `symbols`, -1 for an empty cell, or `WALL`. */
  readonly cells: readonly number[];
  /** For each word of the answer, the cells that spell it, each as `row * size + column`. */
  readonly rings?: readonly (readonly number[])[];
  /** The apostrophes and hyphens of the answer, in order, if it has any. */
  readonly marks?: readonly Mark[];
}

/** A puzzle with its lines. It may break the rule; `checkRule` in `clashes.ts` checks that. */
export interface Board extends Puzzle {
  readonly layout: Layout;
  /** On the givens that the word generator dealt: their level. */
  readonly level?: number;
}

export interface SolvedPuzzle {
  readonly puzzle: Board;
  readonly solution: Board;
}

export function cellsHolding(cells: readonly number[], content: number): number[] {
  const found: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === content) found.push(cell);
  return found;
}

export function createBoard({ size, symbols, cells, rings, marks }: Puzzle): Board {
  return {
    size,
    symbols,
    cells,
    rings,
    marks,
    layout: layoutOf(size, symbols.length, cellsHolding(cells, WALL)),
  };
}

/** Another position on the same board. The walls must stay where they are. */
export function withCells({ size, symbols, rings, marks, layout }: Board, cells: readonly number[]): Board {
  return { size, symbols, cells, rings, marks, layout };
}

/** Whether a cell's content is a symbol, not EMPTY or WALL. */
export function isSymbol(content: number): boolean {
  return content >= 0;
}

export function isFull({ cells }: Puzzle): boolean {
  return !cells.includes(EMPTY);
}

export function isSolved(board: Board): boolean {
  const { cells, layout } = board;
  return (
    isFull(board) && layout.peers.every((seen, cell) => seen.every((peer) => cells[peer] !== cells[cell]))
  );
}

/** For each cell, the mask of symbols that none of its lines holds; 0 for a filled cell or a wall. */
export function candidates({ symbols, cells, layout }: Board): number[] {
  const everySymbol = (1 << symbols.length) - 1;
  const masks = cells.slice().fill(0);
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] !== EMPTY) continue;
    const peers = layout.peers[cell];
    // An empty peer is -1, and `1 << -1` sets bit 31. No symbol has that bit, so the loop needs no test for it.
    let seen = 0;
    for (let index = 0; index < peers.length; index++) seen |= 1 << cells[peers[index]];
    masks[cell] = everySymbol & ~seen;
  }
  return masks;
}
