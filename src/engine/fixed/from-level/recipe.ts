import type { Word } from '../../board/word.js';
import { wordRecipe, type WordRecipe } from '../from-word/recipe.js';

/** The grade of each level, from level 1. */
export const LEVEL_GRADES = ['easy', 'easy', 'medium', 'medium', 'hard', 'hard', 'expert'] as const;

export function levelRecipe(word: Word, wanted: number, size?: number): WordRecipe {
  const recipe = wordRecipe(word, LEVEL_GRADES[wanted - 1], size);
  const exists = recipe.difficulty === LEVEL_GRADES[wanted - 1];
  return {
    ...recipe,
    level: exists ? wanted : LEVEL_GRADES.findLastIndex((grade) => grade === recipe.difficulty) + 1,
  };
}
