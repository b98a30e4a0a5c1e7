export { shiftedBoard } from '../fixed/fill/formula.js';
