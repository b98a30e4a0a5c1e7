// For a board that an author sets by hand. The element needs none of this, so it stays out of the one file.
export { addGivens, type AddedGivens } from './add-givens.js';
export { decide, type Decided } from './decide.js';
export { ringWord } from './rings.js';
