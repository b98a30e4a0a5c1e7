import { describe, it } from 'node:test';
import { expect } from 'chai';
import { countBits, lowestBit } from '../../src/engine/bits.js';
import { candidates, createBoard } from '../../src/engine/board/board.js';
import { generate, solve } from '../../src/engine/index.js';
import { readGivens } from '../../src/engine/options.js';
import { runToEnd } from '../../src/engine/work.js';
import { advise } from '../../src/game/advice.js';
import { startGame } from '../../src/game/game.js';
import { listInferences } from '../../src/game/inferences.js';
import { write } from '../../src/game/moves.js';
import { findAnswer } from '../../src/game/solvability.js';

const play = (game, cell, symbol) =>
  write(game, { cell, character: game.givens.symbols[symbol], allowClash: true }).game;

describe('advice', () => {
  for (const options of [{ symbols: 'ABCDEFGHIJKLM' }, { word: 'Christmas' }]) {
    it(`finds a wrong letter in an expert ${Object.values(options)} each time, and a dead end that it leads to`, () => {
      const givens = createBoard(generate({ ...options, difficulty: 'expert', seed: 0 }));
      const solution = solve(givens).cells;
      const wrongMoves = candidates(givens).flatMap((mask, cell) => {
        const symbol = givens.symbols.findIndex(
          (_, index) => mask & (1 << index) && index !== solution[cell],
        );
        return symbol < 0 ? [] : [[cell, symbol]];
      });
      expect(wrongMoves.length).to.be.above(20);
      for (const [cell, symbol] of wrongMoves.slice(0, 30)) {
        const advice = runToEnd(advise(play(startGame(givens), cell, symbol)));
        expect(advice).to.deep.include({ kind: 'fault', wrong: [cell] });
        expect(advice.argument.at(-1).technique).to.be.oneOf(['no-symbol', 'no-place']);
      }
    });
  }

  it('does not blame the player where the givens have no solution', () => {
    const game = startGame(readGivens({ givens: 'MU.../...S./...../...../.....' }));
    for (const played of [game, play(game, 24, 4)])
      expect(runToEnd(advise(played)).kind).to.equal('givens-unsolvable');
  });

  it('blames the wrong one of two letters that clash, whichever came first', () => {
    const game = startGame(readGivens({ givens: '....M/....U/...../...../S.I..' }));
    expect(runToEnd(advise(play(play(game, 0, 3), 1, 3))).wrong).to.eql([1]);
    expect(runToEnd(advise(play(play(game, 1, 3), 0, 3))).wrong).to.eql([1]);
  });
});

describe('the picture of an inference', () => {
  it('strikes no right letter outside a what-if, and draws rays only along lines', () => {
    for (const options of [{ symbols: 'MELODIC' }, { word: 'Holiday' }, { word: 'Playgrounds' }]) {
      let game = startGame(createBoard(generate({ ...options, difficulty: 'expert' })));
      const solution = solve(game.givens).cells;
      while (game.board.cells.includes(-1)) {
        const { board, argument } = runToEnd(advise(game));
        for (const { role, shownCandidates, rays } of listInferences(board, argument)) {
          for (const { from, to } of rays) expect(board.layout.peers[from]).to.include(to);
          for (const [cell, { shown, struck }] of shownCandidates) {
            expect(struck & ~shown).to.equal(0);
            if (role !== 'forced') expect(struck & (1 << solution[cell])).to.equal(0);
          }
        }
        const [cell] = argument.at(-1).cells;
        game = play(game, cell, solution[cell]);
      }
    }
  });
});

describe('the picture of a cell that is left one letter', () => {
  it('has a ray for each other letter, but for those that an earlier inference struck', () => {
    let game = startGame(createBoard(generate({ word: 'Planet', difficulty: 'expert', seed: 'fresh' })));
    let restingOnEarlier = 0;
    while (game.board.cells.includes(-1)) {
      const { board, argument } = runToEnd(advise(game));
      const { deduction, rays, ruledOutEarlier } = listInferences(board, argument).at(-1);
      const { technique, cells, mask } = deduction;
      if (technique === 'last-symbol') {
        expect(ruledOutEarlier).to.equal(candidates(board)[cells[0]] & ~mask);
        expect(rays.length + countBits(ruledOutEarlier)).to.equal(board.symbols.length - 1);
        if (ruledOutEarlier) restingOnEarlier++;
      }
      game = play(game, cells[0], lowestBit(mask));
    }
    expect(restingOnEarlier).to.be.above(0);
  });
});

describe('the answer for Reveal', () => {
  it('is found on sparse boards of every large size', () => {
    for (const [size, count] of [
      [8, 9],
      [9, 10],
      [10, 11],
      [11, 11],
      [12, 12],
      [13, 13],
    ]) {
      for (const start of ['', 'C.A..E']) {
        const givens = readGivens({
          givens: start.padEnd(size * size, '.'),
          symbols: 'ABCDEFGHIJKLM'.slice(0, count),
        });
        expect(runToEnd(findAnswer(givens)).cells).to.eql(solve(givens).cells);
      }
    }
  });
});
