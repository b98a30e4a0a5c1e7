import { describe, it } from 'node:test';
import { expect } from 'chai';
import { readGivens } from '../../src/engine/options.js';
import { writeGrid } from '../../src/engine/text/grid-text.js';
import { startGame } from '../../src/game/game.js';
import { redo, joinGames, undo } from '../../src/game/history.js';
import { write } from '../../src/game/moves.js';
import { readSave, trimSave, writeSave } from '../../src/formats/saved-game/saved-game.js';

const CALENDAR = '....M/....U/...../...../S.I..';
const givens = readGivens({ givens: CALENDAR });
const request = { kind: 'givens', givens };
const play = (game, ...moves) =>
  moves.reduce(
    (played, [cell, character]) => write(played, { cell, character, allowClash: true }).game,
    game,
  );
const open = (save) => readSave(JSON.stringify(save), request);

const TALLY = { moves: 2, stepsShown: 1, hintLevel: 1, elapsedMs: 5200, ending: null };
const VERSION_1 = {
  version: 1,
  givens: CALENDAR,
  dealt: false,
  squares: [
    [0, 3, 0, 1],
    [24, 4, 0, 2],
  ],
  tally: TALLY,
  past: [{ squares: [[0, -1, 0, 0]] }, { squares: [[24, -1, 0, 0]] }],
  future: [],
};
const BAD_COUNTS = {
  'with no counts': { tally: undefined },
  'with null for its counts': { tally: null },
  'with text for a count': { tally: { ...TALLY, moves: '<b>' } },
};
const VERSION_2 = JSON.parse(writeSave(play(startGame(givens), [0, 'I'], [24, 'C'])));

describe('a save of version 1', () => {
  it('opens whole, and is whole again when written as version 2', () => {
    const migrated = readSave(writeSave(open(VERSION_1)), request);
    expect(migrated.tally).to.eql({ ...TALLY, hintLevel: 'count', mistakes: 0, started: true });
    expect([migrated, undo(migrated), undo(undo(migrated))].map(({ board }) => writeGrid(board))).to.eql([
      'I...M/....U/...../...../S.I.C',
      'I...M/....U/...../...../S.I..',
      CALENDAR,
    ]);
  });

  it('is never trimmed', () =>
    expect(trimSave(JSON.stringify(VERSION_1))).to.equal(JSON.stringify(VERSION_1)));
});

for (const [sound, boardDamage, badEdit] of [
  [
    VERSION_1,
    {
      ...BAD_COUNTS,
      'that breaks the rule': { squares: [[0, 0, 0, 1]] },
      'that changes a given': { squares: [[4, 4, 0, 1]] },
      'with a cell off the board': { squares: [[25, 0, 0, 1]] },
    },
    { squares: [[1, 0, 0, 1]] },
  ],
  [VERSION_2, { 'with no squares': { squares: null } }, '4,0,1,1'],
]) {
  describe(`a save of version ${sound.version}`, () => {
    for (const [name, damage] of Object.entries({
      'marked as of a later version': { version: 3 },
      'of another puzzle': { givens: '.'.repeat(25) },
      ...boardDamage,
    })) {
      it(`${name} does not open`, () => expect(open({ ...sound, ...damage })).to.equal(undefined));
    }

    for (const [name, damage, kept] of [
      ['no damage', {}, 2],
      ['no history', { past: null, future: null }, 0],
      ['a damaged oldest entry', { past: [badEdit, sound.past[1]] }, 1],
      ['a damaged newest entry', { past: [sound.past[0], null] }, 0],
    ]) {
      it(`with ${name} keeps its board, and the history up to the damage`, () => {
        const game = open({ ...sound, ...damage });
        expect([writeGrid(game.board), game.past.length]).to.eql(['I...M/....U/...../...../S.I.C', kept]);
      });
    }
  });
}

describe('a save of version 2', () => {
  const other = readGivens({ symbols: 'CAT', givens: '.#..C/A.##./#.#T#/C##../.A.#.', rings: 'r1c1 / r5c5' });
  const dealt = play(
    joinGames(play(startGame(givens), [0, 'I'], [1, 'U']), startGame(other, true)),
    [0, 'T'],
    [2, 'A'],
  );

  for (const [name, damage] of Object.entries(BAD_COUNTS)) {
    it(`${name} keeps its board`, () => {
      const { board, tally } = open({ ...VERSION_2, ...damage });
      expect([writeGrid(board)[0], tally.moves]).to.eql(['I', 0]);
    });
  }

  it('loses only those squares that are on a given, off the board or no symbol', () => {
    const { board } = open({ ...VERSION_2, squares: `4,0,4,1 25,0,0,1 1,0,x,1 ${VERSION_2.squares}` });
    expect(writeGrid(board)).to.equal('I...M/....U/...../...../S.I.C');
  });

  it('holds a clash, and counts it', () => {
    const game = readSave(writeSave(play(startGame(givens), [0, 'M'])), request);
    expect([writeGrid(game.board).slice(0, 5), game.tally.mistakes]).to.eql(['M...M', 1]);
  });

  it('leads back through a dealt puzzle of another shape, and forth again', () => {
    const game = readSave(writeSave(dealt), request);
    const own = undo(undo(undo(game)));
    expect([writeGrid(own.board).slice(0, 5), own.isReplacement, own.tally.moves]).to.eql([
      'IU..M',
      false,
      2,
    ]);
    expect(writeSave(redo(redo(redo(own))), 1)).to.equal(writeSave(dealt, 1));
  });

  it('keeps both boards when its history is dropped', () => {
    const game = readSave(trimSave(writeSave(dealt)), request);
    expect([game.squares, game.past.length]).to.eql([dealt.squares, 1]);
    expect(writeGrid(undo(game).board).slice(0, 5)).to.equal('IU..M');
  });
});
