// Which board and which level a word gets. A table decides, and not a search, so the answer is the same for every seed.
import type { Word } from '../../board/word.js';
import { PuzzleError } from '../../errors.js';
import { PHONE_SIZE, suitsSize, type WordRecipe } from '../from-word/recipe.js';
import { LEVELS } from './levels.js';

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
const SMALLEST_SIZE = 6;

/** The highest level that the word has on a board of this size; 0 if it has none. It has every level below too. */
function highestLevel(word: Word, size: number): number {
  if (size < SMALLEST_SIZE || !suitsSize(word, size)) return 0;
  const count = word.symbols.length;
  const longest = LONGEST_WORD[Math.min(size - SMALLEST_SIZE, LONGEST_WORD.length - 1)][count - 3];
  const byLength = 1 + Math.floor((longest - word.spelling.flat().length) / 2);
  // Any word has level 1 from 9×9 up, though the longest can take a second or two.
  const lowest = size >= PHONE_SIZE ? 1 : 0;
  // With three symbols a what-if is hardly ever needed.
  const highest = count === 3 ? 6 : LEVELS.length;
  return Math.min(highest, Math.max(lowest, byLength));
}

function usualSize(word: Word, wanted: number): number {
  const count = word.symbols.length;
  // A board has full lines only if it is as wide as there are symbols, and those make for the best steps.
  if (count > 8) return PHONE_SIZE;
  // On 7×7 a level is quick to find only if the board has room for the next one too.
  if (count <= 7 && wanted <= 3 && highestLevel(word, 7) > wanted) return 7;
  const isShort = word.spelling.flat().length <= 10;
  return isShort || highestLevel(word, 8) >= wanted ? 8 : PHONE_SIZE;
}

export function levelRecipe(word: Word, wanted: number, size = usualSize(word, wanted)): WordRecipe {
  const level = Math.min(wanted, highestLevel(word, size));
  if (!level) throw new PuzzleError('word-size', { size, best: usualSize(word, wanted) });
  return { kind: 'word', ...word, size, difficulty: LEVELS[level - 1].grade, level };
}
