import { lowestBit } from '../bits.js';
import { candidates, cellsHolding, EMPTY, type Board } from '../board/board.js';
import type { Layout, Line } from '../board/layout.js';

/** A board with a player's pencil marks: the symbols that are placed, and each empty cell's candidates. */
export interface Sketch {
  readonly size: number;
  readonly layout: Layout;
  /** The mask with a bit for every symbol. */
  readonly everySymbol: number;
  /** The cells that were empty when the sketch was begun, in reading order. No other has candidates. */
  readonly blanks: readonly number[];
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
    blanks: cellsHolding(cells, EMPTY),
    cells: cells.slice(),
    masks: candidates(board),
  };
}

export function copySketch({ size, layout, everySymbol, blanks, cells, masks }: Sketch): Sketch {
  return { size, layout, everySymbol, blanks, cells: cells.slice(), masks: masks.slice() };
}

/**
 * Places the deduction's symbol, or rules its symbols out of its targets. A placement that an earlier one has made
 * impossible is skipped; `deadEnds` will then find that the board cannot be finished.
 */
export function apply(sketch: Sketch, { cells, mask, targets }: Deduction): void {
  if (targets) ruleOut(sketch, targets, mask);
  else place(sketch, cells[0], mask);
}

function ruleOut({ masks }: Sketch, targets: readonly number[], mask: number): void {
  for (let index = 0; index < targets.length; index++) masks[targets[index]] &= ~mask;
}

/** Puts the one symbol of `mask` in the cell. False if it is no candidate there. */
export function place(sketch: Sketch, cell: number, mask: number): boolean {
  const { cells, masks, layout } = sketch;
  if (!(masks[cell] & mask)) return false;
  cells[cell] = lowestBit(mask);
  masks[cell] = 0;
  ruleOut(sketch, layout.peers[cell], mask);
  return true;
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
  const needs = sketch.masks.slice().fill(0);
  addPremises(needs, deduction);
  return needs;
}

/** A deduction, and the candidates that it was the first to rule out: `lost[i]` from `cells[i]`. */
export interface Effect {
  readonly deduction: Deduction;
  readonly cells: readonly number[];
  readonly lost: readonly number[];
}

/** Applies the deduction, and records what that changed. */
export function applyAndRecord(sketch: Sketch, deduction: Deduction): Effect {
  const { masks, layout } = sketch;
  const { mask, targets } = deduction;
  const [own] = deduction.cells;
  const cells: number[] = [];
  const lost: number[] = [];
  if (targets || masks[own] & mask) {
    for (const cell of targets ?? layout.peers[own]) {
      if (!(masks[cell] & mask)) continue;
      cells.push(cell);
      lost.push(masks[cell] & mask);
    }
    if (!targets) {
      cells.push(own);
      lost.push(masks[own]);
    }
  }
  apply(sketch, deduction);
  return { deduction, cells, lost };
}

/** Of the deductions that led to `goal`, keeps those that it needs, and only their needed targets. */
export function neededDeductions(sketch: Sketch, effects: readonly Effect[], goal: Deduction): Deduction[] {
  const needs = premises(sketch, goal);
  const kept: Deduction[] = [];
  for (let index = effects.length - 1; index >= 0; index--) {
    const { deduction, cells, lost } = effects[index];
    const matters = (cell: number, at: number): boolean => (lost[at] & needs[cell]) !== 0;
    if (!cells.some(matters)) continue;
    kept.push(deduction.targets ? { ...deduction, targets: cells.filter(matters) } : deduction);
    addPremises(needs, deduction);
  }
  return kept.reverse();
}
