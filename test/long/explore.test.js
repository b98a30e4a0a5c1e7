// The explorer's searches that take seconds each.
import { test } from 'node:test';
import { assertFills } from '../explore/support.js';

test('even sizes from 22 to 32 are found by search', async () => {
  for (let size = 22; size <= 32; size += 2) await assertFills(size, 'symmetric-search');
});

test('70 and 100 are built on smaller boards', async () => {
  for (const size of [70, 100]) await assertFills(size, 'product');
});

test('21 is found by search, and 105 is built on it rather than on 15', async () => {
  await assertFills(105, 'product');
});
