import assert from 'node:assert/strict';
import { fillBoard } from 'music-grid/explore';
import { assertQueens } from './rule.js';

/** Checks that `fillBoard` fills the size by that method, and returns the board. */
export async function assertFills(size, method, options) {
  const result = await fillBoard(size, options);
  assert.deepEqual([size, result.status, result.method], [size, 'filled', method]);
  assertQueens(result.grid, size, size);
  return result.grid;
}
