// An argument taken apart into single inferences, each with what a picture of it must show.
import { listBits, lowestBit } from '../engine/bits.js';
import { candidates, EMPTY, type Board } from '../engine/board/board.js';
import {
  apply,
  copySketch,
  sketchOf,
  type Deduction,
  type Sketch,
} from '../engine/fixed/reasoning/sketch.js';
import type { Argument } from '../engine/reason/step.js';

/** A symbol at `from`, standing or possible, keeps the same symbol out of `to`. */
export interface Ray {
  readonly from: number;
  readonly to: number;
}

/** Masks of symbols. Those struck are among those shown. */
export interface CandidateMarks {
  readonly shown: number;
  readonly struck: number;
}

export interface Inference {
  readonly deduction: Deduction;
  /**
   * A what-if gives several: it is `supposed`, what it forces follows, and then it is `refuted`.
   * Before a pointing, its symbol is shown to be `confined` to its cells.
   */
  readonly role: 'plain' | 'supposed' | 'forced' | 'refuted' | 'confined';
  /** The letters that the argument has put in so far, and that are not on the board. */
  readonly letters: ReadonlyMap<number, number>;
  readonly candidateMarks: ReadonlyMap<number, CandidateMarks>;
  readonly rays: readonly Ray[];
  /** Of the symbols struck from its one cell, the mask of those that no ray explains: earlier inferences do. */
  readonly ruledOutEarlier?: number;
}

type Picture = Pick<Inference, 'candidateMarks' | 'rays' | 'ruledOutEarlier'>;

/** A ray from a letter to each cell that it keeps a symbol out of, by as few letters as will do. */
function blockingRays(
  board: Board,
  sketch: Sketch,
  barred: readonly { cell: number; symbol: number }[],
): Ray[] {
  const rays: Ray[] = [];
  for (const { cell, symbol } of barred) {
    const able = board.layout.peers[cell].filter((peer) => sketch.cells[peer] === symbol);
    const from = able.find((peer) => rays.some((ray) => ray.from === peer)) ?? able[0];
    if (from !== undefined) rays.push({ from, to: cell });
  }
  return rays;
}

/** One symbol, or none, is left for a cell. Amid supposed letters it shows only what the board itself leaves. */
function pictureCell(board: Board, sketch: Sketch, { cells: [cell], mask }: Deduction): Picture {
  const onBoard = candidates(board)[cell];
  const isSupposing = addedLetters(board, sketch).size > 0;
  const shown = isSupposing && onBoard !== mask ? onBoard : (1 << board.symbols.length) - 1;
  const struck = shown & ~mask;
  const barred = listBits(struck).map((symbol) => ({ cell, symbol }));
  const rays = blockingRays(board, sketch, barred);
  const ruledOutEarlier = rays.reduce((left, { from }) => left & ~(1 << sketch.cells[from]), struck);
  return { candidateMarks: new Map([[cell, { shown, struck }]]), rays, ruledOutEarlier };
}

/** One place, or none, is left for a symbol in a line. */
function pictureLine(board: Board, sketch: Sketch, { cells, mask, line }: Deduction): Picture {
  const open = line?.cells.filter((cell) => sketch.cells[cell] === EMPTY) ?? [];
  const barred = open
    .filter((cell) => !cells.includes(cell))
    .map((cell) => ({ cell, symbol: lowestBit(mask) }));
  const candidateMarks = new Map(
    open.map((cell) => [cell, { shown: mask, struck: cells.includes(cell) ? 0 : mask }]),
  );
  return { candidateMarks, rays: blockingRays(board, sketch, barred) };
}

/** Some cells take symbols away from others. */
function pictureElimination({ masks }: Sketch, { technique, cells, mask, targets = [] }: Deduction): Picture {
  const candidateMarks = new Map<number, CandidateMarks>();
  for (const cell of cells) candidateMarks.set(cell, { shown: masks[cell] & mask, struck: 0 });
  for (const cell of targets) candidateMarks.set(cell, { shown: masks[cell], struck: masks[cell] & mask });
  const rays = technique === 'pointing' ? cells.flatMap((from) => targets.map((to) => ({ from, to }))) : [];
  return { candidateMarks, rays };
}

function picture(board: Board, sketch: Sketch, deduction: Deduction): Picture {
  if (deduction.targets) return pictureElimination(sketch, deduction);
  return (deduction.line ? pictureLine : pictureCell)(board, sketch, deduction);
}

function addedLetters(board: Board, { cells }: Sketch): Map<number, number> {
  return new Map([...cells.entries()].filter(([cell, symbol]) => symbol !== board.cells[cell]));
}

/** One for each cell that loses something, so that no sentence has to list them. */
function byTarget(deduction: Deduction): Deduction[] {
  return deduction.targets?.map((target) => ({ ...deduction, targets: [target] })) ?? [deduction];
}

function* walk(
  board: Board,
  sketch: Sketch,
  argument: Argument,
  role: 'plain' | 'forced',
): Generator<Inference> {
  for (const deduction of argument) {
    const letters = addedLetters(board, sketch);
    const infer = (part: Deduction, as: Inference['role']): Inference => ({
      deduction: part,
      role: as,
      letters,
      ...picture(board, sketch, part),
    });
    const withoutTargets = { ...deduction, targets: undefined };
    if (deduction.technique === 'pointing') {
      const confined = infer(withoutTargets, 'confined');
      if (confined.candidateMarks.size > deduction.cells.length) yield confined;
    }
    if (deduction.chain) {
      yield infer(deduction, 'supposed');
      const trial = copySketch(sketch);
      apply(trial, withoutTargets);
      yield* walk(board, trial, deduction.chain, 'forced');
    }
    for (const part of byTarget(deduction)) yield infer(part, deduction.chain ? 'refuted' : role);
    if (!isDeadEnd(deduction)) apply(sketch, deduction);
  }
}

function isDeadEnd({ technique }: Deduction): boolean {
  return technique === 'no-symbol' || technique === 'no-place';
}

/** An argument that ends at a dead end is all `forced`: none of its letters will stand. */
export function listInferences(board: Board, argument: Argument): Inference[] {
  return [...walk(board, sketchOf(board), argument, argument.some(isDeadEnd) ? 'forced' : 'plain')];
}
