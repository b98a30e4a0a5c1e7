// Works out what the Step button shows for a game: the next placement, or a wrong letter. A letter is called wrong
// only where that is proved.
import { EMPTY, withCells, type Board } from '../engine/board/board.js';
import { blockers, clashingCells } from '../engine/board/clashes.js';
import { findContradiction, findStep, type Argument } from '../engine/reasoning/step.js';
import { Work, type Task } from '../engine/work.js';
import { playedSquares, type Game } from './game.js';
import { checkSolvable, reasonedSolution } from './solvability.js';

/** The work allowed for each check of whether a position can be solved. It is low because the player is waiting. */
const WORK_LIMIT = 200_000;

/** The player's letters can no longer lead to a solution. */
export interface Fault {
  readonly kind: 'fault';
  /** The cells to empty so that they can, with the earliest wrong letter first. */
  readonly wrong: readonly number[];
  /** The board with that earliest wrong letter and no other. */
  readonly board: Board;
  /** Leads from that board to a dead end. */
  readonly argument?: Argument;
}

export type Advice =
  | { readonly kind: 'step'; readonly board: Board; readonly argument: Argument }
  | Fault
  /** There is no solution, but which letter is to blame, if any, could not be told. */
  | { readonly kind: 'stuck'; readonly board: Board; readonly argument?: Argument }
  | { readonly kind: 'givens-unsolvable' }
  | { readonly kind: 'nothing-forced' };

function without(board: Board, cells: readonly number[]): Board {
  return withCells(
    board,
    board.cells.map((symbol, cell) => (cells.includes(cell) ? EMPTY : symbol)),
  );
}

function* explainDeadEnd(board: Board): Task<Argument | undefined> {
  return clashingCells(board).size > 0 ? undefined : yield* findContradiction(board, new Work(Infinity));
}

function* adviseOfFault(played: Board, wrong: readonly number[]): Task<Advice> {
  const board = without(played, wrong.slice(1));
  return { kind: 'fault', wrong, board, argument: yield* explainDeadEnd(board) };
}

/** Of the letters in `cells`, those that must go with the one in `fault`. Each stays if a solution still has it. */
function* findLettersThatFollow(board: Board, fault: number, cells: readonly number[]): Task<number[]> {
  const wrong = [fault];
  for (const [index, cell] of cells.entries()) {
    const kept = without(board, [...wrong, ...cells.slice(index + 1)]);
    if ((yield* checkSolvable(kept, WORK_LIMIT)) !== 'solvable') wrong.push(cell);
  }
  return wrong;
}

function* adviseOfStep(board: Board): Task<Advice> {
  const argument = yield* findStep(board, new Work(Infinity));
  return argument ? { kind: 'step', board, argument } : { kind: 'nothing-forced' };
}

/**
 * Finds the wrong letter by removing the player's letters, the latest first, until the board can be solved. In that
 * order the boards that are searched stay well filled, which makes them quick to check.
 */
function* adviseBySearch(board: Board, played: readonly number[]): Task<Advice> {
  if ((yield* checkSolvable(board, WORK_LIMIT)) !== 'unsolvable') return yield* adviseOfStep(board);
  for (let kept = played.length - 1; kept >= 0; kept--) {
    const verdict = yield* checkSolvable(without(board, played.slice(kept)), WORK_LIMIT);
    if (verdict === 'unsolvable') continue;
    const cell = played[kept];
    const withFault = without(board, played.slice(kept + 1));
    const clashes = blockers(withFault, cell, board.cells[cell]).length > 0;
    if (verdict === 'solvable')
      return yield* adviseOfFault(board, yield* findLettersThatFollow(board, cell, played.slice(kept + 1)));
    if (clashes) return yield* adviseOfFault(board, [cell]);
    return { kind: 'stuck', board, argument: yield* explainDeadEnd(board) };
  }
  return { kind: 'givens-unsolvable' };
}

export function* advise(game: Game): Task<Advice> {
  const { givens, board } = game;
  const played = playedSquares(game)
    .filter(({ symbol }) => symbol !== EMPTY)
    .sort((first, second) => first.turn - second.turn)
    .map(({ cell }) => cell);
  const solution = yield* reasonedSolution(givens);
  if (!solution) return yield* adviseBySearch(board, played);
  const wrong = played.filter((cell) => board.cells[cell] !== solution.cells[cell]);
  return yield* wrong.length > 0 ? adviseOfFault(board, wrong) : adviseOfStep(board);
}
