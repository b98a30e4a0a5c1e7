// The fixture was recorded with release 1, on the fake clock's first day. Never record it again.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { spellWord } from '../../src/engine/board/marks.js';
import { solve } from '../../src/engine/index.js';
import { writeGrid } from '../../src/engine/text/grid-text.js';
import { difficultyInPlay } from '../../src/game/request.js';
import * as actions from '../../src/session/actions.js';
import { readFixture } from '../engine/support.js';
import { Browser, statesInReach } from './support.js';

const SAVES = readFixture('saves-release-1.json');
const saveOf = (settings) => SAVES.find((save) => JSON.stringify(save.settings) === JSON.stringify(settings));
const labelOf = ({ session }) => difficultyInPlay(session.playing.request, session.game.givens);

function browserWith(...saves) {
  const browser = new Browser();
  browser.storage.items = new Map(saves.flatMap(({ stored }) => Object.entries(stored)));
  return browser;
}

describe('a save of release 1', () => {
  for (const save of SAVES) {
    test(`opens on its board, as hard as it was, and plays on: ${JSON.stringify(save.settings)}`, () => {
      const tab = browserWith(save).openTab(save.settings);
      assert.equal(tab.read(), save.value);
      const { board } = tab.session.game;
      actions.write(tab.session, { cell: board.cells.indexOf(-1), character: board.symbols[2] });
      const played = tab.read();
      const later = tab.reload();
      assert.notEqual(played, save.value);
      assert.equal(later.read(), played);
      assert.deepEqual([labelOf(later).difficulty, labelOf(later).level], [save.difficulty, save.level]);
    });
  }

  test('is told apart from the save of the level that its difficulty now names', () => {
    const saves = [saveOf({ word: 'Violin', difficulty: 'medium' }), saveOf({ word: 'Violin', level: '3' })];
    const browser = browserWith(...saves);
    for (const { settings, value } of saves) assert.equal(browser.openTab(settings).read(), value);
  });

  test('gets a level with a new puzzle, and loses it again with undo', () => {
    let tab = browserWith(saveOf({ word: 'Piano' })).openTab({ word: 'Piano' });
    actions.newPuzzle(tab.session);
    tab = tab.reload();
    assert.deepEqual(labelOf(tab), { difficulty: 'easy', level: 1 });
    actions.undo(tab.session);
    assert.deepEqual(labelOf(tab), { difficulty: 'easy' });
  });

  test("is one undo behind the next day's puzzle", () => {
    const save = saveOf({ word: 'Violin', seed: 'daily' });
    const browser = browserWith(save);
    browser.clock.passMidnight();
    const tab = browser.openTab(save.settings);
    assert.equal(labelOf(tab).level, 1);
    assert.equal(writeGrid([...statesInReach(tab.session.game)][1].board), save.value);
  });

  test("gains its word's marks", () => {
    const tab = browserWith(saveOf({ word: "don't" })).openTab({ word: "don't" });
    assert.equal(spellWord(solve(tab.session.game.givens)), "DON'T");
  });
});
