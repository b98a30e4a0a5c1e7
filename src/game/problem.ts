import { PuzzleError, type ErrorCode, type ErrorKey, type TextValues } from '../engine/errors.js';

/** What can be wrong with the element's settings, beyond what the engine refuses. */
export const PROBLEM_TEXTS = {
  'no-solution': 'The givens have no solution. Change or erase one.',
  'drops-given': 'The value must keep the given {symbol} at row {row}, column {column}.',
  'bad-hint-level': 'The hint level must be none, count or letters, not "{found}".',
  'bad-control': 'The controls must be none or any of {names}, not "{found}".',
};

type OwnKey = keyof typeof PROBLEM_TEXTS;
export type ProblemCode = ErrorCode | OwnKey;

/** An attribute that cannot be used, not yet put into any language. */
export interface Problem {
  readonly attribute: string;
  readonly key: ErrorKey | OwnKey;
  readonly values?: TextValues;
  /** Where it is not the key. */
  readonly code?: ProblemCode;
}

export function isProblem(result: object | undefined): result is Problem {
  return !!result && 'attribute' in result;
}

/** Lays the engine's complaint at an attribute's door. Any other error is a bug, and is thrown on. */
export function blame(attribute: string, error: unknown): Problem {
  if (!(error instanceof PuzzleError)) throw error;
  return { ...error, attribute: error.code === 'no-such-grade' ? 'difficulty' : attribute } as Problem;
}
