import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fillBoard } from 'music-grid/explore';
import { assertFills } from './support.js';

test('the sizes that OEIS A088202 rules out are proved impossible', async () => {
  for (const size of [2, 3, 4, 6, 8, 9, 10]) {
    assert.deepEqual(await fillBoard(size), { status: 'impossible', method: 'exhaustive' });
  }
});

test('sizes with no factor 2 or 3 come from the formula', async () => {
  for (const size of [1, 5, 7, 11, 13, 25, 35, 199, 253]) await assertFills(size, 'formula');
});

test('even sizes from 12 to 16 are found by search', async () => {
  for (let size = 12; size <= 16; size += 2) await assertFills(size, 'symmetric-search');
});

test('a size that is a smaller board times a size of the formula is constructed', async () => {
  for (const size of [60, 84, 90, 204]) await assertFills(size, 'product');
});

test('a seed always gives the same board, and another seed another', async () => {
  for (const size of [12, 20]) {
    const board = (seed) => assertFills(size, 'symmetric-search', { seed });
    assert.deepEqual(await board('a'), await board('a'));
    assert.notDeepEqual(await board('a'), await board('b'));
  }
});

test('a search that runs out of work says unknown, never impossible', async () => {
  for (const [size, method, workLimit] of [
    [10, 'exhaustive', 100],
    [12, 'symmetric-search', 10],
    [15, 'symmetric-search', 100_000],
    [27, 'symmetric-search', 100_000],
    [135, 'product', 1000],
  ]) {
    assert.deepEqual(await fillBoard(size, { workLimit }), { status: 'unknown', method });
  }
});

test('an impossible factor does not make its multiples impossible', async () => {
  assert.deepEqual(await fillBoard(45, { workLimit: 1000 }), {
    status: 'unknown',
    method: 'symmetric-search',
  });
  assert.deepEqual(await fillBoard(50), { status: 'unknown', method: 'none' });
});
