export type { Difficulty } from '../fixed/reasoning/grades.js';
export { solveByReasoning } from './hints.js';
