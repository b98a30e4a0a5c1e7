// From the text of the attributes to the puzzle that they ask for, or to the problem with them.
import { EMPTY, type Board as Puzzle } from '../engine/board/board.js';
import { placeOf } from '../engine/board/cell.js';
import { checkRule } from '../engine/board/clashes.js';
import { cleanText, DEFAULT_SYMBOLS } from '../engine/board/symbols.js';
import type { PuzzleError } from '../engine/errors.js';
import type { SymbolsRecipe as Recipe } from '../engine/generate/from-symbols.js';
import { DEFAULT_SEED, makePuzzle } from '../engine/generate/generate.js';
import { readGivens, readRecipe } from '../engine/options.js';
import { LEVELS } from '../engine/reason/ladder.js';
import { readGrid, writeGrid } from '../engine/text/grid-text.js';
import type { Task } from '../engine/work.js';
import { isProvenUnsolvable } from './advice.js';
import { keyword } from './options.js';
import { blame, type Problem } from './problem.js';

const CALENDAR_GIVENS = '....M/....U/...../...../S.I..';

export const PUZZLE_ATTRIBUTES = ['symbols', 'size', 'givens', 'difficulty', 'seed'] as const;

/** The givens, or else a puzzle to be made from the recipe and the seed. */
export interface Request extends Recipe {
  readonly givens?: Puzzle;
  readonly seed?: string;
}

export function readRequest(attributeText: (name: string) => string | null): Request | Problem {
  let attribute = '';
  const read = (name: string): string | undefined => {
    const text = cleanText(attributeText((attribute = name)) ?? '');
    return text.trim() ? text : undefined;
  };
  try {
    const options = { symbols: read('symbols'), size: read('size') };
    const givensText = read('givens');
    if (givensText) {
      const givens = readGivens({ ...options, givens: givensText });
      // No error here: with givens it only sets the grade of a new puzzle.
      const difficulty = LEVELS.find((name) => name === keyword(attributeText('difficulty'))) ?? 'easy';
      return { kind: 'symbols', symbols: givens.symbols, size: givens.size, difficulty, givens };
    }
    const seed = read('seed');
    const recipe = readRecipe({ ...options, difficulty: read('difficulty') }) as Recipe;
    const { symbols, difficulty } = recipe;
    if (!seed && symbols.join('') === DEFAULT_SYMBOLS && recipe.size === 5 && difficulty === 'easy') {
      return { ...recipe, givens: readGrid(CALENDAR_GIVENS, symbols) };
    }
    return {
      ...recipe,
      seed: ['daily', 'random'].find((name) => name === keyword(seed)) ?? seed ?? DEFAULT_SEED,
    };
  } catch (error) {
    return blame((error as PuzzleError).option ?? attribute, error);
  }
}

/** Equal for two requests that ask for the same puzzle, however they were spelled. Saves are filed under it. */
export function identify({ symbols, givens, size, difficulty, seed }: Request): string {
  return `${symbols.join('')}/${givens ? writeGrid(givens) : `${size}/${difficulty}/${seed}`}`;
}

/** The request with `daily` as the player's date. */
export function dated(request: Request, now = new Date()): Request {
  const today = new Date(+now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  return request.seed === 'daily' ? { ...request, seed: today } : request;
}

export function* obtainPuzzle(request: Request): Task<Puzzle | Problem> {
  const { givens, seed } = request;
  if (givens)
    return (yield* isProvenUnsolvable(givens)) ? { attribute: 'givens', key: 'no-solution' } : givens;
  try {
    const recipe = readRecipe({ ...request, symbols: request.symbols.join('') });
    return yield* makePuzzle(recipe, `${seed === 'random' ? Math.random() : seed}`);
  } catch (error) {
    return blame('size', error);
  }
}

/** A position on the given puzzle. Blank text is its starting position. */
export function readPosition(text: string, givens: Puzzle): Puzzle | Problem {
  const { size, symbols, cells } = givens;
  try {
    const board = cleanText(text).trim() ? checkRule(readGrid(text, symbols, size)) : givens;
    const lost = cells.findIndex((symbol, cell) => symbol !== EMPTY && symbol !== board.cells[cell]);
    if (lost < 0) return board;
    return {
      attribute: 'value',
      key: 'drops-given',
      values: { symbol: symbols[cells[lost]], ...placeOf(size, lost) },
    };
  } catch (error) {
    return blame('value', error);
  }
}
