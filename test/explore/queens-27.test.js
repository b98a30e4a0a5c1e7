// The published board against the plain rule. This file imports nothing of the project.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

const text = readFileSync(new URL('../../demo/queens-27.txt', import.meta.url), 'utf8');
const grid = text
  .trim()
  .split('\n')
  .map((row) => row.trim().split(/ +/));

function clashes(rows) {
  const cells = rows.flatMap((row, y) => row.map((symbol, x) => ({ symbol, x, y })));
  const inLine = (a, b) => a.x === b.x || a.y === b.y || Math.abs(a.x - b.x) === Math.abs(a.y - b.y);
  return cells.flatMap((a, index) =>
    cells.slice(index + 1).filter((b) => a.symbol === b.symbol && inLine(a, b)),
  );
}

test('the board is 27 by 27, with 27 symbols', () => {
  assert.deepEqual(
    grid.map((row) => row.length),
    Array(27).fill(27),
  );
  assert.equal(new Set(grid.flat()).size, 27);
});

test('no symbol stands twice in a row, a column or a diagonal', () => {
  assert.deepEqual(clashes(grid), []);
});

test('the check sees a clash in each of the four directions', () => {
  for (const rows of [
    ['aa', 'bc'],
    ['ab', 'ac'],
    ['ab', 'ca'],
    ['ba', 'ac'],
  ]) {
    assert.equal(clashes(rows.map((row) => [...row])).length, 1);
  }
});
