// Tools for a board that an author sets by hand. The element imports none of this, which keeps its bundle small.
export { addGivens, type AddedGivens } from './add-givens.js';
export { decide, type Decided } from './decide.js';
export { ringWord } from './rings.js';
