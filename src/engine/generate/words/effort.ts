// Measures a puzzle by playing it, always by the easiest step. This is the generator's inner loop.
import { cellsHolding, EMPTY, withCells, type Board } from '../../board/board.js';
import type { Task, Work } from '../../work.js';
import type { LogicGrade } from '../../reasoning/grades.js';
import { apply, sketchOf, type Deduction, type Sketch } from '../../reasoning/sketch.js';
import { allDeductions, findStep, type Argument } from '../../reasoning/step.js';
import { lastPlaces } from '../../reasoning/techniques.js';

const WEIGHTS: Readonly<Record<LogicGrade, number>> = { easy: 1, medium: 3, hard: 6, expert: 10 };

interface Placement {
  readonly grade: LogicGrade;
  /** How many placements of its kind the player could choose from. */
  readonly open: number;
  readonly deduction: Deduction;
}

export interface Play {
  readonly effort: number;
  /** The grade of each placement, in order. */
  readonly grades: readonly LogicGrade[];
  /** The most deductions that one placement needed. */
  readonly longestStep: number;
}

/** The first cell with one symbol left. It counts the others without listing them, which is much quicker. */
function lastSymbolPlacement({ masks }: Sketch, empty: readonly number[]): Placement | undefined {
  let open = 0;
  let first = 0;
  for (let index = empty.length - 1; index >= 0; index--) {
    const mask = masks[empty[index]];
    if (mask & (mask - 1)) continue;
    open++;
    first = empty[index];
  }
  if (!open) return undefined;
  return { grade: 'easy', open, deduction: { technique: 'last-symbol', cells: [first], mask: masks[first] } };
}

/** The first cell that is a symbol's last place in a full line. A cell counts once, however many lines force it. */
function lastPlacePlacement(sketch: Sketch): Placement | undefined {
  const found = lastPlaces(sketch);
  if (!found.length) return undefined;
  const deduction = found.reduce((first, other) => (other.cells[0] < first.cells[0] ? other : first));
  return { grade: 'medium', open: new Set(found.map(({ cells }) => cells[0])).size, deduction };
}

/** The grade of a step on a board where no cell has just one symbol left. */
export function gradeOfStep({ layout }: Board, argument: Argument): LogicGrade {
  const uses = (technique: Deduction['technique']): boolean =>
    argument.some((deduction) => deduction.technique === technique);
  if (uses('what-if')) return 'expert';
  if (uses('pointing') || uses('triple') || (uses('pair') && layout.fullLines.length)) return 'hard';
  return 'medium';
}

/**
 * Plays a board that has a solution; undefined if it needs more than `hardest`. A placement's effort is its weight, times
 * the number of empty cells that a player must look through to find one that can be filled.
 */
export function* measure(board: Board, hardest: LogicGrade, work: Work): Task<Play | undefined> {
  const sketch = sketchOf(board);
  const empty = cellsHolding(board.cells, EMPTY);
  if (work.spend(empty.length)) yield;
  const grades: LogicGrade[] = [];
  let effort = 0;
  let longestStep = 1;
  while (empty.length) {
    let placement = lastSymbolPlacement(sketch, empty);
    if (!placement && hardest === 'easy') return undefined;
    placement ??= lastPlacePlacement(sketch);
    if (!placement) {
      const argument = yield* findStep(withCells(board, sketch.cells), work, hardest);
      if (!argument) return undefined;
      placement = { grade: gradeOfStep(board, argument), open: 1, deduction: argument[argument.length - 1] };
      longestStep = Math.max(longestStep, allDeductions(argument).length);
    }
    const { grade, open, deduction } = placement;
    effort += (WEIGHTS[grade] * (empty.length + 1)) / (open + 1);
    grades.push(grade);
    apply(sketch, deduction);
    empty.splice(empty.indexOf(deduction.cells[0]), 1);
  }
  return { effort, grades, longestStep };
}
