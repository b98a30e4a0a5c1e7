// What the rest of the project needs to know of levels, besides `generate` and `recipeOf`.
import { LEVELS } from './fixed/from-level/levels.js';
import type { LogicGrade } from './fixed/reasoning/grades.js';

export { findRudeWord } from './fixed/from-level/rude-words.js';
export { readLevel } from './options.js';

/** The grade of each level, from level 1. */
export const LEVEL_GRADES: readonly LogicGrade[] = LEVELS.map(({ grade }) => grade);
