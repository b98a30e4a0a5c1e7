// Turns the text of the attributes into a request for a puzzle, or into the problem with them.
import type { Board } from '../engine/board/board.js';
import { cleanText, DEFAULT_SYMBOLS } from '../engine/board/symbols.js';
import type { Difficulty } from '../engine/generate/difficulty.js';
import { DEFAULT_SEED, type Recipe } from '../engine/generate/generate.js';
import { difficultyOfLevel } from '../engine/generate/words/levels.js';
import type { WordRecipe } from '../engine/generate/words/recipe.js';
import { readDifficulty, readGivens, readRecipe } from '../engine/options.js';
import { seededRandom } from '../engine/random.js';
import { writeGrid } from '../engine/text/grid-text.js';
import { writeRings } from '../engine/text/rings.js';
import { formerRecipe, type FormerRecipe } from './former-recipe.js';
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
  /** For a word with no `level`: what release 1 dealt for the same settings. */
  readonly former?: FormerRecipe;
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
    const level = read('level');
    const recipe = readRecipe({ ...options, difficulty, level });
    if (!seed && isCalendarRecipe(recipe))
      return { kind: 'givens', givens: readGivens({ givens: CALENDAR_GIVENS }) };
    const former =
      recipe.kind === 'word' && !level
        ? formerRecipe(recipe, readDifficulty(difficulty), options.size ? recipe.size : undefined)
        : undefined;
    const specialSeed = ['daily', 'random'].find((name) => name === keyword(seed));
    return { kind: 'recipe', recipe, seed: specialSeed ?? seed ?? DEFAULT_SEED, former };
  } catch (error) {
    return toProblem(error, attribute);
  }
}

/** The size and the symbols, which are known before the puzzle has been generated. */
export function shapeOf(request: Request): Pick<Board, 'size' | 'symbols'> {
  return request.kind === 'givens' ? request.givens : request.recipe;
}

function marksOf(request: Request): Board['marks'] {
  if (request.kind === 'givens') return request.givens.marks;
  return request.recipe.kind === 'word' ? request.recipe.marks : undefined;
}

function countLetters(request: Request): number | undefined {
  if (request.kind === 'givens') return request.givens.rings?.flat().length;
  return request.recipe.kind === 'word' ? request.recipe.spelling.flat().length : undefined;
}

/** The givens with the marks of the request's word, unless they are the puzzle of another word. */
export function withMarksOf(request: Request, givens: Board): Board {
  const isSameWord =
    shapeOf(request).symbols.join() === givens.symbols.join() &&
    countLetters(request) === givens.rings?.flat().length;
  return isSameWord ? { ...givens, marks: marksOf(request) } : givens;
}

/** How hard the generated puzzle in play is. A saved one may be older than its request's level, and then has none. */
export function difficultyInPlay(
  request: Request,
  { level }: Board,
): { difficulty?: Difficulty; level?: number } {
  if (request.kind === 'givens') return {};
  const { recipe, former } = request;
  if (recipe.kind === 'symbols') return { difficulty: recipe.difficulty };
  if (level !== undefined) return { difficulty: difficultyOfLevel(level), level };
  return former ? { difficulty: former.difficulty } : { difficulty: recipe.difficulty, level: recipe.level };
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

function wordName({ symbols, spelling }: WordRecipe): string {
  // Anagrams have the same symbols. This hash of the word tells them apart, without giving the word away in the key.
  return `${symbols.join('')}/word-${seededRandom(spelling.join('/'))(2 ** 31).toString(36)}`;
}

/** The name that this puzzle is saved under. Two requests for one puzzle have the same name, however they were spelled. */
export function saveName(request: Request): string {
  const symbols = shapeOf(request).symbols.join('');
  if (request.kind === 'givens') {
    const rings = writeRings({ ...request.givens, marks: [] });
    return `${symbols}/${writeGrid(request.givens)}${rings ? `/${rings}` : ''}`;
  }
  const { recipe, seed, day = seed } = request;
  if (recipe.kind === 'symbols') return `${symbols}/${recipe.size}/${recipe.difficulty}/${day}`;
  return `${wordName(recipe)}/${recipe.size}/level-${recipe.level}/${day}`;
}

/** The name that release 1 saved this request's game under, where that was another. */
export function formerSaveName(request: Request): string | undefined {
  if (request.kind === 'givens' || request.recipe.kind === 'symbols' || !request.former) return undefined;
  const { recipe, former, seed, day = seed } = request;
  return `${wordName(recipe)}/${former.size}/${former.difficulty}/${day}`;
}

/** Two requests for the seed `daily` are the same, whichever day each stands for. */
export function sameRequest(first: Request, second: Request): boolean {
  const identity = (request: Request): string => {
    const anyDay = withDay(request, undefined);
    return JSON.stringify([saveName(anyDay), formerSaveName(anyDay), marksOf(request)]);
  };
  return identity(first) === identity(second);
}
