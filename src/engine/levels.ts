// What the rest of the project needs to know of levels, besides `generate` and `recipeOf`.
export { LEVEL_GRADES } from './generate/fixed/levels/recipe.js';
export { findRudeWord } from './generate/fixed/levels/rude-words.js';
export { readLevel } from './options.js';
