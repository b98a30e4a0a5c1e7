import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import {
  countSolutions,
  countSolutionsAsync,
  formatPuzzle,
  grade,
  gradeAsync,
  parsePuzzle,
  solve,
  solveAsync,
} from '../../src/engine/index.js';
import { census, KNOWN_CENSUS } from '../support/census.js';
import { countByDancingLinks } from '../support/exact-cover.js';
import { boards, check, isSolutionOf, thrownBy } from '../support/puzzles.js';
import { readFixture } from './support.js';

const cases = readFixture('cases.json');
const ALPHABET = 'ABCDEFGHIJKLM';
const sparse = (size, count, start = '') =>
  parsePuzzle(start.padEnd(size * size, '.'), { symbols: ALPHABET.slice(0, count) });

describe('the solver', () => {
  it('agrees with all 134 known puzzles', () => {
    expect(cases).to.have.length(134);
    for (const { symbols, givens, solutions, solution, grade: known } of cases) {
      const puzzle = parsePuzzle(givens, { symbols });
      expect(countSolutions(puzzle, { limit: 100 }), givens).to.equal(solutions);
      // "harder" is anything that singles do not reach.
      expect(grade(puzzle), givens).to.be.oneOf(
        known === 'harder' ? ['medium', 'hard', 'expert', 'search'] : [known],
      );
      if (solution) expect(formatPuzzle(solve(puzzle))).to.equal(solution);
      else expect(solve(puzzle) !== undefined && isSolutionOf(puzzle, solve(puzzle))).to.equal(solutions > 0);
    }
  });

  for (const [size, word, min, max] of [
    [4, 'MUSIC', 0, 6],
    [4, 'CHORDS', 2, 9],
    [5, 'MUSIC', 0, 5],
    [5, 'CHORDS', 2, 9],
    [6, 'MELODIC', 3, 7],
    [7, 'MELODIC', 2, 6],
    [7, 'TRIANGLE', 8, 14],
  ]) {
    it(`agrees with dancing-links on random ${size}×${size} boards of ${word}`, () => {
      const property = fc.property(boards(size, word, { min, max }), (board) => {
        const count = countByDancingLinks(board, 30);
        expect(countSolutions(board, { limit: 30 })).to.equal(count);
        const solution = solve(board);
        expect(solution !== undefined && isSolutionOf(board, solution)).to.equal(count > 0);
      });
      check(property, 25);
    });
  }

  it('gives the known census of the 5×5 board', () => {
    for (const [givens, known] of Object.entries(KNOWN_CENSUS))
      expect(census(Number(givens), false)).to.eql(known);
  });

  it('gives the known numbers of full boards with the first row fixed', () => {
    for (const [size, count, known] of [
      [4, 5, 2],
      [4, 6, 404],
      [5, 5, 2],
      [5, 6, 804],
      [5, 7, 367_694],
      [6, 6, 0],
      [6, 7, 20],
      [7, 7, 4],
      [7, 8, 110_968],
    ]) {
      expect(countSolutions(sparse(size, count, ALPHABET.slice(0, size)))).to.equal(known);
    }
    expect(countSolutions(sparse(5, 5))).to.equal(240);
  });

  it('solves every size from no givens, and from three', () => {
    for (const [size, count] of [
      [8, 9],
      [9, 10],
      [10, 11],
      [10, 13],
      [11, 11],
      [11, 12],
      [12, 12],
      [12, 13],
      [13, 13],
    ]) {
      for (const puzzle of [sparse(size, count), sparse(size, count, 'C.A..E')]) {
        expect(isSolutionOf(puzzle, solve(puzzle))).to.equal(true);
        expect(grade(puzzle)).to.equal('ambiguous');
      }
    }
  });

  it('stops at its work limit', () => {
    expect(thrownBy(() => countSolutions(sparse(9, 10), { workLimit: 1000 }))).to.include({
      code: 'work-limit',
    });
  });

  it('refuses a bad limit, and anything that is no puzzle', () => {
    const puzzle = sparse(5, 5);
    for (const limit of [0, -1, NaN, 1.5, '2'])
      expect(thrownBy(() => countSolutions(puzzle, { limit })).code).to.equal('bad-argument');
    for (const bad of [
      undefined,
      '....M',
      {},
      { ...puzzle, cells: [1] },
      { ...puzzle, cells: Array(25).fill(9) },
    ]) {
      expect(thrownBy(() => solve(bad)).code).to.equal('bad-argument');
    }
    expect(thrownBy(() => solve({ ...puzzle, cells: Array(25).fill(0) })).code).to.equal('clash');
  });
});

describe('the forms that yield', () => {
  it('give the same answers', async () => {
    const puzzle = parsePuzzle('....M/....U/...../...../S.I..');
    expect(await solveAsync(puzzle)).to.eql(solve(puzzle));
    expect([await countSolutionsAsync(sparse(5, 5)), await gradeAsync(puzzle)]).to.eql([240, 'easy']);
  });

  it('report progress, and stop at an abort', async () => {
    const control = new AbortController();
    const reports = [];
    const onProgress = ({ nodes }) => reports.push(nodes) === 3 && control.abort();
    const error = await countSolutionsAsync(sparse(9, 10), { signal: control.signal, onProgress }).catch(
      (reason) => reason,
    );
    expect([error.name, reports.length]).to.eql(['AbortError', 3]);
    expect(reports[2]).to.be.above(reports[0]);
  });
});
