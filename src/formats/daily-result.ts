// The stored form of a result, as docs/formats.md describes it. Version 2 is version 1 with three more fields.
import type { HintLevel } from '../game/options.js';
import { parseJson } from './json.js';

const VERSION = 2;

// These are stored by position, so a new item may only be added at the end.
export const STORED_OUTCOMES = ['begun', 'on-time', 'late', 'revealed'] as const;
export const STORED_HINT_LEVELS = ['none', 'count', 'letters'] as const;

export const GRADES = ['easy', 'medium', 'hard', 'expert'] as const;
export type Grade = (typeof GRADES)[number];

export const LEVELS = [1, 2, 3, 4, 5, 6, 7] as const;

/** `on-time` is solved on the puzzle's own day, and `late` on any other. */
export type Outcome = (typeof STORED_OUTCOMES)[number];

/** The time and the help that a day has taken. */
export interface Totals {
  readonly seconds: number;
  readonly hintLevel: HintLevel;
  readonly stepsShown: number;
  readonly mistakes: number;
}

/** Enough to find a day's puzzle again, whatever becomes of the list and of `levels`. */
export interface PlayedPuzzle {
  /** Empty for a fixed day, whose code holds the word and the clue. */
  readonly word: string;
  /** Where this is empty, the word is looked up in the lists. */
  readonly clue: string;
  readonly difficulty: Grade;
  /** A day that a release before 2.0 dealt by its grade has none. Only its saved game holds that puzzle. */
  readonly level?: number;
  readonly code?: string;
}

/**
 * What a player did with one day's puzzle. Until the day is finished, the totals are only those that a reset has
 * cleared from the board: the grid keeps the rest.
 */
export interface Result extends Totals, PlayedPuzzle {
  readonly outcome: Outcome;
  /** Set on a day under way that was begun on another date, and so cannot be solved on time after midnight. */
  readonly begunLate?: true;
}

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
