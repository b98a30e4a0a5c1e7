import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { formatPuzzle, formatRings, generate, solve } from '../../src/engine/index.js';
import { writeGrid } from '../../src/engine/text/grid-text.js';
import { runToEnd } from '../../src/engine/work.js';
import { findAnswer } from '../../src/game/solvability.js';
import * as actions from '../../src/session/actions.js';
import { Browser, statesInReach } from './support.js';

const CALENDAR = '....M/....U/...../...../S.I..';
const KEY = `music-grid::MUSIC/${CALENDAR}`;
const HOUR_MS = 3_600_000;

function placeAnyLetter({ session }) {
  actions.write(session, {
    cell: session.game.board.cells.indexOf(-1),
    character: session.game.board.symbols[0],
  });
  return writeGrid(session.game.board);
}

const boardsInReach = ({ session }) => [...statesInReach(session.game)].map(({ board }) => writeGrid(board));

describe('the state', () => {
  test('is waiting, playing or failed, and a mended setting brings the game back', () => {
    const tab = new Browser().openTab();
    const played = placeAnyLetter(tab);
    const statusWith = (settings) => Object.assign(tab, { settings }).update().session.state.status;
    tab.isSlow = true;
    assert.deepEqual([{ seed: 'x' }, { symbols: 'APPLE' }, {}].map(statusWith), [
      'waiting',
      'failed',
      'playing',
    ]);
    assert.equal(tab.read(), played);
  });

  test('reports a move in order: the game, the action, and then what the page hears', () => {
    const tab = new Browser().openTab();
    tab.events.length = 0;
    placeAnyLetter(tab);
    assert.deepEqual(
      tab.events.map(({ type }) => type),
      ['clock-started', 'game-changed', 'written', 'started', 'input', 'change'],
    );
  });
});

describe('reading', () => {
  test('writes nothing, whatever it makes the session do, and the next update writes it all', () => {
    const browser = new Browser();
    const tab = browser.openTab({}, { persist: null });
    placeAnyLetter(tab);
    for (const change of [
      () => (tab.options.persist = ''),
      () => (tab.options.hintLevel = 'letters'),
      () => tab.position.setValue(`IU${CALENDAR.slice(2)}`),
      () => (tab.settings = { seed: 'random' }),
      () => (tab.settings = {}),
    ]) {
      change();
      tab.read();
    }
    assert.deepEqual([browser.storage.writes, tab.read().slice(0, 2)], [0, 'IU']);
    tab.update();
    assert.deepEqual([...browser.storage.items.keys()].sort(), [KEY, 'music-grid::MUSIC/5/easy/random']);
    assert.equal(tab.reload().read().slice(0, 2), 'IU');
  });
});

describe('the clock', () => {
  test('reads the time that was reported at the solution, however long the last move took to save', () => {
    const browser = new Browser();
    browser.clock.steady = () => browser.clock.time++;
    const tab = browser.openTab({ givens: 'IUCSM/CSMIU/MIUCS/UCSMI/SMIU.' });
    actions.write(tab.session, { cell: 24, character: 'C' });
    assert.equal(tab.session.elapsedMs, tab.eventsOf('solved')[0].game.tally.elapsedMs);
  });

  test('counts neither sleep, nor a board out of sight, nor a pause', () => {
    const browser = new Browser();
    const tab = browser.openTab();
    const { session } = tab;
    tab.wait(5);
    placeAnyLetter(tab);
    tab.wait(100);
    browser.clock.time += 8 * HOUR_MS;
    assert.equal(session.elapsedMs, 100_000);
    session.tick();
    tab.wait(2);
    for (const stop of [(stops) => session.setVisible(!stops), (stops) => session.setPaused(stops)]) {
      stop(true);
      tab.wait(60);
      stop(false);
      tab.wait(1);
    }
    assert.deepEqual([session.elapsedMs, tab.reload().session.elapsedMs], [104_000, 104_000]);
  });

  test('stays paused over a reload, in every tab of the game, until the player goes on', () => {
    const browser = new Browser();
    const first = browser.openTab({}, { showsTimer: true });
    placeAnyLetter(first);
    first.wait(4);
    first.session.setPaused(true);
    const tab = first.reload();
    tab.wait(60);
    const other = browser.openTab();
    assert.deepEqual(
      [tab.session.isPaused, other.session.isPaused, tab.session.elapsedMs],
      [true, true, 4000],
    );
    tab.session.setPaused(false);
    tab.wait(1);
    assert.deepEqual([tab.session.elapsedMs, tab.reload().session.isPaused], [5000, false]);
  });

  test('stands while a solution is revealed, and runs on when that is undone', () => {
    const tab = new Browser().openTab();
    const { session } = tab;
    placeAnyLetter(tab);
    tab.wait(2);
    actions.reveal(session, runToEnd(findAnswer(session.game.givens)));
    tab.wait(60);
    actions.undo(session);
    tab.wait(3);
    assert.deepEqual([session.elapsedMs, tab.reload().session.elapsedMs], [5000, 5000]);
  });

  test('counts no sleep when the first thing after it is a move', () => {
    const browser = new Browser();
    const tab = browser.openTab();
    placeAnyLetter(tab);
    tab.wait(3);
    browser.clock.time += 8 * HOUR_MS;
    placeAnyLetter(tab);
    assert.equal(tab.session.game.tally.elapsedMs, 3000);
  });
});

