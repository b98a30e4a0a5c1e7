// The rule, written again with nothing shared with the searches, for tests and benchmarks to judge by.
import assert from 'node:assert/strict';

/** Asserts that the grid holds symbols 0 to `count - 1`, each as `size` queens at peace, and else only -1. */
export function assertQueens(grid, size, count) {
  assert.deepEqual(
    grid.map((row) => row.length),
    Array(size).fill(size),
  );
  const queens = Array.from({ length: count }, () => []);
  grid.forEach((cells, row) =>
    cells.forEach((symbol, column) => symbol === -1 || queens[symbol].push([row, column])),
  );
  for (const placement of queens) {
    for (const lineOf of [([y]) => y, ([, x]) => x, ([y, x]) => y + x, ([y, x]) => y - x]) {
      assert.equal(new Set(placement.map(lineOf)).size, size);
    }
    assert.equal(placement.length, size);
  }
}

/** Every placement of `size` queens, as the column of each row. */
export function allPlacements(size, above = []) {
  if (above.length === size) return [above];
  return [...Array(size).keys()]
    .filter((x) => above.every((column, row) => column !== x && Math.abs(column - x) !== above.length - row))
    .flatMap((x) => allPlacements(size, [...above, x]));
}
