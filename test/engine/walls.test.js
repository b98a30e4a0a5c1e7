import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { candidates, createBoard, isFull, isSolved } from '../../src/engine/board/board.js';
import { clashingCells } from '../../src/engine/board/clashes.js';
import {
  countSolutions,
  formatPuzzle,
  formatRings,
  grade,
  parsePuzzle,
  solve,
  WALL,
} from '../../src/engine/index.js';
import { readGivens } from '../../src/engine/options.js';
import { readGrid } from '../../src/engine/text/grid-text.js';
import { countByDancingLinks } from '../support/exact-cover.js';
import { boards, check, fits, isSolutionOf, runsOf, sees, thrownBy } from '../support/puzzles.js';
import { readFixture } from './support.js';

const cases = readFixture('walled-cases.json');
const GIVENS = 'U.S#SU/#..C#./..#.M./C..#../U#...#/SC#..C';

describe('walls', () => {
  it('give the known answers to all 56 walled puzzles', () => {
    expect(cases).to.have.length(56);
    for (const { symbols, givens, solutions, solution } of cases) {
      const puzzle = parsePuzzle(givens, { symbols });
      expect([formatPuzzle(puzzle), countSolutions(puzzle, { limit: 100 })]).to.eql([givens, solutions]);
      if (solution) expect(formatPuzzle(solve(puzzle))).to.equal(solution);
      else expect(grade(puzzle), givens).to.equal(solutions ? 'ambiguous' : 'impossible');
    }
  });

  for (const [size, word, walls, max] of [
    [4, 'CAT', 7, 3],
    [5, 'SNOW', 10, 5],
    [5, 'MUSIC', 2, 8],
    [6, 'CHORDS', 5, 12],
    [7, 'MELODIC', 8, 24],
  ]) {
    it(`leave the solver agreeing with dancing-links on random ${size}×${size} boards of ${word}`, () => {
      const outcomes = new Set();
      const property = fc.property(boards(size, word, { walls, min: max >> 1, max }), (board) => {
        const count = countByDancingLinks(board, 30);
        const solution = solve(board);
        expect(countSolutions(board, { limit: 30 })).to.equal(count);
        expect(solution !== undefined && isSolutionOf(board, solution)).to.equal(count > 0);
        outcomes.add(count > 0);
      });
      check(property, 40);
      expect(outcomes.size, 'boards with and without solutions').to.equal(2);
    });
  }

  it('end lines, and so decide who sees whom and what fits', () => {
    const property = fc.property(boards(6, 'MUSIC', { walls: 8, max: 12 }), (puzzle) => {
      const board = createBoard(puzzle);
      const cells = [...puzzle.cells.keys()];
      expect(board.layout.lines.map((line) => line.cells)).to.have.deep.members(runsOf(puzzle));
      for (const cell of cells) {
        const seen = cells.filter((other) => sees(puzzle, cell, other));
        expect(board.layout.peers[cell]).to.have.members(seen);
        expect(cells.filter((other) => board.layout.lineBetween(cell, other))).to.eql(seen);
      }
      const maskOf = (cell) =>
        puzzle.symbols.reduce((mask, _, symbol) => mask | (Number(fits(puzzle, cell, symbol)) << symbol), 0);
      expect(candidates(board)).to.eql(cells.map((cell) => (puzzle.cells[cell] === -1 ? maskOf(cell) : 0)));
    });
    check(property, 10);
  });

  it('make a line less than whole, even from its end', () => {
    const { layout } = readGrid('....#/...../...../...../.....', [...'MUSIC']);
    expect([layout.lineBetween(0, 1).whole, layout.lineBetween(5, 6).whole]).to.eql([false, true]);
  });

  it('are read in three spellings, and written in the first that is no symbol', () => {
    for (const mark of ['■', '█', '＃']) {
      expect(formatPuzzle(parsePuzzle(GIVENS.replaceAll('#', mark)))).to.equal(GIVENS);
    }
    const puzzle = parsePuzzle('#█../..../..../....', { symbols: '#AB' });
    expect([puzzle.cells.slice(0, 2), formatPuzzle(puzzle)]).to.eql([[0, WALL], '#■../..../..../....']);
  });

  it('allow three symbols, which a board without them does not', () => {
    expect(thrownBy(() => parsePuzzle('.'.repeat(16), { symbols: 'CAT' })).code).to.equal('symbol-count');
    expect(thrownBy(() => parsePuzzle(GIVENS, { symbols: 'MU' })).code).to.equal('symbol-count');
  });

  it('that leave a run too long give no solution at once, and an error that names the run', () => {
    const options = { givens: '#'.padEnd(169, '.'), symbols: 'ABCDEFGHIJKL' };
    expect(solve(parsePuzzle(options.givens, options), { workLimit: 1 })).to.equal(undefined);
    const error = thrownBy(() => readGivens(options));
    expect(error).to.include({ code: 'long-run', option: 'givens' });
    expect(error.message).to.include('row from row 2, column 1 has 13 cells');
  });
});

describe('a board that breaks the rule', () => {
  const text = 'SCS#SU/#IMC#C/MU#IMS/CSM#UI/U#ICS#/SC#UIC';

  it('can be read, and is full but not solved', () => {
    const board = readGrid(text, [...'MUSIC']);
    expect([isFull(board), isSolved(board), [...clashingCells(board)]]).to.eql([true, false, [0, 2]]);
    expect(isSolved(readGrid(text.replace('S', 'U'), [...'MUSIC']))).to.equal(true);
  });

  it('is no puzzle', () => expect(thrownBy(() => parsePuzzle(text)).code).to.equal('clash'));
});

describe('rings', () => {
  for (const rings of ['r1c2 r2c2 / r5c3', ' R1C2,R2C2/R5C3/ ', 'r1 c2; r2 c2\n/\nr5c3', [[1, 7], [26]]]) {
    it(`are read from ${JSON.stringify(rings)}, and survive JSON`, () => {
      const puzzle = parsePuzzle(GIVENS, { rings });
      expect(puzzle.rings).to.eql([[1, 7], [26]]);
      expect(formatRings(solve(JSON.parse(JSON.stringify(puzzle))))).to.equal('r1c2 r2c2 / r5c3');
    });
  }

  it('are absent if there are none', () => {
    const puzzle = parsePuzzle(GIVENS, { rings: ' ' });
    expect([Object.keys(puzzle), formatRings(puzzle)]).to.eql([['size', 'symbols', 'cells'], null]);
  });

  for (const [rings, found] of [
    ['r1c2 r7c1', 'r7c1'],
    ['r0c1', 'r0c1'],
    ['r1c4', 'r1c4'],
    ['r1c2 / r1c2', 'r1c2'],
    ['r1c2 b3', 'b3'],
    [[[99]], '99'],
  ]) {
    it(`are refused for ${found} in ${rings}`, () => {
      const error = thrownBy(() => parsePuzzle(GIVENS, { rings }));
      expect(error).to.deep.include({ code: 'bad-rings', option: 'rings', values: { found } });
    });
  }
});
