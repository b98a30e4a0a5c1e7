import { EMPTY, type Board as Puzzle } from '../engine/board/board.js';
import { fillByRepair } from '../engine/fill/repair.js';
import { seededRandom } from '../engine/random.js';
import { findSolutions } from '../engine/solve/solve.js';
import { findStep, type Argument } from '../engine/reason/step.js';
import { orAtLimit, Work, type Task } from '../engine/work.js';
import type { Game } from './game.js';

/** A player is waiting for the step, so letters that need more than this to disprove count as sound. */
const FAULT_WORK_LIMIT = 500_000;

/** With neither, nothing is forced. */
export interface Advice {
  /** The player's earliest symbol with which the board has no solution. */
  readonly fault?: number;
  readonly step?: Argument;
}

function* solveByTrial(board: Puzzle, work: Work): Task<readonly number[] | undefined> {
  return (yield* findSolutions(board, 1, work)).first?.cells;
}

export function* isProvenUnsolvable(board: Puzzle, work = new Work()): Task<boolean> {
  // Any symbol fits anywhere on a board that can be filled at all.
  if (board.cells.filter((symbol) => symbol !== EMPTY).length < 2) return false;
  return !(yield* orAtLimit(solveByTrial(board, work), true));
}

/** Trial and error gets lost on a large, nearly empty board, which is where repair does well. */
export function* findAnswer(givens: Puzzle): Task<readonly number[] | undefined> {
  const solution = yield* orAtLimit(solveByTrial(givens, new Work()), undefined);
  return solution ?? (yield* fillByRepair(givens, seededRandom(''), new Work()));
}

export function* advise({ givens, board, squares }: Game): Task<Advice> {
  const latestFirst = squares
    .filter(([cell, symbol]) => symbol !== givens.cells[cell])
    .sort((first, second) => second[3] - first[3]);
  // Taking symbols back from the latest keeps to well-filled boards, which are quick to decide.
  const work = new Work(FAULT_WORK_LIMIT);
  const cells = [...board.cells];
  let fault: number | undefined;
  for (const [cell] of latestFirst) {
    if (!(yield* isProvenUnsolvable({ ...board, cells }, work))) break;
    cells[cell] = EMPTY;
    fault = cell;
  }
  return fault === undefined ? { step: yield* findStep(board, new Work(Infinity)) } : { fault };
}
