import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { formatPuzzle, generate, isSolution, parsePuzzle, solve } from '../../src/engine/index.js';
import { check } from '../support/puzzles.js';

describe('isSolution', () => {
  const puzzle = generate({ word: 'Violin' });
  const solution = solve(puzzle);
  const answer = formatPuzzle(solution);

  it('takes the solution in any spelling, and any solution of a puzzle that has many', () => {
    for (const text of [answer, answer.toLowerCase().replaceAll('/', '\r\n')])
      expect(isSolution(puzzle, text)).to.equal(true);
    const other = solve(parsePuzzle('CISUM/...../...../...../.....'));
    expect(isSolution(parsePuzzle('.'.repeat(25)), formatPuzzle(other))).to.equal(true);
  });

  it('refuses any change of one cell, a wall too, and a full board that drops the givens', () => {
    const characters = [...answer];
    characters.forEach((held, index) => {
      for (const other of [...puzzle.symbols, '.', '#'].filter((each) => each !== held && held !== '/')) {
        expect(isSolution(puzzle, characters.with(index, other).join(''))).to.equal(false);
      }
    });
    expect(
      isSolution(puzzle, formatPuzzle({ ...solution, symbols: solution.symbols.toReversed() })),
    ).to.equal(false);
  });

  it('is false, and never an error, for anything else', () => {
    expect(isSolution(puzzle, answer.repeat(1000))).to.equal(false);
    const gridLike = fc.string({ unit: fc.constantFrom(...'VIOLN.#/,; \t\n-|"10') });
    check(
      fc.property(fc.oneof(fc.anything(), gridLike), (text) => isSolution(puzzle, text) === false),
      500,
    );
  });
});
