import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { createBoard } from '../../src/engine/board/board.js';
import { addGivens, ringWord } from '../../src/engine/by-hand/index.js';
import { countByQueens } from '../../src/engine/by-hand/queens.js';
import { countSolutions, generate, grade, parsePuzzle, recipeOf, solve } from '../../src/engine/index.js';
import { findRudeWord } from '../../src/engine/generate/rude-words.js';
import { runToEnd, Work } from '../../src/engine/work.js';
import { countByDancingLinks } from '../support/exact-cover.js';
import { boards, check, isSolutionOf } from '../support/puzzles.js';

const PLANET = 'P...#./...##./.#..../....#./..#.../.#....';
const wallsOf = (puzzle) => ({
  ...puzzle,
  rings: undefined,
  cells: puzzle.cells.map((held) => Math.min(held, -1)),
});

describe('deciding a board', () => {
  it('counts by placements of queens as the solver does', () => {
    const seen = new Set();
    for (const symbols of ['MUSIC', 'HOLIDAY']) {
      const property = fc.property(boards(symbols.length, symbols, { max: 7 }), (puzzle) => {
        const { count, first } = runToEnd(countByQueens(createBoard(puzzle), new Work()));
        expect(count).to.equal(countSolutions(puzzle, { limit: 2 }));
        if (count) expect(isSolutionOf(puzzle, first)).to.equal(true);
        seen.add(count);
      });
      check(property, 80);
    }
    expect(seen.size).to.equal(3);
  });
});

describe('ringing a word on a board set by hand', () => {
  const word = 'Planet';
  const { spelling } = recipeOf({ word });

  it('chooses the cells that stored drafts were printed with', () => {
    const puzzle = parsePuzzle('PAET#E/..P##./.#..PT/.E.L#./.A#.../.#E.T.', { word });
    expect(ringWord(puzzle, solve(puzzle), spelling)).to.eql({ rings: [[29, 30, 14, 20, 6, 18]] });
  });

  it('names the letter that no empty cell holds', () => {
    const full = solve(generate({ word }));
    expect(ringWord(full, full, spelling)).to.eql({ missingSymbol: 'P' });
  });
});

describe('adding givens', () => {
  async function expectPuzzle(board, word, difficulty) {
    const { spelling } = recipeOf({ word });
    const { outcome, puzzle } = await addGivens(board, { difficulty, spelling });
    expect(outcome, word).to.equal('added');
    expect(board.cells.every((held, cell) => held === -1 || held === puzzle.cells[cell])).to.equal(true);
    expect(countByDancingLinks(puzzle, 2)).to.equal(1);
    expect(ringWord(puzzle, solve(puzzle), spelling)).to.have.property('rings');
    return puzzle;
  }

  it('finds a puzzle where the first solution has none', async () => {
    expect(grade(await expectPuzzle(parsePuzzle(PLANET, { word: 'Planet' }), 'Planet', 'easy'))).to.equal(
      'easy',
    );
  });

  it('makes the grade that was asked for from bare walls', async () => {
    for (const word of ['Snow', 'Guitar', 'Mississippi', 'Christmas', 'Playground']) {
      const walls = wallsOf(generate({ word, difficulty: 'medium' }));
      for (const difficulty of ['easy', 'medium'])
        expect(grade(await expectPuzzle(walls, word, difficulty)), word).to.equal(difficulty);
      const { cells } = await expectPuzzle(walls, word, 'starter');
      expect(cells.filter((held) => held >= 0).length).to.be.at.least(
        cells.filter((held) => held === -1).length,
      );
    }
  });

  it('passes over solutions with a rude word', async () => {
    for (let seed = 0; seed < 10; seed++) {
      const puzzle = await expectPuzzle(wallsOf(generate({ word: 'Flag', seed })), 'Flag', 'easy');
      expect(findRudeWord(solve(puzzle))).to.equal(undefined);
    }
  });

  it('tells what it has proved from what it has only failed to find', async () => {
    const add = (board, spelling) => addGivens(board, { difficulty: 'easy', spelling });
    expect(await add(parsePuzzle('....M/....U/...../...C./S.I..'))).to.eql({ outcome: 'no-solution' });
    expect(await add(parsePuzzle('IUCSM/CSMIU/MIUCS/UCSMI/SMI..'), [[0]])).to.eql({
      outcome: 'too-few-cells',
      symbol: 'M',
    });
    expect(await add(parsePuzzle('.'.repeat(16), { symbols: 'UNPROBLEMATIC' }))).to.eql({
      outcome: 'none-found',
    });
  });

  it('stops at an abort', async () => {
    const error = await addGivens(parsePuzzle('.'.repeat(25)), {
      difficulty: 'easy',
      signal: AbortSignal.abort(),
    }).catch((reason) => reason);
    expect(error.name).to.equal('AbortError');
  });
});
