// Which board and which grade a word gets. A table decides, and not a search, so the answer is the same for every seed.
import { range } from 'music-grid/engine/bits';
import { commonestLetter, type Word } from 'music-grid/engine/board/word';
import { PuzzleError } from 'music-grid/engine/errors';
import { logicGradeOf, type Difficulty } from 'music-grid/engine/generate/difficulty';
import { LOGIC_GRADES } from 'music-grid/engine/reasoning/grades';
import { mostWalls } from 'music-grid/engine/generate/words/walls';

export interface WordRecipe extends Word {
  readonly size: number;
  /** The grade that is dealt, which may not be the one asked for. */
  readonly difficulty: Difficulty;
}

/** The largest board that fits a phone. It holds any word. */
const PHONE_SIZE = 9;

/** Under each grade, the smallest size that has it; `starter` goes with `easy`. */
interface Sizes {
  readonly easy: number;
  readonly medium: number;
  readonly hard: number;
  readonly expert: number;
  /** The default, unless the word or the grade needs more. */
  readonly usual: number;
  readonly largest: number;
}

/** By number of symbols. Beyond these sizes puzzles are too rare to be found in good time, or do not exist. */
const SIZES: Readonly<Record<number, Sizes>> = {
  3: { easy: 5, medium: 7, hard: 8, expert: Infinity, usual: 7, largest: 10 },
  4: { easy: 5, medium: 6, hard: 6, expert: 6, usual: 7, largest: 13 },
  5: { easy: 5, medium: 5, hard: 5, expert: 6, usual: 7, largest: 13 },
  6: { easy: 5, medium: 5, hard: 6, expert: 6, usual: 6, largest: 13 },
  7: { easy: 6, medium: 6, hard: 7, expert: 7, usual: 7, largest: 13 },
  8: { easy: 6, medium: 7, hard: 7, expert: 7, usual: 8, largest: 13 },
  9: { easy: 7, medium: 7, hard: 8, expert: 8, usual: 9, largest: 13 },
  10: { easy: 7, medium: 8, hard: 8, expert: 8, usual: 9, largest: 13 },
  11: { easy: 8, medium: 8, hard: 9, expert: 9, usual: 9, largest: 13 },
  12: { easy: 8, medium: 9, hard: 9, expert: 9, usual: 9, largest: 13 },
  13: { easy: 9, medium: 9, hard: 9, expert: 9, usual: 9, largest: 13 },
};

function fewestOpenCells({ symbols }: Word, size: number): number {
  return size * size - mostWalls(size, symbols.length);
}

/** Whether a board of this size exists, and leaves enough cells empty at every grade to spell the word. */
function suitsSize(word: Word, size: number): boolean {
  const count = word.symbols.length;
  if (size < SIZES[count].easy || size > SIZES[count].largest) return false;
  if (size >= PHONE_SIZE) return true;
  const open = fewestOpenCells(word, size);
  const letters = word.spelling.flat().length;
  const repeats = commonestLetter(word).count;
  // A starter gives half of its cells; and with symbols to spare, most cells have to be given.
  if (count > size) return letters <= (size * size) / 4 && repeats <= Math.max(1, open / count - 2);
  return letters <= open / 2 && repeats <= open / count - 1;
}

function nearestGrade({ symbols }: Word, wanted: Difficulty, size: number): Difficulty {
  const exists = (difficulty: Difficulty): boolean => SIZES[symbols.length][logicGradeOf(difficulty)] <= size;
  return exists(wanted) ? wanted : (LOGIC_GRADES.findLast(exists) as Difficulty);
}

function usualSize(word: Word, wanted: Difficulty): number {
  const sizes = SIZES[word.symbols.length];
  const smallest = Math.max(sizes.usual, sizes[logicGradeOf(nearestGrade(word, wanted, PHONE_SIZE))]);
  // Rings on more than a third of the cells look crowded.
  const isRoomy = (size: number): boolean => 3 * word.spelling.flat().length <= fewestOpenCells(word, size);
  return (
    range(PHONE_SIZE).find((size) => size >= smallest && isRoomy(size) && suitsSize(word, size)) ?? PHONE_SIZE
  );
}

export function wordRecipe(word: Word, wanted: Difficulty, size = usualSize(word, wanted)): WordRecipe {
  if (!suitsSize(word, size)) throw new PuzzleError('word-size', { size, best: usualSize(word, wanted) });
  return { ...word, size, difficulty: nearestGrade(word, wanted, size) };
}
