import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { generate, parsePuzzle } from '../../src/engine/index.js';
import { candidates, createBoard } from '../../src/engine/board/board.js';
import { runToEnd } from '../../src/engine/work.js';
import { advise, isProvenUnsolvable } from '../../src/game/advice.js';
import { redo, reset, startGame, undo } from '../../src/game/game.js';
import { write } from '../../src/game/moves.js';
import { readSave, writeSave } from '../../src/game/saved-game.js';
import { countByDancingLinks } from '../support/exact-cover.js';
import { check, fits } from '../support/puzzles.js';

const cases = await (await fetch('/test/fixtures/cases.json')).json();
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
const anyAction = fc.oneof({ arbitrary: anyWrite, weight: 9 }, fc.constantFrom(undo, undo, redo, reset));
const anyGame = fc
  .tuple(fc.constantFrom(...PUZZLES), fc.array(anyAction, { maxLength: 80, size: 'max' }))
  .map(([givens, actions]) =>
    actions.reduce((game, action) => {
      if (typeof action === 'function') return action(game);
      const result = write(
        game,
        action.cell % givens.cells.length,
        givens.symbols[action.symbol] ?? null,
        action.asNote,
      );
      return result.reason ? game : result;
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
      const text = writeSave({ game });
      const opened = readSave(text, { ...game.givens, givens: game.givens });
      expect(writeSave(opened)).to.equal(text);
      expect([opened.game.squares, opened.game.board]).to.eql([game.squares, game.board]);
      expect(readSave(text.slice(0, -1), game.givens)).to.equal(undefined);
    }),
  );

  it(
    'the letter at fault is the earliest with which there is no solution',
    holds((game) => {
      const board = { ...game.givens, cells: [...game.givens.cells] };
      const own = game.squares
        .filter(([cell, symbol]) => symbol !== board.cells[cell])
        .sort((a, b) => a[3] - b[3]);
      const earliest = own.find(
        ([cell, symbol]) => ((board.cells[cell] = symbol), !countByDancingLinks(board, 1)),
      );
      expect(runToEnd(advise(game)).fault).to.equal(earliest?.[0]);
    }),
  );
});

describe('a save', () => {
  const [givens] = PUZZLES;
  const sound = JSON.parse(writeSave({ game: write(startGame(givens), 0, 'I') }));
  for (const [name, damage] of Object.entries({
    'of a later version': { version: 2 },
    'of another puzzle': { givens: '.'.repeat(25) },
    'that breaks the rule': { squares: [[0, 0, 0, 1]] },
    'that changes a given': { squares: [[4, 4, 0, 1]] },
    'with a cell off the board': { squares: [[25, 0, 0, 1]] },
    'with a history that breaks the rule': { past: [{ squares: [[1, 0, 0, 1]] }] },
    'with no counts': { tally: undefined },
    'with null for its counts': { tally: null },
    'with text for a count': { tally: { ...sound.tally, moves: '<b>' } },
    'with no history': { future: null },
  })) {
    it(`${name} does not open`, () => {
      expect(readSave(JSON.stringify({ ...sound, ...damage }), { ...givens, givens })).to.equal(undefined);
    });
  }
});

describe("the element's check of givens", () => {
  it('refuses just those known puzzles that have no solution', () => {
    for (const { symbols, givens, solutions } of cases) {
      expect(runToEnd(isProvenUnsolvable(createBoard(parsePuzzle(givens, { symbols })))), givens).to.equal(
        !solutions,
      );
    }
  });
});
