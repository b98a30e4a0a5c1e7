export * from './api.js';
export { PuzzleError, type ErrorCode } from './errors.js';
export type { Cell, LineKind } from './geometry.js';
export type { Grade } from './grade.js';

export type { Difficulty } from './ladder.js';
export { defaultSize, type Puzzle } from './puzzle.js';
export type { Technique } from './sketch.js';
export type { Placement, Reason, Step } from './step-summary.js';
