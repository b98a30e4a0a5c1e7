import { PuzzleError, type ErrorCode, type ErrorKey, type TextValues } from '../engine/errors.js';

/** What can be wrong with the element's settings, beyond what the engine refuses. */
export const PROBLEM_TEXTS = {
  'no-solution': 'The givens have no solution. Change or erase one.',
  'work-limit': 'No such puzzle was found. Try another seed.',
  'drops-given': 'The value must keep the given {symbol} at row {row}, column {column}.',
  'moves-wall':
    'The value and the puzzle must have the same walls, but differ at row {row}, column {column}.',
  'bad-hint-level': 'The hint level must be none, count or letters, not "{found}".',
  'bad-mistakes': 'Mistakes must be refuse or allow, not "{found}".',
  'bad-hover': 'Hover must be select or off, not "{found}".',
  'bad-control': 'The controls must be none or any of {names}, not "{found}".',
};

type OwnKey = keyof typeof PROBLEM_TEXTS;
export type ProblemCode = ErrorCode | OwnKey;

/** An attribute that cannot be used, not yet put into any language. */
export interface Problem {
  readonly attribute: string;
  readonly key: ErrorKey | OwnKey;
  readonly values?: TextValues;
  /** The code that `config-error` reports, if it differs from the key. */
  readonly code?: ProblemCode;
}

export function isProblem(result: object): result is Problem {
  return 'attribute' in result;
}

/** Turns the engine's error into a problem with `attribute`, unless the error names another. Any other error is rethrown. */
export function toProblem(error: unknown, attribute: string): Problem {
  if (!(error instanceof PuzzleError)) throw error;
  const { option, key, code, values } = error;
  return { attribute: option ?? attribute, key: key as ErrorKey, code, values };
}
