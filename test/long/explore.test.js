// The explorer's searches that take seconds each.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { disjointQueens, fillBoard } from 'music-grid/explore';
import { assertQueens } from '../explore/rule.js';
import { assertFills } from '../explore/support.js';

test('even sizes from 18 to 32 are found by search', async () => {
  for (let size = 18; size <= 32; size += 2) await assertFills(size, 'symmetric-search');
});

test('70 and 100 are built on smaller boards', async () => {
  for (const size of [70, 100]) await assertFills(size, 'product');
});

test('21 is found by search, and 105 is built on it rather than on 15', async () => {
  await assertFills(105, 'product');
});

test('27 is searched, not looked up, and the search soon lacks only its last eight symbols', async () => {
  let placed;
  const result = await fillBoard(27, {
    workLimit: 600_000,
    onProgress: (progress) => (placed = progress.placed),
  });
  assert.deepEqual([result.status, placed], ['unknown', 19]);
});

test('a large board that is not filled gives the best found, unproven', async () => {
  for (const size of [27, 54, 75]) {
    const { count, proven, grid } = await disjointQueens(size, { workLimit: 300_000 });
    assertQueens(grid, size, count);
    assert.ok(count > size / 2 && count < size, `${count} on size ${size}`);
    assert.equal(proven, false);
  }
});
