// Reads and checks the options that describe a puzzle. The API and the element's attributes both come through here.
import type { Board } from './board/board.js';
import { checkRule } from './board/clashes.js';
import { checkFillable, readSize } from './board/size.js';
import { checkSymbolCount, cleanText, DEFAULT_SYMBOLS, parseSymbols } from './board/symbols.js';
import { parseWord, type Word } from './board/word.js';
import { badArgument, excerpt, PuzzleError, type OptionName } from './errors.js';
import { findDifficulty, type Difficulty } from './generate/difficulty.js';
import { DEFAULT_SEED, type Recipe } from './generate/generate.js';
import { symbolsRecipe } from './generate/symbols/generate.js';
import { TOP_LEVEL } from './generate/words/levels.js';
import { wordRecipe } from './generate/words/recipe.js';
import { mentionsWalls, readGrid } from './text/grid-text.js';
import { checkMarks, checkRings, readRings, type Rings } from './text/rings.js';

/** Each of these is not set when it is undefined or null. Blank text counts as set, and is an error. */
interface SharedOptions {
  readonly symbols?: string | null;
  readonly word?: string | null;
  readonly locale?: string | null;
  readonly size?: number | string | null;
}

export interface GivensOptions extends SharedOptions {
  readonly givens: string;
  readonly rings?: string | Rings | null;
}

export interface RecipeOptions extends SharedOptions {
  readonly difficulty?: string | null;
  readonly level?: number | string | null;
}

/** Whatever `read` throws is marked as the fault of `option`. */
function blameOption<Value>(option: OptionName, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof PuzzleError ? error.in(option) : error;
  }
}

function readText(option: OptionName, text: string): string {
  if (typeof text === 'string') return text;
  throw badArgument('text', text).in(option);
}

let lastRead: { text: string; symbols: readonly string[] } | undefined;

/** Programs pass the same symbols again and again, and reading them costs more than solving a small board. */
export function readSymbols(text: string): readonly string[] {
  if (!lastRead || lastRead.text !== text) {
    lastRead = { text, symbols: blameOption('symbols', () => parseSymbols(readText('symbols', text))) };
  }
  return lastRead.symbols;
}

function readWord(word: string, locale?: string | null): Word {
  return blameOption('word', () => parseWord(readText('word', word), readText('locale', locale ?? '')));
}

function readOptionalSize(size: SharedOptions['size']): number | undefined {
  return size == null ? undefined : blameOption('size', () => readSize(size));
}

export function readDifficulty(input: string | null | undefined): Difficulty {
  const difficulty = findDifficulty(input ?? 'easy');
  if (difficulty) return difficulty;
  throw new PuzzleError('bad-difficulty', { found: excerpt(input) }).in('difficulty');
}

function badLevel(input: unknown): PuzzleError {
  return new PuzzleError('bad-level', { found: excerpt(input) }).in('level');
}

/** A level from 1 to 7, given as a number or as an attribute's text. */
function readLevel(input: number | string): number {
  const level = typeof input === 'string' ? Number(input) : input;
  if (Number.isInteger(level) && level >= 1 && level <= TOP_LEVEL) return level;
  throw badLevel(input);
}

export function readSeed(seed: string | number | null | undefined): string {
  const input = seed ?? DEFAULT_SEED;
  if (typeof input.toString !== 'function') throw badArgument('text or a number', input).in('seed');
  return blameOption('seed', () => cleanText(String(input)));
}

/** A board that keeps the rule, whether or not its symbols could fill it. */
export function readBoard(options: GivensOptions): Board {
  const { word, locale, rings } = options;
  const ownWord = word == null ? undefined : readWord(word, locale);
  const symbols = ownWord?.symbols ?? readSymbols(options.symbols ?? DEFAULT_SYMBOLS);
  const text = readText('givens', options.givens);
  const checkCount = (hasWalls: boolean): void =>
    blameOption(word == null ? 'symbols' : 'givens', () => checkSymbolCount(symbols, hasWalls));

  checkCount(blameOption('givens', () => mentionsWalls(text, symbols)));
  const size = readOptionalSize(options.size);
  const board = blameOption('givens', () => checkRule(readGrid(text, symbols, size)));
  checkCount(board.layout.hasWalls);
  if (rings == null) return board;
  return blameOption('rings', () => {
    const written = typeof rings === 'string' ? readRings(rings, board.size) : { rings, marks: [] };
    const ringed = checkRings(written.rings, board);
    // Rings without marks of their own take those of the word, if they are as many as its letters.
    const fitsWord = !written.marks.length && ownWord?.spelling.flat().length === ringed?.flat().length;
    return { ...board, rings: ringed, marks: checkMarks(fitsWord ? ownWord?.marks : written.marks, ringed) };
  });
}

/** A board to play on: it keeps the rule, and nothing in its shape keeps it from being filled. */
export function readGivens(options: GivensOptions): Board {
  const board = readBoard(options);
  return blameOption('givens', () => checkFillable(board));
}

export function readRecipe(options: RecipeOptions): Recipe {
  if (options.word != null) {
    const word = readWord(options.word, options.locale);
    const size = readOptionalSize(options.size);
    const { level, difficulty } = options;
    const asked = level == null ? readDifficulty(difficulty) : readLevel(level);
    return blameOption('size', () => wordRecipe(word, asked, size));
  }
  if (options.level != null) throw badLevel(options.level);
  const symbols = readSymbols(options.symbols ?? DEFAULT_SYMBOLS);
  blameOption('symbols', () => checkSymbolCount(symbols, false));
  const size = readOptionalSize(options.size);
  const difficulty = readDifficulty(options.difficulty);
  if (difficulty === 'starter')
    throw new PuzzleError('bad-difficulty', { found: difficulty }).in('difficulty');
  return blameOption('size', () => symbolsRecipe(symbols, difficulty, size));
}
