import { spellWord } from '../engine/board/marks.js';
import { decide } from '../engine/by-hand/decide.js';
import { formatPuzzle, type Grade, type Puzzle } from '../engine/index.js';
import type { PuzzleToSolve } from './read-puzzle.js';
import { InputError, STATUS, toJson, writeFields, writeRows, type Result } from './result.js';

export interface Answer {
  readonly solutions: 'none' | 'one' | 'many';
  readonly solution?: Puzzle;
  /** Only where there is one solution. */
  readonly grade?: Grade;
}

/** Throws if the search gave up, which proves nothing. */
export async function findAnswer(puzzle: Puzzle): Promise<Answer> {
  const decided = await decide(puzzle);
  if (decided.grade === 'impossible') return { solutions: 'none' };
  if (!('solution' in decided)) {
    throw new InputError(
      'Cannot tell: the search for this grid is past the work limit. More givens would shorten it.',
    );
  }
  const { grade, solution } = decided;
  return grade === 'ambiguous' ? { solutions: 'many', solution } : { solutions: 'one', solution, grade };
}

export function statusOf({ solution }: Answer): number {
  return solution ? STATUS.done : STATUS.noSolution;
}

export async function solve({ puzzle, format }: PuzzleToSolve): Promise<Result> {
  const answer = await findAnswer(puzzle);
  const { solutions, solution, grade } = answer;
  const status = statusOf(answer);
  const grid = solution && formatPuzzle(solution);
  const word = solution && spellWord(solution);
  if (format === 'json')
    return { status, output: toJson({ solutions, solution: grid ?? null, grade, word }) };
  if (!solution) return { status, output: 'No solution.' };
  const verdict = solutions === 'one' ? 'One solution.' : 'Many solutions. This is the first found.';
  return {
    status,
    output: [verdict, writeRows(solution), writeFields({ Solution: grid, Grade: grade, Word: word })].join(
      '\n\n',
    ),
  };
}
