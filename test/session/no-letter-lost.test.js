// With `persist`, no letter that a player placed and did not undo is ever out of undo's reach,
// short of the limits in docs/playing.md and docs/formats.md.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { EMPTY } from '../../src/engine/board/board.js';
import { writeGrid } from '../../src/engine/text/grid-text.js';
import { playedSquares } from '../../src/game/game.js';
import * as actions from '../../src/session/actions.js';
import { Browser, statesInReach } from './support.js';

const DAILY = { seed: 'daily' };
const PUZZLES = [{}, { seed: 'one' }, { seed: 'random' }, DAILY, DAILY];
const BROKEN = { symbols: 'APPLE' };
const SAVE_NAMES = ['', 'other'];
/** A day hands on so many unfinished boards to the next. */
const BOARDS_KEPT_OVERNIGHT = 7;

function lettersOn(game) {
  const letters = playedSquares(game).filter(({ symbol }) => symbol !== EMPTY);
  return letters.map(({ cell, symbol }) => `${writeGrid(game.givens)} ${cell}=${symbol}`);
}

/** Two tabs on one store, and the letters that they owe the player. */
class Run {
  browser = new Browser();
  owed = [];

  constructor(settings) {
    this.tabs = [0, 1].map(() => this.browser.openTab(settings));
  }

  /** Does something as the player, and forgets the letters that this takes off the board if `givesUp` says so. */
  act(tab, action, givesUp = () => false) {
    tab.read();
    const before = actions.beginAction(tab.session);
    if (!before) return;
    action(tab.session, before);
    const left = lettersOn(tab.session.game ?? before);
    const gone = lettersOn(before).filter((letter) => !left.includes(letter));
    this.owed = this.owed.filter((debt) => !(gone.includes(debt.letter) && givesUp(debt)));
  }

  place(tab, index, symbol) {
    // Of another day only the boards are kept, and not the letters that were erased or written over.
    const isOfADay = ({ settings }) => settings === DAILY;
    this.act(
      tab,
      (session, { givens, board }) => {
        const open = [...givens.cells.keys()].filter((cell) => givens.cells[cell] === EMPTY);
        // The last cell stays empty, since a solved day hands on nothing.
        const cell = open[index % (open.length - 1)];
        actions.write(session, { cell, character: givens.symbols[symbol] ?? null });
        if (!givens.symbols[symbol] || board.cells[cell] === symbol) return;
        const { key, failure } = session.playing.slot;
        const letter = `${writeGrid(givens)} ${cell}=${symbol}`;
        this.owed.push({ letter, key, settings: tab.settings, onlyIn: failure && tab });
      },
      isOfADay,
    );
  }

  /** What a full store would not take lasts only as long as its page. */
  reload(tab) {
    this.tabs[this.tabs.indexOf(tab)] = tab.reload();
    this.owed = this.owed.filter(({ onlyIn, key }) => onlyIn !== tab || tab.store.unsaved(key) === undefined);
  }

  /** Makes room in the store, lets each tab visit every puzzle, and then looks from a new tab. */
  lostLetters() {
    this.browser.storage.isFull = false;
    const visits = PUZZLES.flatMap((settings) => SAVE_NAMES.map((persist) => ({ settings, persist })));
    const inReach = new Set();
    let mostBoardsOfADay = 0;
    const look = (tab) => {
      const states = tab.session.game ? [...statesInReach(tab.session.game)] : [];
      for (const letter of states.flatMap(lettersOn)) inReach.add(letter);
      const boards = states.filter(({ past }) => past.at(-1)?.tally).length;
      if (tab.settings === DAILY) mostBoardsOfADay = Math.max(mostBoardsOfADay, boards);
    };
    for (const tab of this.tabs) {
      tab.isSlow = false;
      tab.finishSearch();
      for (const { settings, persist } of [{ ...tab, ...tab.options }, ...visits]) {
        tab.wait(1);
        // By way of another puzzle, so that the game in play is not carried along to the other name.
        if (persist !== tab.options.persist) Object.assign(tab, { settings: { seed: 'between' } }).update();
        Object.assign(tab, { settings, options: { ...tab.options, persist } }).update();
        look(tab);
      }
    }
    const isPastTheLimit = ({ settings }) => settings === DAILY && mostBoardsOfADay >= BOARDS_KEPT_OVERNIGHT;
    return this.owed
      .filter((debt) => !inReach.has(debt.letter) && !isPastTheLimit(debt))
      .map(({ letter }) => letter);
  }
}

const STEPS = {
  place: (run, tab, number) => run.place(tab, number, number % 5),
  erase: (run, tab, number) => run.place(tab, number, -1),
  undo: (run, tab) => run.act(tab, actions.undo, () => true),
  redo: (run, tab) => run.act(tab, actions.redo, ({ settings }) => settings === DAILY),
  reset: (run, tab) => run.act(tab, actions.reset),
  fillNotes: (run, tab) => run.act(tab, actions.fillNotes),
  newPuzzle: (run, tab) => run.act(tab, actions.newPuzzle),
  playToday: (run, tab) => run.act(tab, actions.playToday),
  setPuzzle: (run, tab, number) => (tab.settings = PUZZLES[number % PUZZLES.length]),
  breakPuzzle: (run, tab) => (tab.settings = BROKEN),
  setSaveName: (run, tab, number) => (tab.options.persist = SAVE_NAMES[number % SAVE_NAMES.length]),
  raiseHints: (run, tab) => (tab.options.hintLevel = 'letters'),
  read: (run, tab) => tab.read(),
  slowDown: (run, tab) => (tab.isSlow = true),
  finishSearch: (run, tab) => tab.finishSearch(),
  hide: (run, tab) => tab.session.setVisible(false),
  pause: (run, tab, number) => tab.session.setPaused(number % 4 === 0),
  reload: (run, tab) => run.reload(tab),
  fillStore: (run) => (run.browser.storage.isFull = true),
  freeStore: (run) => (run.browser.storage.isFull = false),
  midnight: (run) => run.browser.clock.passMidnight(),
};

const step = fc.record({
  name: fc.constantFrom(...Object.keys(STEPS), ...Array(8).fill('place')),
  tab: fc.nat(1),
  number: fc.nat(30),
  isDrawn: fc.boolean(),
});

test('no letter is lost over any run of moves, attributes, reloads, tabs, a full store and midnight', () => {
  let lettersChecked = 0;
  fc.assert(
    fc.property(
      fc.constantFrom(...PUZZLES),
      fc.array(step, { maxLength: 40, size: 'max' }),
      (settings, steps) => {
        const run = new Run(settings);
        for (const { name, tab, number, isDrawn } of steps) {
          // An element draws, and so saves, before anything can happen in another tab.
          run.tabs[1 - tab].session.save();
          run.tabs[tab].wait(1);
          STEPS[name](run, run.tabs[tab], number);
          if (isDrawn) run.tabs[tab].update();
        }
        lettersChecked += run.owed.length;
        assert.deepEqual(run.lostLetters(), []);
      },
    ),
    { seed: 2027, numRuns: 300 },
  );
  assert.ok(lettersChecked > 1000, `Only ${lettersChecked} letters were checked.`);
});
