// Which board and which level a word gets. Tables decide, and not a search, so the answer is the same for every seed.
import { commonestLetter, type Word } from '../../board/word.js';
import { PuzzleError } from '../../errors.js';
import type { Difficulty } from '../difficulty.js';
import { difficultyOfLevel, LEVEL_OF_DIFFICULTY, STARTER, TOP_LEVEL } from './levels.js';
import { mostWalls } from './walls.js';

export interface WordRecipe extends Word {
  readonly kind: 'word';
  readonly size: number;
  /** The level that is dealt, which may not be the one asked for: 1 to 7, or 0 for a starter. */
  readonly level: number;
  /** The grade of that level, or `starter`. */
  readonly difficulty: Difficulty;
}

/** The largest board that fits a phone. It holds any word. */
export const PHONE_SIZE = 9;

/** For 3 to 13 different letters. On smaller boards puzzles are too rare to be found in good time, or do not exist. */
const SMALLEST_SIZES = [5, 5, 5, 5, 6, 6, 7, 7, 8, 8, 9];
const LARGEST_SIZE_FOR_THREE_LETTERS = 10;

/**
 * Rings use up the cells that a puzzle can leave empty, so a long word has fewer levels. This is the length of the
 * longest word that has level 1; each level above it needs two letters fewer. The rows are sizes, from 6×6 to 10×10
 * and beyond, and the columns are 3 to 13 different letters. Past these lengths puzzles take too long to find.
 */
const LONGEST_WORD = [
  [3, 6, 9, 8, 7, 0, 0, 0, 0, 0, 0],
  [9, 11, 14, 15, 17, 14, 11, 10, 0, 0, 0],
  [14, 20, 22, 23, 23, 23, 21, 15, 15, 12, 0],
  [19, 26, 29, 29, 28, 27, 26, 26, 24, 24, 18],
  [24, 30, 30, 30, 30, 30, 30, 30, 30, 28, 28],
];
const SMALLEST_SIZE_FOR_LEVEL_1 = 6;

/** Whether a board of this size exists, and leaves enough cells empty to spell the word. If so, it has a starter. */
export function suitsSize(word: Word, size: number): boolean {
  const count = word.symbols.length;
  if (size < SMALLEST_SIZES[count - 3] || (count === 3 && size > LARGEST_SIZE_FOR_THREE_LETTERS))
    return false;
  if (size >= PHONE_SIZE) return true;
  const open = size * size - mostWalls(size, count);
  const letters = word.spelling.flat().length;
  const repeats = commonestLetter(word).count;
  // With symbols to spare, most cells have to be given.
  if (count > size) return letters <= (size * size) / 4 && repeats <= Math.max(1, open / count - 2);
  return letters <= open / 2 && repeats <= open / count - 1;
}

/** The highest level that the word has on a board of this size; 0 if it has none. It has every level below too. */
function highestLevel(word: Word, size: number): number {
  if (size < SMALLEST_SIZE_FOR_LEVEL_1 || !suitsSize(word, size)) return STARTER;
  const count = word.symbols.length;
  const longest =
    LONGEST_WORD[Math.min(size - SMALLEST_SIZE_FOR_LEVEL_1, LONGEST_WORD.length - 1)][count - 3];
  // The table was measured on words. Rings that were set by hand may be fewer than the symbols.
  const length = Math.max(count, word.spelling.flat().length);
  const byLength = 1 + Math.floor((longest - length) / 2);
  // Any word has level 1 from 9×9 up, though the longest can take a second or two.
  const lowest = size >= PHONE_SIZE ? 1 : STARTER;
  // With three symbols a what-if is hardly ever needed.
  const highest = count === 3 ? TOP_LEVEL - 1 : TOP_LEVEL;
  return Math.min(highest, Math.max(lowest, byLength));
}

function usualSize(word: Word, wanted: number): number {
  if (wanted === STARTER) return usualSize(word, 1);
  const count = word.symbols.length;
  // A board has full lines only if it is as wide as there are symbols, and those make for the best steps.
  if (count > 8) return PHONE_SIZE;
  // On 7×7 a level is quick to find only if the board has room for the next one too.
  if (count <= 7 && wanted <= 3 && highestLevel(word, 7) > wanted) return 7;
  const isShort = word.spelling.flat().length <= 10;
  return isShort || highestLevel(word, 8) >= wanted ? 8 : PHONE_SIZE;
}

/**
 * The nearest level that the word has to the one that is asked for, by number or by difficulty. A board too small for
 * level 1 has a starter for a difficulty, and is an error for a number.
 */
export function wordRecipe(word: Word, asked: number | Difficulty, askedSize?: number): WordRecipe {
  const isNumber = typeof asked === 'number';
  const wanted = isNumber ? asked : LEVEL_OF_DIFFICULTY[asked];
  const best = usualSize(word, wanted);
  const size = askedSize ?? best;
  const level = Math.min(wanted, highestLevel(word, size));
  if (!suitsSize(word, size) || (isNumber && level === STARTER))
    throw new PuzzleError('word-size', { size, best });
  return { kind: 'word', ...word, size, level, difficulty: difficultyOfLevel(level) };
}
