// Release 1 dealt a word without a level from another generator, and named its save by that generator's size and
// difficulty. This works those two out, so that such a save is still found.
import { range } from '../engine/bits.js';
import type { Word } from '../engine/board/word.js';
import { logicGradeOf, type Difficulty } from '../engine/generate/difficulty.js';
import { PHONE_SIZE, suitsSize } from '../engine/generate/words/recipe.js';
import { mostWalls } from '../engine/generate/words/walls.js';
import { LOGIC_GRADES, type LogicGrade } from '../engine/reasoning/grades.js';

export interface FormerRecipe {
  readonly size: number;
  readonly difficulty: Difficulty;
}

/** These lists are for 3 to 13 different letters. */
const USUAL_SIZES = [7, 7, 7, 6, 7, 8, 9, 9, 9, 9, 9];
const SMALLEST_SIZES: Readonly<Record<LogicGrade, readonly number[]>> = {
  easy: [5, 5, 5, 5, 6, 6, 7, 7, 8, 8, 9],
  medium: [7, 6, 5, 5, 6, 7, 7, 8, 8, 9, 9],
  hard: [8, 6, 5, 6, 7, 7, 8, 8, 9, 9, 9],
  expert: [Infinity, 6, 6, 6, 7, 7, 8, 8, 9, 9, 9],
};

function smallestSize({ symbols }: Word, difficulty: Difficulty): number {
  return SMALLEST_SIZES[logicGradeOf(difficulty)][symbols.length - 3];
}

function nearestDifficulty(word: Word, wanted: Difficulty, size: number): Difficulty {
  const exists = (difficulty: Difficulty): boolean => smallestSize(word, difficulty) <= size;
  return exists(wanted) ? wanted : (LOGIC_GRADES.findLast(exists) as Difficulty);
}

function usualSize(word: Word, wanted: Difficulty): number {
  const count = word.symbols.length;
  const smallest = Math.max(
    USUAL_SIZES[count - 3],
    smallestSize(word, nearestDifficulty(word, wanted, PHONE_SIZE)),
  );
  const isRoomy = (size: number): boolean =>
    3 * word.spelling.flat().length <= size * size - mostWalls(size, count);
  return (
    range(PHONE_SIZE).find((size) => size >= smallest && isRoomy(size) && suitsSize(word, size)) ?? PHONE_SIZE
  );
}

/** A size that is given must suit the word. */
export function formerRecipe(word: Word, wanted: Difficulty, size = usualSize(word, wanted)): FormerRecipe {
  return { size, difficulty: nearestDifficulty(word, wanted, size) };
}
