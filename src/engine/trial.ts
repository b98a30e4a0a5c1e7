import { countBits, listBits } from './bits.js';
import { easiest } from './ladder.js';
import type { Puzzle } from './puzzle.js';
import { apply, copySketch, sketchOf, type Sketch } from './sketch.js';
import { deadEnd } from './techniques.js';
import type { Task, Work } from './work.js';

const MEDIUM = 1;

function* finish(sketch: Sketch, work: Work): Task<number[] | undefined> {
  for (;;) {
    if (deadEnd(sketch)) return undefined;
    const rung = yield* easiest(sketch, sketch.fullLines.length ? MEDIUM : 0, work);
    if (!rung) break;
    for (const deduction of rung.found) apply(sketch, deduction);
  }
  const choices = sketch.masks.map((mask) => countBits(mask) || Infinity);
  const cell = choices.indexOf(Math.min(...choices));
  const symbols = listBits(sketch.masks[cell]);
  // Symbols not yet on the board are interchangeable, so the first of them stands for all.
  const unused = symbols.filter((symbol) => !sketch.cells.includes(symbol));
  for (const symbol of symbols) {
    if (unused.indexOf(symbol) > 0) continue;
    const trial = copySketch(sketch);
    apply(trial, { technique: 'what-if', cells: [cell], mask: 1 << symbol });
    const cells = yield* finish(trial, work);
    if (cells) return cells;
  }
  return sketch.masks[cell] ? undefined : sketch.cells;
}

/**
 * One solution, by the ladder's singles and trial and error. The element needs no more than this,
 * and its bundle has no room for the far faster solver that counts.
 */
export function solveByTrial(puzzle: Puzzle, work: Work): Task<number[] | undefined> {
  return finish(sketchOf(puzzle), work);
}
