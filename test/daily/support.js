import { writeDayCode } from '../../src/formats/day-code.js';
import { DailySession } from '../../src/daily/daily-session.js';
import { readDay } from '../../src/game/days.js';
import { gridAttributes } from '../../src/daily/saved-boards.js';
import { generate, solve } from '../../src/engine/index.js';
import { runToEnd } from '../../src/engine/work.js';
import { getPuzzle } from '../../src/game/get-puzzle.js';
import { startGame } from '../../src/game/game.js';
import { write } from '../../src/game/moves.js';
import { readRequest, saveName } from '../../src/game/request.js';
import { writeSave } from '../../src/formats/saved-game/saved-game.js';
import { Store } from '../../src/session/store.js';

export const day = readDay;

export function result(outcome, more = {}) {
  const counts = { seconds: 100, hintLevel: 'none', stepsShown: 0, mistakes: 0 };
  return { outcome, difficulty: 'easy', ...counts, word: 'PIANO', clue: '', ...more };
}

/** Results from Monday 2026-12-07, a letter a day: on Time, Late, Revealed, Begun, or a dot for none. */
export function history(letters) {
  const outcomes = { T: 'on-time', L: 'late', R: 'revealed', B: 'begun' };
  const days = [...letters].map((letter, index) => [day('2026-12-07') + index, outcomes[letter]]);
  return new Map(days.filter(([, outcome]) => outcome).map(([each, outcome]) => [each, result(outcome)]));
}

/** A store whose keys and texts are those of `entries`. */
export function storeOf(entries = {}) {
  return new Store(() => ({
    length: Object.keys(entries).length,
    key: (index) => Object.keys(entries)[index],
    getItem: (key) => entries[key] ?? null,
    setItem: (key, text) => Object.assign(entries, { [key]: text }),
    removeItem: (key) => Reflect.deleteProperty(entries, key),
  }));
}

/** A browser with one tab. Set its `time` to move its clock; each `load` is a load of the page. */
export function browserAt(time, entries = {}) {
  const surroundings = {
    localStore: storeOf(entries),
    tabStore: storeOf(),
    now: () => Date.parse(browser.time),
  };
  const browser = { time, entries, load: (name = '') => new DailySession(name, surroundings) };
  return browser;
}

/** The counts of a grid's game. */
export function tally(seconds, more = {}) {
  return { elapsedMs: seconds * 1000, hintLevel: 'none', stepsShown: 0, mistakes: 0, ...more };
}

export function codeOf(word, clue, level = 1) {
  return writeDayCode({ puzzle: generate({ word, seed: 'code' }), clue, difficulty: 'easy', level });
}

/** Stores a board as the grid would, with the solution's letters in the empty cells that `moves` numbers. */
export function storeBoard(browser, puzzle, moves) {
  const { persist, ...attributes } = gridAttributes('', puzzle);
  const request = readRequest({ ...attributes, size: null, locale: null });
  const givens = request.givens ?? runToEnd(getPuzzle(request));
  const { cells, symbols } = solve(givens);
  const empty = [...cells.keys()].filter((cell) => cells[cell] !== givens.cells[cell]);
  const game = moves.reduce(
    (before, index) => write(before, { cell: empty[index], character: symbols[cells[empty[index]]] }).game,
    startGame(givens),
  );
  browser.entries[`music-grid:${persist}:${saveName(request)}`] = writeSave(game);
  return game;
}
