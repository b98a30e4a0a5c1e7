// What the rest of the project needs to know of levels, besides `generate` and `recipeOf`.
export { LEVEL_GRADES } from './fixed/from-level/recipe.js';
export { findRudeWord } from './fixed/from-level/rude-words.js';
export { readLevel } from './options.js';
