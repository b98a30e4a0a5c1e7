// Splits the argument for a step into inferences, one for each page of its explanation. Each says what to draw on the
// board.
import { countBits, listBits, lowestBit } from '../engine/bits.js';
import { candidates, EMPTY, type Board } from '../engine/board/board.js';
import { apply, copySketch, sketchOf, type Deduction, type Sketch } from '../engine/reasoning/sketch.js';
import type { Argument } from '../engine/reasoning/step.js';

/** A symbol at `from`, standing or possible, keeps the same symbol out of `to`. */
export interface Ray {
  readonly from: number;
  readonly to: number;
}

/** Two masks of symbols: those to draw in a cell, and those of them to draw crossed out. */
export interface ShownCandidates {
  readonly shown: number;
  readonly struck: number;
}

export interface Inference {
  readonly deduction: Deduction;
  /**
   * A what-if gives several inferences: its symbol is `supposed`, each consequence is `forced`, and then the symbol
   * is `refuted`. Before a pointing, its symbol is shown to be `confined` to its cells. Any other inference is
   * `plain`.
   */
  readonly role: 'plain' | 'supposed' | 'forced' | 'refuted' | 'confined';
  /** The letters that the argument has put in so far, and that are not on the board. */
  readonly letters: ReadonlyMap<number, number>;
  readonly shownCandidates: ReadonlyMap<number, ShownCandidates>;
  readonly rays: readonly Ray[];
  /**
   * The mask of the cell's crossed-out symbols that have no ray, because an earlier inference ruled them out and not
   * a letter on the board.
   */
  readonly ruledOutEarlier?: number;
}

const MOST_IN_A_CELL = 6;

type Picture = Pick<Inference, 'shownCandidates' | 'rays' | 'ruledOutEarlier'>;

/** A ray from a letter to each cell that it keeps a symbol out of, by as few letters as will do. */
function blockingRays(
  board: Board,
  sketch: Sketch,
  barred: readonly { cell: number; symbol: number }[],
): Ray[] {
  const rays: Ray[] = [];
  for (const { cell, symbol } of barred) {
    const blocking = board.layout.peers[cell].filter((peer) => sketch.cells[peer] === symbol);
    const from = blocking.find((peer) => rays.some((ray) => ray.from === peer)) ?? blocking[0];
    if (from !== undefined) rays.push({ from, to: cell });
  }
  return rays;
}

/**
 * The picture for a cell that has one symbol left, or none. While letters are being supposed, it leaves out the
 * symbols that the real board already rules out.
 */
function pictureCell(board: Board, sketch: Sketch, { cells: [cell], mask }: Deduction): Picture {
  const onBoard = candidates(board)[cell];
  const isSupposing = addedLetters(board, sketch).size > 0;
  const shown = isSupposing && onBoard !== mask ? onBoard : (1 << board.symbols.length) - 1;
  const struck = shown & ~mask;
  const barred = listBits(struck).map((symbol) => ({ cell, symbol }));
  const rays = blockingRays(board, sketch, barred);
  const ruledOutEarlier = rays.reduce((left, { from }) => left & ~(1 << sketch.cells[from]), struck);
  // A crowded cell would be illegible, and the rays already come from the letters that the board rules out.
  const legible = countBits(shown) > MOST_IN_A_CELL ? onBoard : shown;
  return {
    shownCandidates: new Map([[cell, { shown: legible, struck: struck & legible }]]),
    rays,
    ruledOutEarlier,
  };
}

/** The picture for a symbol that has one place left in a line, or none. */
function pictureLine(board: Board, sketch: Sketch, { cells, mask, line }: Deduction): Picture {
  const open = line?.cells.filter((cell) => sketch.cells[cell] === EMPTY) ?? [];
  const barred = open
    .filter((cell) => !cells.includes(cell))
    .map((cell) => ({ cell, symbol: lowestBit(mask) }));
  const shownCandidates = new Map(
    open.map((cell) => [cell, { shown: mask, struck: cells.includes(cell) ? 0 : mask }]),
  );
  return { shownCandidates, rays: blockingRays(board, sketch, barred) };
}

/** The picture for a deduction that rules symbols out of other cells: a pair, a triple, a pointing or a what-if. */
function pictureElimination({ masks }: Sketch, { technique, cells, mask, targets = [] }: Deduction): Picture {
  const shownCandidates = new Map<number, ShownCandidates>();
  for (const cell of cells) shownCandidates.set(cell, { shown: masks[cell] & mask, struck: 0 });
  for (const cell of targets) shownCandidates.set(cell, { shown: masks[cell], struck: masks[cell] & mask });
  const rays = technique === 'pointing' ? cells.flatMap((from) => targets.map((to) => ({ from, to }))) : [];
  return { shownCandidates, rays };
}

function picture(board: Board, sketch: Sketch, deduction: Deduction): Picture {
  if (deduction.targets) return pictureElimination(sketch, deduction);
  return (deduction.line ? pictureLine : pictureCell)(board, sketch, deduction);
}

function addedLetters(board: Board, { cells }: Sketch): Map<number, number> {
  return new Map([...cells.entries()].filter(([cell, symbol]) => symbol !== board.cells[cell]));
}

/** Splits a deduction into one for each cell that loses a candidate, so that no sentence has to list several cells. */
function byTarget(deduction: Deduction): Deduction[] {
  return deduction.targets?.map((target) => ({ ...deduction, targets: [target] })) ?? [deduction];
}

/** What earlier deductions ruled out stays crossed out, since the later ones rest on it. */
function withEarlier({ shownCandidates, ...rest }: Picture, ruledOut: ReadonlyMap<number, number>): Picture {
  const earlier = [...ruledOut].map(([cell, mask]) => [cell, { shown: mask, struck: mask }] as const);
  return { ...rest, shownCandidates: new Map([...earlier, ...shownCandidates]) };
}

function* walk(
  board: Board,
  sketch: Sketch,
  argument: Argument,
  role: 'plain' | 'forced',
  ruledOut = new Map<number, number>(),
): Generator<Inference> {
  for (const deduction of argument) {
    const letters = addedLetters(board, sketch);
    const infer = (part: Deduction, as: Inference['role']): Inference => ({
      deduction: part,
      role: as,
      letters,
      ...withEarlier(picture(board, sketch, part), ruledOut),
    });
    const withoutTargets = { ...deduction, targets: undefined };
    if (deduction.technique === 'pointing') {
      const confined = infer(withoutTargets, 'confined');
      if (pictureLine(board, sketch, deduction).shownCandidates.size > deduction.cells.length) yield confined;
    }
    if (deduction.chain) {
      yield infer(deduction, 'supposed');
      const trial = copySketch(sketch);
      apply(trial, withoutTargets);
      yield* walk(board, trial, deduction.chain, 'forced', new Map(ruledOut));
    }
    for (const part of byTarget(deduction)) yield infer(part, deduction.chain ? 'refuted' : role);
    for (const cell of deduction.targets ?? [])
      ruledOut.set(cell, (ruledOut.get(cell) ?? 0) | (sketch.masks[cell] & deduction.mask));
    if (!isDeadEnd(deduction)) apply(sketch, deduction);
  }
}

function isDeadEnd({ technique }: Deduction): boolean {
  return technique === 'no-symbol' || technique === 'no-place';
}

/**
 * In an argument that ends at a dead end every inference is `forced`, since its letters only show what goes wrong and
 * will not be placed.
 */
export function listInferences(board: Board, argument: Argument): Inference[] {
  return [...walk(board, sketchOf(board), argument, argument.some(isDeadEnd) ? 'forced' : 'plain')];
}
