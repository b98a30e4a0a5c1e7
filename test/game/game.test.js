import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { generate, parsePuzzle } from '../../src/engine/index.js';
import { candidates, createBoard } from '../../src/engine/board/board.js';
import { runToEnd } from '../../src/engine/work.js';
import { advise } from '../../src/game/advice.js';
import { getPuzzle } from '../../src/game/get-puzzle.js';
import { startGame } from '../../src/game/game.js';
import { redo, undo } from '../../src/game/history.js';
import { takeOut, fillNotes, reset, write } from '../../src/game/moves.js';
import { readSave, writeSave } from '../../src/formats/saved-game/saved-game.js';
import { countByDancingLinks } from '../support/exact-cover.js';
import { check, fits } from '../support/puzzles.js';

const cases = JSON.parse(readFileSync('test/fixtures/cases.json', 'utf8'));
const PUZZLES = [
  createBoard(parsePuzzle('....M/....U/...../...../S.I..')),
  createBoard(parsePuzzle('M'.padEnd(25, '.'))),
  createBoard(generate({ symbols: 'CLARINET' })),
];

const anyWrite = fc.record({
  cell: fc.nat(48),
  symbol: fc.integer({ min: -2, max: 7 }),
  asNote: fc.boolean(),
});
const anyAction = fc.oneof(
  { arbitrary: anyWrite, weight: 9 },
  fc.constantFrom(undo, undo, redo, reset, fillNotes),
);
const anyGame = fc
  .tuple(fc.constantFrom(...PUZZLES), fc.array(anyAction, { maxLength: 80, size: 'max' }))
  .map(([givens, actions]) =>
    actions.reduce((game, action) => {
      if (typeof action === 'function') return action(game);
      const character = givens.symbols[action.symbol] ?? null;
      return write(game, { cell: action.cell % givens.cells.length, character, asNote: action.asNote }).game;
    }, startGame(givens)),
  );

describe('after any run of moves', () => {
  const holds = (assertion) => () => check(fc.property(anyGame, (game) => void assertion(game)));

  it(
    'the candidates equal a plain recount',
    holds(({ board }) => {
      const recount = board.cells.map((held, cell) =>
        board.symbols.reduce(
          (mask, _, symbol) => mask + (held < 0 && fits(board, cell, symbol) ? 2 ** symbol : 0),
          0,
        ),
      );
      expect(candidates(board)).to.eql(recount);
    }),
  );

  it(
    'the board keeps the rule and its givens',
    holds(({ board, givens }) => {
      expect(
        board.cells.every(
          (held, cell) => (held < 0 || fits(board, cell, held)) && [-1, held].includes(givens.cells[cell]),
        ),
      ).to.equal(true);
    }),
  );

  it(
    'undo leads back to the start, and redo here again',
    holds((game) => {
      const start = game.past.reduce(undo, game);
      expect(start.squares).to.eql(startGame(game.givens).squares);
      expect(game.past.reduce(redo, start)).to.eql(game);
    }),
  );

  it(
    'the game survives being saved, and no shorter text opens',
    holds((game) => {
      const request = { kind: 'givens', givens: game.givens };
      const text = writeSave(game, 1);
      const opened = readSave(text, request);
      expect(writeSave(opened, 1)).to.equal(text);
      expect([opened.squares, opened.board.cells]).to.eql([game.squares, game.board.cells]);
      expect(readSave(text.slice(0, -1), request)).to.equal(undefined);
    }),
  );

  it(
    'the letter at fault is the earliest with which there is no solution',
    holds((game) => {
      const board = { ...game.givens, cells: [...game.givens.cells] };
      const own = game.squares
        .filter(({ cell, symbol }) => symbol !== board.cells[cell])
        .sort((first, second) => first.turn - second.turn);
      const earliest = own.find(({ cell, symbol }) => {
        board.cells[cell] = symbol;
        return !countByDancingLinks(board, 1);
      });
      expect(runToEnd(advise(game)).wrong?.[0]).to.equal(earliest?.cell);
    }),
  );

  it(
    'the board can be finished without the wrong letters, and not with any one of them',
    holds((game) => {
      const { wrong = [] } = runToEnd(advise(game));
      const canFinish = (cells) => countByDancingLinks(takeOut(game, cells).board, 1) > 0;
      expect(canFinish(wrong)).to.equal(true);
      for (const kept of wrong) expect(canFinish(wrong.filter((cell) => cell !== kept))).to.equal(false);
    }),
  );
});

describe('notes that were filled in', () => {
  it('stay the candidates, whichever letters come and go, and through a save', () => {
    const moves = fc.array(fc.tuple(fc.nat(48), fc.integer({ min: -3, max: 7 })), { maxLength: 40 });
    const play = (game, [cell, symbol]) => {
      const target = cell % game.squares.length;
      const character = game.givens.symbols[symbol] ?? null;
      // The eraser on an empty cell would remove its notes.
      return character === null && game.board.cells[target] === -1
        ? game
        : write(game, { cell: target, character }).game;
    };
    check(
      fc.property(fc.constantFrom(...PUZZLES), moves, moves, (givens, before, after) => {
        const filled = fillNotes(before.reduce(play, startGame(givens)));
        const saved = readSave(writeSave(filled), { kind: 'givens', givens });
        const { board, squares } = after.reduce(play, saved);
        for (const [cell, fitting] of candidates(board).entries()) {
          expect(squares[cell].notes).to.equal(fitting);
        }
      }),
    );
  });

  it('count as letter hints', () => {
    expect(fillNotes(startGame(PUZZLES[0])).tally.hintLevel).to.equal('letters');
  });
});

describe("the element's check of givens", () => {
  it('refuses just those known puzzles that have no solution', () => {
    for (const { symbols, givens, solutions } of cases) {
      const request = { kind: 'givens', givens: createBoard(parsePuzzle(givens, { symbols })) };
      expect(runToEnd(getPuzzle(request)).key, givens).to.equal(solutions ? undefined : 'no-solution');
    }
  });
});
