import assert from 'node:assert/strict';
import { test } from 'node:test';
import { disjointQueens } from 'music-grid/explore';
import { allPlacements, assertQueens } from './rule.js';

async function checked(size, options) {
  const result = await disjointQueens(size, options);
  assertQueens(result.grid, size, result.count);
  return result;
}

test('sizes 1 to 10 are proven, and match OEIS A171760', async () => {
  for (const [index, expected] of [1, 0, 0, 2, 5, 4, 7, 6, 7, 8].entries()) {
    const { count, proven } = await checked(index + 1);
    assert.deepEqual([index + 1, count, proven], [index + 1, expected, true]);
  }
});

test('a bottleneck holds for every placement, and leaves no room for one more', async () => {
  for (const size of [4, 6, 8]) {
    const { count, bottleneck } = await checked(size);
    const queensOn = (columns) =>
      bottleneck.cells.filter(({ row, column }) => columns[row] === column).length;
    assert.equal(Math.min(...allPlacements(size).map(queensOn)), bottleneck.least);
    assert.ok((count + 1) * bottleneck.least > bottleneck.cells.length);
  }
});

test('a full board is its own proof', async () => {
  for (const size of [11, 12, 20, 60]) {
    const { count, proven } = await checked(size);
    assert.deepEqual([count, proven], [size, true]);
  }
});

test('a board that is not filled gives the best found, unproven', async () => {
  const size = 15;
  const { count, proven } = await checked(size, { workLimit: 50_000 });
  assert.ok(count > size / 2 && count < size, `${count} on size ${size}`);
  assert.equal(proven, false);
});

test('a proof that is cut short is no proof', async () => {
  for (const [size, workLimit] of [
    [8, 1],
    [10, 100_000],
    [12, 1],
    [256, 1000],
  ]) {
    assert.equal((await checked(size, { workLimit })).proven, false);
  }
});
