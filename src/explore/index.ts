export type { Bottleneck } from './bottleneck.js';
export { disjointQueens, type QueensResult } from './disjoint-queens.js';
export { fillBoard, type FillMethod, type FillResult } from './fill-board.js';
export { DEFAULT_WORK_LIMIT, MAX_SIZE, type Progress, type SearchOptions } from './options.js';
