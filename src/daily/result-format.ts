// The stored form of a result, as docs/formats.md describes it.
import { GRADES, type Result } from './results.js';

const VERSION = 1;
// Stored by position: add only at the end.
const OUTCOMES = ['begun', 'on-time', 'late', 'revealed'] as const;
const HINT_LEVELS = ['none', 'count', 'letters'] as const;

export function writeResult(result: Result): string {
  return JSON.stringify([
    VERSION,
    OUTCOMES.indexOf(result.outcome),
    GRADES.indexOf(result.difficulty),
    result.seconds,
    HINT_LEVELS.indexOf(result.hintLevel),
    result.stepsShown,
    result.mistakes,
    result.word,
    ...(result.clue ? [result.clue] : []),
  ]);
}

/** Undefined for text that is damaged, or of another version. */
export function readResult(text: string): Result | undefined {
  const fields = readFields(text);
  const counts = fields.slice(0, 7);
  const [word, clue = ''] = fields.slice(7);
  if (!counts.every(isCount) || typeof word !== 'string' || typeof clue !== 'string') return undefined;

  const [version, outcomeIndex, gradeIndex, seconds, hintIndex, stepsShown, mistakes] = counts;
  const outcome = OUTCOMES.at(outcomeIndex);
  const difficulty = GRADES.at(gradeIndex);
  const hintLevel = HINT_LEVELS.at(hintIndex);
  if (version !== VERSION || !outcome || !difficulty || !hintLevel) return undefined;
  return { outcome, difficulty, seconds, hintLevel, stepsShown, mistakes, word, clue };
}

export function isOfLaterVersion(text: string): boolean {
  const [version] = readFields(text);
  return isCount(version) && version > VERSION;
}

function readFields(text: string): unknown[] {
  try {
    const fields: unknown = JSON.parse(text);
    return Array.isArray(fields) ? fields : [];
  } catch {
    return [];
  }
}

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}
