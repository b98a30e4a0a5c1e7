import { lowestBit } from '../bits.js';
import { candidates, type Board } from '../board/board.js';
import type { Layout, Line } from '../board/layout.js';

/** A board with a player's pencil marks: the symbols that are placed, and each empty cell's candidates. */
export interface Sketch {
  readonly size: number;
  readonly layout: Layout;
  /** The mask with a bit for every symbol. */
  readonly everySymbol: number;
  readonly cells: number[];
  /** For each cell, the mask of its candidates; 0 if it is filled or a wall. */
  readonly masks: number[];
}

export type Technique = 'last-symbol' | 'last-place' | 'pair' | 'triple' | 'pointing' | 'what-if';
export type DeadEnd = 'no-symbol' | 'no-place';

/** One inference about the symbols of `mask` in `cells`. */
export interface Deduction {
  readonly technique: Technique | DeadEnd;
  readonly cells: readonly number[];
  readonly mask: number;
  readonly line?: Line;
  /** The cells that lose `mask`. Without them, the deduction places its one symbol in its one cell. */
  readonly targets?: readonly number[];
  /** What a what-if would force, ending in the dead end. */
  readonly chain?: readonly Deduction[];
}

export function sketchOf(board: Board): Sketch {
  const { size, layout, symbols, cells } = board;
  return {
    size,
    layout,
    everySymbol: (1 << symbols.length) - 1,
    cells: cells.slice(),
    masks: candidates(board),
  };
}

export function copySketch({ size, layout, everySymbol, cells, masks }: Sketch): Sketch {
  return { size, layout, everySymbol, cells: cells.slice(), masks: masks.slice() };
}

/**
 * Places the deduction's symbol, or rules its symbols out of its targets. A placement that an earlier one has made
 * impossible is skipped; `deadEnds` will then find that the board cannot be finished.
 */
export function apply({ cells, masks, layout }: Sketch, { cells: [cell], mask, targets }: Deduction): void {
  if (!targets) {
    if (!(masks[cell] & mask)) return;
    cells[cell] = lowestBit(mask);
    masks[cell] = 0;
  }
  for (const target of targets ?? layout.peers[cell]) masks[target] &= ~mask;
}

/** Adds to `needs`, for each cell, the candidates that must have been ruled out for the deduction to hold. */
function addPremises(needs: number[], { technique, cells, mask, line, chain }: Deduction): void {
  if (chain) {
    for (const link of chain) addPremises(needs, link);
  } else if (line && technique !== 'pair' && technique !== 'triple') {
    for (const cell of line.cells) if (!cells.includes(cell)) needs[cell] |= mask;
  } else {
    for (const cell of cells) needs[cell] |= ~mask;
  }
}

export function premises(sketch: Sketch, deduction: Deduction): number[] {
  const needs = sketch.masks.map(() => 0);
  addPremises(needs, deduction);
  return needs;
}

/** Of the deductions that led from `start` to `goal`, keeps those that the goal needs, and only their needed targets. */
export function neededDeductions(
  start: Sketch,
  deductions: readonly Deduction[],
  goal: Deduction,
): Deduction[] {
  const replay = copySketch(start);
  const removals = deductions.map((deduction) => {
    const before = replay.masks.slice();
    apply(replay, deduction);
    return before.map((mask, cell) => mask & ~replay.masks[cell]);
  });
  const needs = premises(start, goal);
  return deductions.reduceRight<Deduction[]>((kept, deduction, index) => {
    const matters = (cell: number): boolean => (removals[index][cell] & needs[cell]) !== 0;
    if (!needs.some((_, cell) => matters(cell))) return kept;
    const targets = deduction.targets?.filter(matters);
    addPremises(needs, deduction);
    return [{ ...deduction, targets }, ...kept];
  }, []);
}
