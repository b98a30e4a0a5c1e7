// The stored form of a result, as docs/formats.md describes it. Version 2 is version 1 with three more fields.
import { parseJson } from '../session/store.js';
import { GRADES, LEVELS, type Result } from '../daily/results.js';

const VERSION = 2;

// These are stored by position, so a new item may only be added at the end.
export const STORED_OUTCOMES = ['begun', 'on-time', 'late', 'revealed'] as const;
export const STORED_HINT_LEVELS = ['none', 'count', 'letters'] as const;

export function writeResult(result: Result): string {
  return JSON.stringify([
    VERSION,
    STORED_OUTCOMES.indexOf(result.outcome),
    GRADES.indexOf(result.difficulty),
    result.seconds,
    STORED_HINT_LEVELS.indexOf(result.hintLevel),
    result.stepsShown,
    result.mistakes,
    result.word,
    result.clue,
    result.level ?? 0,
    result.code ?? '',
    result.begunLate ? 1 : 0,
  ]);
}

/** Undefined for text that is missing, damaged or of a later version. */
export function readResult(text: string | null | undefined): Result | undefined {
  const fields = parseJson(text);
  if (!Array.isArray(fields)) return undefined;
  const [version, outcomeIndex, gradeIndex, seconds, hintIndex, stepsShown, mistakes] = fields;
  const [word, clue = '', level = 0, code = '', begunLate = 0] = fields.slice(7);
  const hasRightTypes =
    [...fields.slice(0, 7), level].every((count) => Number.isSafeInteger(count) && count >= 0) &&
    [word, clue, code].every((field) => typeof field === 'string');
  if (!hasRightTypes || version < 1 || version > VERSION || level > LEVELS.length) return undefined;

  const outcome = STORED_OUTCOMES.at(outcomeIndex);
  const difficulty = GRADES.at(gradeIndex);
  const hintLevel = STORED_HINT_LEVELS.at(hintIndex);
  if (!outcome || !difficulty || !hintLevel) return undefined;
  return {
    outcome,
    difficulty,
    seconds,
    hintLevel,
    stepsShown,
    mistakes,
    word,
    clue,
    ...(level && { level }),
    ...(code && { code }),
    ...(begunLate && { begunLate: true }),
  };
}
