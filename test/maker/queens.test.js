import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { countSolutions, formatPuzzle, parsePuzzle, PuzzleError } from 'music-grid/engine';
import { decideByQueens } from '../../demo/src/make/queens.js';

/** The board with each `[cell, symbol]` that breaks no rule. */
function board(symbols, givens) {
  let puzzle = parsePuzzle('.'.repeat(symbols.length ** 2), { symbols });
  for (const [cell, symbol] of givens) {
    try {
      const text = formatPuzzle({ ...puzzle, cells: puzzle.cells.with(cell, symbol) });
      puzzle = parsePuzzle(text, { symbols });
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
    }
  }
  return puzzle;
}

function assertSolves(solution, puzzle) {
  assert.doesNotMatch(formatPuzzle(solution), /\./);
  assert.ok(puzzle.cells.every((symbol, cell) => symbol < 0 || symbol === solution.cells[cell]));
}

test('placements of queens count as the engine does', async () => {
  const seen = new Set();
  for (const symbols of ['MUSIC', 'HOLIDAY']) {
    const size = symbols.length;
    const given = fc.tuple(fc.nat(size * size - 1), fc.nat(size - 1));
    const property = fc.asyncProperty(fc.array(given, { maxLength: 7 }), async (givens) => {
      const puzzle = board(symbols, givens);
      const { count, solution } = await decideByQueens(puzzle);
      assert.equal(count, countSolutions(puzzle, { limit: 2 }));
      if (count) assertSolves(solution, puzzle);
      seen.add(count);
    });
    await fc.assert(property, { seed: 1, numRuns: 80 });
  }
  assert.equal(seen.size, 3);
});

test('an 11×11 is decided, however few its givens', async () => {
  const threePs = [0, 13, 27].map((cell) => [cell, 0]);
  assert.equal((await decideByQueens(board('PLAYGROUNDS', threePs))).count, 0);
  const twoPs = board('PLAYGROUNDS', threePs.slice(0, 2));
  const { count, solution } = await decideByQueens(twoPs);
  assert.equal(count, 2);
  assertSolves(solution, twoPs);
  const tenGivens = solution.cells.slice(0, 10).map((symbol, cell) => [cell, symbol]);
  assert.equal((await decideByQueens(board('PLAYGROUNDS', [...tenGivens, [13, 0]]))).count, 1);
});
