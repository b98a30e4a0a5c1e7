// Gets the puzzle that a request asks for, or another like it.
import type { Board } from '../engine/board/board.js';
import { makePuzzle, recipeLike } from '../engine/generate/generate.js';
import type { Task } from '../engine/work.js';
import { toProblem, type Problem } from './problem.js';
import type { Request } from './request.js';
import { judge } from './solvability.js';

/** The board is off the screen meanwhile. Givens that need more to disprove are played, and Step tells. */
const GIVENS_WORK_LIMIT = 30_000;

function randomSeed(): string {
  return String(Math.random());
}

export function* obtainPuzzle(request: Request): Task<Board | Problem> {
  if (request.kind === 'givens') {
    const verdict = yield* judge(request.givens, GIVENS_WORK_LIMIT);
    return verdict === 'unsolvable' ? { attribute: 'givens', key: 'no-solution' } : request.givens;
  }
  const { recipe, seed, day } = request;
  try {
    return yield* makePuzzle(recipe, day ?? (seed === 'random' ? randomSeed() : seed));
  } catch (error) {
    return toProblem(error, 'size');
  }
}

export function* dealAnother(request: Request): Task<Board | Problem> {
  try {
    if (request.kind === 'recipe') return yield* makePuzzle(request.recipe, randomSeed());
    return yield* makePuzzle(yield* recipeLike(request.givens, request.difficulty), randomSeed());
  } catch (error) {
    return toProblem(error, 'size');
  }
}
