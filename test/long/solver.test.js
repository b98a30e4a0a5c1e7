import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { countSolutions, solve } from '../../src/engine/index.js';
import { countByDancingLinks } from '../support/exact-cover.js';
import { boards, check, isSolutionOf } from '../support/puzzles.js';

// The smaller boards are in test/engine. On these, dancing-links takes a second each.
test('the solver agrees with dancing-links on random 8×8 boards of HARMONICS', () => {
  const property = fc.property(boards(8, 'HARMONICS', { min: 16, max: 24 }), (board) => {
    const count = countByDancingLinks(board, 30);
    const solution = solve(board);
    assert.equal(countSolutions(board, { limit: 30 }), count);
    assert.equal(solution !== undefined && isSolutionOf(board, solution), count > 0);
  });
  check(property, 25);
});
