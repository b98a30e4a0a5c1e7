// Gets the puzzle that a request asks for, or another like it.
import type { Board } from '../engine/board/board.js';
import { makePuzzle, recipeLike } from '../engine/generate/generate.js';
import type { Task } from '../engine/work.js';
import { toProblem, type Problem } from './problem.js';
import type { Request } from './request.js';
import { checkSolvable } from './solvability.js';

/**
 * The check of the givens is kept short, because no board shows while it runs. If it cannot tell, the puzzle is
 * played, and Step says later if it has no solution.
 */
const GIVENS_WORK_LIMIT = 30_000;

function randomSeed(): string {
  return String(Math.random());
}

export function* getPuzzle(request: Request): Task<Board | Problem> {
  if (request.kind === 'givens') {
    const solvability = yield* checkSolvable(request.givens, GIVENS_WORK_LIMIT);
    return solvability === 'unsolvable' ? { attribute: 'givens', key: 'no-solution' } : request.givens;
  }
  const { recipe, seed, day } = request;
  try {
    return yield* makePuzzle(recipe, day ?? (seed === 'random' ? randomSeed() : seed));
  } catch (error) {
    return toProblem(error, 'size');
  }
}

export function* generateAnother(request: Request): Task<Board | Problem> {
  try {
    if (request.kind === 'recipe') return yield* makePuzzle(request.recipe, randomSeed());
    return yield* makePuzzle(yield* recipeLike(request.givens, request.difficulty), randomSeed());
  } catch (error) {
    return toProblem(error, 'size');
  }
}
