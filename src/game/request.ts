// From the text of the attributes to the puzzle that they ask for, or to the problem with them.
import { checkRecipe, DEFAULT_SEED, makePuzzle, readDifficulty, type Recipe } from '../engine/generate.js';
import { readGrid, writeGrid } from '../engine/grid-text.js';
import { DIFFICULTIES } from '../engine/ladder.js';
import { checkFillable, defaultSize, EMPTY, placeOf, readSize, type Puzzle } from '../engine/puzzle.js';
import { cleanText, DEFAULT_SYMBOLS, parseSymbols } from '../engine/symbols.js';
import { Work, type Task } from '../engine/work.js';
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
    const symbols = parseSymbols(read('symbols'));
    const sizeText = read('size');
    const size = sizeText ? readSize(sizeText) : undefined;
    const givensText = read('givens');
    if (givensText) {
      const givens = readGrid(givensText, symbols, size);
      checkFillable(givens.size, symbols.length);
      // No error here: with givens it only sets the grade of a new puzzle.
      const difficulty = DIFFICULTIES.find((name) => name === keyword(attributeText('difficulty'))) ?? 'easy';
      return { symbols, size: givens.size, difficulty, givens };
    }
    const seed = read('seed');
    const difficulty = readDifficulty(read('difficulty') ?? 'easy');
    const recipe = { symbols, size: size ?? defaultSize(symbols.length), difficulty };
    if (!seed && symbols.join('') === DEFAULT_SYMBOLS && recipe.size === 5 && difficulty === 'easy') {
      return { ...recipe, givens: readGrid(CALENDAR_GIVENS, symbols) };
    }
    attribute = 'size';
    checkRecipe(recipe);
    return {
      ...recipe,
      seed: ['daily', 'random'].find((name) => name === keyword(seed)) ?? seed ?? DEFAULT_SEED,
    };
  } catch (error) {
    return blame(attribute, error);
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
    return yield* makePuzzle(request, `${seed === 'random' ? Math.random() : seed}`, new Work());
  } catch (error) {
    return blame('size', error);
  }
}

/** A position on the given puzzle. Blank text is its starting position. */
export function readPosition(text: string, givens: Puzzle): Puzzle | Problem {
  const { size, symbols, cells } = givens;
  try {
    const board = cleanText(text).trim() ? readGrid(text, symbols, size) : givens;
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
