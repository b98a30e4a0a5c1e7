import { EMPTY, withCells, type Puzzle } from '../engine/puzzle.js';
import { tryFullBoard } from '../engine/full-board.js';
import { seededRandom } from '../engine/random.js';
import { solveByTrial } from '../engine/trial.js';
import { findStep, type Argument } from '../engine/step.js';
import { orAtLimit, Work, type Task } from '../engine/work.js';
import type { Game } from './game.js';

/** A player is waiting, so a board that needs more than this counts as solvable. */
const CHECK_WORK_LIMIT = 500_000;
const GUESSES = 40;

/** With neither, nothing is forced. */
export interface Advice {
  /** The player's earliest symbol with which the board has no solution. */
  readonly fault?: number;
  readonly step?: Argument;
}

export function* isProvenUnsolvable(board: Puzzle, work = new Work(CHECK_WORK_LIMIT)): Task<boolean> {
  return !(yield* orAtLimit(solveByTrial(board, work), true));
}

/** Trial and error gets lost on a large, nearly empty board; there a full board that fits is easy to come by. */
export function* findAnswer(givens: Puzzle): Task<Puzzle | undefined> {
  const solution = yield* orAtLimit(solveByTrial(givens, new Work()), undefined);
  const random = seededRandom('');
  let cells = solution?.cells;
  for (let tries = GUESSES; !cells && tries; tries--)
    cells = yield* tryFullBoard(givens, random, new Work(Infinity));
  return cells && withCells(givens, cells);
}

export function* advise({ givens, board, squares }: Game): Task<Advice> {
  const latestFirst = squares
    .filter(([cell, symbol]) => symbol !== givens.cells[cell])
    .sort((first, second) => second[3] - first[3]);
  // Taking symbols back from the latest keeps to well-filled boards, which are quick to decide.
  const work = new Work(CHECK_WORK_LIMIT);
  const cells = [...board.cells];
  let fault: number | undefined;
  for (const [cell] of latestFirst) {
    if (!(yield* isProvenUnsolvable(withCells(givens, [...cells]), work))) break;
    cells[cell] = EMPTY;
    fault = cell;
  }
  return fault === undefined ? { step: yield* findStep(board, new Work(Infinity)) } : { fault };
}
