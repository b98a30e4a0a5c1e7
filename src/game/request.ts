// Turns the text of the attributes into a request for a puzzle, or into the problem with them.
import type { Board } from '../engine/board/board.js';
import { cleanText, DEFAULT_SYMBOLS } from '../engine/board/symbols.js';
import { DEFAULT_SEED, type Recipe } from '../engine/generate/generate.js';
import { readGivens, readRecipe } from '../engine/options.js';
import { seededRandom } from '../engine/random.js';
import { writeGrid } from '../engine/text/grid-text.js';
import { writeRings } from '../engine/text/rings.js';
import { keyword } from './options.js';
import { toProblem, type Problem } from './problem.js';

/** The puzzle that the element shows when no attribute asks for another. The docs call it the calendar puzzle. */
const CALENDAR_GIVENS = '....M/....U/...../...../S.I..';

/** The text of each setting that decides the puzzle. */
export type Settings = Readonly<
  Record<
    'symbols' | 'word' | 'size' | 'givens' | 'rings' | 'difficulty' | 'level' | 'seed' | 'locale',
    string | null
  >
>;

export interface GivensRequest {
  readonly kind: 'givens';
  readonly givens: Board;
  /** With givens it only sets the grade of a new puzzle, so it is not checked until then. */
  readonly difficulty?: string;
}

export interface RecipeRequest {
  readonly kind: 'recipe';
  readonly recipe: Recipe;
  readonly seed: string;
  /** The date that the seed `daily` stands for. */
  readonly day?: string;
}

export type Request = GivensRequest | RecipeRequest;

function isCalendarRecipe({ kind, symbols, size, difficulty }: Recipe): boolean {
  return kind === 'symbols' && symbols.join('') === DEFAULT_SYMBOLS && size === 5 && difficulty === 'easy';
}

export function readRequest(settings: Settings): Request | Problem {
  let attribute = '';
  /** Blank text counts as absent. */
  const read = (name: keyof Settings): string | undefined => {
    attribute = name;
    const text = cleanText(settings[name] ?? '');
    return text.trim() ? text : undefined;
  };
  try {
    const options = {
      symbols: read('symbols'),
      word: read('word'),
      size: read('size'),
      locale: read('locale'),
    };
    const difficulty = read('difficulty');
    const givens = read('givens');
    if (givens)
      return { kind: 'givens', givens: readGivens({ ...options, givens, rings: read('rings') }), difficulty };

    const seed = read('seed');
    const recipe = readRecipe({ ...options, difficulty, level: read('level') });
    if (!seed && isCalendarRecipe(recipe))
      return { kind: 'givens', givens: readGivens({ givens: CALENDAR_GIVENS }) };
    if (keyword(seed) === 'daily') return { kind: 'recipe', recipe, seed: 'daily' };
    return { kind: 'recipe', recipe, seed: keyword(seed) === 'random' ? 'random' : (seed ?? DEFAULT_SEED) };
  } catch (error) {
    return toProblem(error, attribute);
  }
}

/** The size and the symbols, which are known before the puzzle has been generated. */
export function shapeOf(request: Request): Pick<Board, 'size' | 'symbols'> {
  return request.kind === 'givens' ? request.givens : request.recipe;
}

export function dayOf(request: Request): string | undefined {
  return request.kind === 'recipe' ? request.day : undefined;
}

/** Gives the seed `daily` its date. Any other request stays as it is. */
export function withDay(request: Request, day: string | undefined): Request {
  return request.kind === 'recipe' && request.seed === 'daily' ? { ...request, day } : request;
}

export function isRandom(request: Request): boolean {
  return request.kind === 'recipe' && request.seed === 'random';
}

/** The name that this puzzle is saved under. Two requests for one puzzle have the same name, however they were spelled. */
export function saveName(request: Request): string {
  const symbols = shapeOf(request).symbols.join('');
  if (request.kind === 'givens') {
    const rings = writeRings(request.givens);
    return `${symbols}/${writeGrid(request.givens)}${rings ? `/${rings}` : ''}`;
  }
  const { recipe, seed, day = seed } = request;
  if (recipe.kind === 'symbols') return `${symbols}/${recipe.size}/${recipe.difficulty}/${day}`;
  // Anagrams have the same symbols. This hash of the word tells them apart, without giving the word away in the key.
  const fingerprint = seededRandom(recipe.spelling.join('/'))(2 ** 31).toString(36);
  const grade = recipe.level ? `level-${recipe.level}` : recipe.difficulty;
  return `${symbols}/word-${fingerprint}/${recipe.size}/${grade}/${day}`;
}

/** Two requests for the seed `daily` are the same, whichever day each stands for. */
export function sameRequest(first: Request, second: Request): boolean {
  return saveName(withDay(first, undefined)) === saveName(withDay(second, undefined));
}