describe('the seed daily', () => {
  test("keeps what yesterday's tab plays, even if today's tab is played after it", () => {
    const browser = new Browser();
    const old = browser.openTab({ seed: 'daily' });
    placeAnyLetter(old);
    browser.clock.passMidnight();
    const fresh = browser.openTab({ seed: 'daily' });
    const [, yesterday, today] = [fresh, old, fresh].map((tab) => (tab.wait(1), placeAnyLetter(tab)));
    const boards = boardsInReach(old.reload());
    assert.deepEqual([boards[0], boards.includes(yesterday)], [today, true]);
  });
});

describe('a level', () => {
  test('has a save of its own', () => {
    const browser = new Browser();
    for (const settings of [{ level: '1' }, { level: '2' }, { difficulty: 'starter' }])
      placeAnyLetter(browser.openTab({ word: 'violin', ...settings }));
    assert.deepEqual(
      [...browser.storage.items.keys()].map((key) => key.split('/')[3]),
      ['level-1', 'level-2', 'level-0'],
    );
  });
});

describe('word-found', () => {
  const puzzle = generate({ word: 'snow', seed: 1 });
  const givens = {
    symbols: puzzle.symbols.join(''),
    givens: formatPuzzle(puzzle),
    rings: formatRings(puzzle),
  };
  const rings = puzzle.rings.flat();
  const spell = ({ session }, word) =>
    [...word].forEach((letter, place) => actions.write(session, { cell: rings[place], character: letter }));

  for (const [kind, settings] of [
    ['a word', { word: 'snow', seed: '1' }],
    ['givens with rings', givens],
  ]) {
    test(`comes once a game for ${kind}, also across a reload, and not for a wrong word`, () => {
      const first = new Browser().openTab(settings);
      spell(first, 'OWNS');
      assert.equal(first.eventsOf('word-found').length, 0);
      spell(first, 'SNOW');
      assert.equal(first.eventsOf('word-found').length, 1);
      const tab = first.reload();
      actions.undo(tab.session);
      spell(tab, 'SNOW');
      assert.equal(tab.eventsOf('word-found').length, 0);
      actions.reset(tab.session);
      spell(tab, 'SNOW');
      assert.equal(tab.eventsOf('word-found').length, 1);
    });
  }

  test('does not come for a puzzle with several solutions, or when the board is revealed', () => {
    const open = new Browser().openTab({ ...givens, givens: givens.givens.replace(/\w/g, '.') });
    spell(open, 'SNOW');
    const revealed = new Browser().openTab(givens);
    actions.reveal(revealed.session, { ...revealed.session.game.board, cells: solve(puzzle).cells });
    assert.deepEqual([open.eventsOf('input').length, open.eventsOf('word-found')], [4, []]);
    assert.deepEqual([revealed.eventsOf('revealed').length, revealed.eventsOf('word-found')], [1, []]);
  });
});

describe('past 1 MB of saves', () => {
  function storeWith(saves) {
    const browser = new Browser();
    placeAnyLetter(browser.openTab());
    const save = JSON.parse(browser.storage.getItem(KEY));
    for (const [name, { ending = null, edits, savedAt }] of Object.entries(saves)) {
      const past = Array(edits).fill(
        '1,2 2,4 3,8 5,2 6,4 7,8 8,2 10,4 11,8 12,2 13,4 14,8 15,2 16,4 17,8 18,2',
      );
      const tally = { ...save.tally, ending };
      browser.storage.setItem(`music-grid:old:${name}`, JSON.stringify({ ...save, savedAt, tally, past }));
    }
    placeAnyLetter(browser.openTab({ seed: 'today' }));
    return (name) => JSON.parse(browser.storage.getItem(`music-grid:old:${name}`)).past.length;
  }
  const finished = (count, edits) =>
    Object.fromEntries(
      Array.from({ length: count }, (_, day) => [day, { ending: 'solved', edits, savedAt: day + 1 }]),
    );

  test('finished games lose their histories before an older game that is under way', () => {
    const editsOf = storeWith({ begun: { edits: 1000, savedAt: 0 }, ...finished(15, 1000) });
    assert.deepEqual(['begun', 0, 14].map(editsOf), [1000, 0, 1000]);
  });

  test("yesterday's game keeps its history, even where years of bare boards pass the budget", () => {
    assert.equal(
      storeWith({ ...finished(4000, 0), yesterday: { edits: 30, savedAt: 5000 } })('yesterday'),
      30,
    );
  });
});
