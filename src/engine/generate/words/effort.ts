// Measures a puzzle by playing it, always by the easiest step. This is the generator's inner loop.
import { withCells, type Board } from '../../board/board.js';
import type { Task, Work } from '../../work.js';
import { GRADE_OF_TECHNIQUE, type LogicGrade } from '../../reasoning/grades.js';
import { place, type Sketch } from '../../reasoning/sketch.js';
import { findStep, hardestOf, lengthOf, type Argument } from '../../reasoning/step.js';
import { lastPlaces } from '../../reasoning/techniques.js';
import { positionOf, type MeasuredPlacement, type Memory } from './memory.js';

const WEIGHTS: Readonly<Record<LogicGrade, number>> = { easy: 1, medium: 3, hard: 6, expert: 10 };

export interface Measurement {
  readonly effort: number;
  /** The grade of each placement, in order. */
  readonly grades: readonly LogicGrade[];
  /** The most deductions that one placement needed. */
  readonly longestStep: number;
}

/** The first cell with one symbol left. It counts the others without listing them, which is much quicker. */
function lastSymbolPlacement({ masks, blanks }: Sketch): MeasuredPlacement | undefined {
  let open = 0;
  let cell = 0;
  for (let index = blanks.length - 1; index >= 0; index--) {
    const mask = masks[blanks[index]];
    if (!mask || mask & (mask - 1)) continue;
    open++;
    cell = blanks[index];
  }
  return open ? { grade: 'easy', cell, mask: masks[cell], open, length: 1 } : undefined;
}

/** The first cell that is a symbol's last place in a full line. A cell counts once, however many lines force it. */
function lastPlacePlacement(sketch: Sketch): MeasuredPlacement | undefined {
  const found = lastPlaces(sketch);
  if (!found.length) return undefined;
  const { cells, mask } = found.reduce((first, other) => (other.cells[0] < first.cells[0] ? other : first));
  return {
    grade: 'medium',
    cell: cells[0],
    mask,
    open: new Set(found.map((each) => each.cells[0])).size,
    length: 1,
  };
}

export function gradeOfStep({ layout }: Board, argument: Argument): LogicGrade {
  const technique = hardestOf(argument);
  return technique === 'pair' && !layout.fullLines.length ? 'medium' : GRADE_OF_TECHNIQUE[technique];
}

function* stepPlacement(board: Board, hardest: LogicGrade, work: Work): Task<MeasuredPlacement | undefined> {
  const argument = yield* findStep(board, work, hardest);
  if (!argument) return undefined;
  const { cells, mask } = argument[argument.length - 1];
  return { grade: gradeOfStep(board, argument), cell: cells[0], mask, open: 1, length: lengthOf(argument) };
}

/**
 * Plays a fresh sketch of the board to its end; undefined if it needs more than `hardest`. A placement's effort is its
 * weight, times the number of empty cells that a player must look through to find one that can be filled.
 */
export function* measure(
  board: Board,
  sketch: Sketch,
  hardest: LogicGrade,
  memory: Memory,
  work: Work,
): Task<Measurement | undefined> {
  if (work.spend(sketch.blanks.length)) yield;
  const grades: LogicGrade[] = [];
  let effort = 0;
  let longestStep = 1;
  for (let emptyCount = sketch.blanks.length; emptyCount > 0; emptyCount--) {
    let placement = lastSymbolPlacement(sketch);
    if (!placement && hardest !== 'easy') {
      const position = positionOf(sketch);
      placement =
        memory.placements.get(position) ??
        lastPlacePlacement(sketch) ??
        (yield* stepPlacement(withCells(board, sketch.cells), hardest, work));
      if (placement) memory.placements.set(position, placement);
    }
    if (!placement) {
      memory.rememberStuck(sketch);
      return undefined;
    }
    const { grade, cell, mask, open, length } = placement;
    effort += (WEIGHTS[grade] * (emptyCount + 1)) / (open + 1);
    longestStep = Math.max(longestStep, length);
    grades.push(grade);
    place(sketch, cell, mask);
  }
  return { effort, grades, longestStep };
}
