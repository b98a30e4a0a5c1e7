// Boards set by hand whose searches take seconds each.
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { addGivens, decide } from '../../src/engine/by-hand/index.js';
import { parsePuzzle } from '../../src/engine/index.js';
import { isSolutionOf } from '../support/puzzles.js';

const UNSETTLED = parsePuzzle(`A.........../..A........./.....A......${'/............'.repeat(9)}`, {
  symbols: 'ABCDEFGHIJKL',
});

describe('a board set by hand', () => {
  it('is settled on 11×11, however few its givens', async () => {
    const board = (givens) => ({
      size: 11,
      symbols: [...'PLAYGROUNDS'],
      cells: Object.assign(Array(121).fill(-1), givens),
    });
    expect(await decide(board({ 0: 0, 13: 0, 27: 0 }))).to.eql({ grade: 'impossible' });
    const twoGivens = board({ 0: 0, 13: 0 });
    const { grade, solution } = await decide(twoGivens);
    expect([grade, isSolutionOf(twoGivens, solution)]).to.eql(['ambiguous', true]);
    expect(await decide(board({ ...solution.cells.slice(0, 10), 13: 0 }))).to.eql({
      grade: 'search',
      solution,
    });
  });

  it('is not called impossible when the search only gave up', async () => {
    expect(await addGivens(UNSETTLED, { difficulty: 'easy' })).to.eql({ outcome: 'cannot-tell' });
  });
});
