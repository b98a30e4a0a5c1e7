import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { writeDay } from '../../src/game/days.js';
import { gridAttributes } from '../../src/daily/saved-boards.js';
import { readSettings } from '../../src/daily/settings.js';
import { exportProgress, importProgress } from '../../src/daily/progress.js';
import { ENGLISH } from '../../src/daily/wording.js';
import { formatPuzzle, formatRings } from '../../src/engine/index.js';
import { browserAt, codeOf, day, tally } from './support.js';

const LIST = 'Violin: Four strings\nEncore: More!';
const settingsOf = (words = LIST, more = {}) =>
  readSettings(words, { start: '2026-12-07', timeZone: 'Europe/Berlin', ...more });
const SETTINGS = settingsOf();
const SOLVED = '[1,1,0,90,0,0,0,"VIOLIN"]';

const dateOnShow = (session, date = null) => writeDay(session.show(SETTINGS, date).day);

/** A page that is showing today's puzzle, in which the player has made a move. */
function begin(browser, settings = SETTINGS) {
  const session = browser.load();
  session.show(settings, null);
  session.begin();
  session.show(settings, null);
  return session;
}

test('a day begun on its date is solved on time until 04:00 of the next, also when the clocks change', () => {
  for (const [begun, solved, outcome] of [
    ['2026-12-08T23:58+01:00', '2026-12-09T00:01+01:00', 'on-time'],
    ['2026-12-08T08:00+01:00', '2026-12-09T03:59+01:00', 'on-time'],
    ['2026-12-08T23:58+01:00', '2026-12-09T04:00+01:00', 'late'],
    ['2026-12-08T23:58+01:00', '2026-12-10T00:01+01:00', 'late'],
    ['2027-03-27T23:58+01:00', '2027-03-28T04:00+02:00', 'late'],
    ['2027-10-30T23:58+02:00', '2027-10-31T03:59+01:00', 'on-time'],
  ]) {
    const browser = browserAt(begun);
    begin(browser);
    browser.time = solved;
    const reloaded = browser.load();
    assert.equal(dateOnShow(reloaded), begun.slice(0, 10));
    reloaded.solve(tally(60));
    assert.equal(reloaded.results.get(day(begun.slice(0, 10))).outcome, outcome, solved);
  }
});

test('yesterday is late if it was begun after midnight', () => {
  const session = browserAt('2026-12-09T00:10+01:00').load();
  session.show(SETTINGS, '2026-12-08');
  session.begin();
  session.solve(tally(60));
  assert.equal(session.results.get(day('2026-12-08')).outcome, 'late');
});

test('the streak stands for as long as yesterday can still be solved on time', () => {
  const browser = browserAt('2026-12-08T23:58+01:00', { 'music-grid-daily::2026-12-07': SOLVED });
  const session = begin(browser);
  const streakAt = (time) => Object.assign(browser, { time }) && session.stats(SETTINGS).streak;
  assert.deepEqual(['2026-12-09T04:00+01:00', '2026-12-09T00:01+01:00'].map(streakAt), [0, 1]);
  session.solve(tally(60));
  assert.equal(session.stats(SETTINGS).streak, 2);
});

test('after three nights only a puzzle under way is still on show, be it the day’s own or one from the calendar', () => {
  const plays = {
    untouched: () => {},
    begun: (session) => session.begin(),
    solved: (session) => session.solve(tally(60)),
    revealed: (session) => session.reveal(tally(60)),
  };
  for (const picked of ['2026-12-10', '2026-12-08']) {
    for (const [state, play] of Object.entries(plays)) {
      const browser = browserAt('2026-12-10T12:00Z');
      const session = browser.load();
      session.show(SETTINGS, null);
      const date = session.pick(SETTINGS, day(picked));
      session.show(SETTINGS, date);
      play(session);
      browser.time = '2026-12-10T20:00Z';
      assert.equal(dateOnShow(session, date), picked, state);

      browser.time = '2026-12-13T12:00Z';
      const expected = state === 'begun' ? [picked, date] : ['2026-12-13', null];
      assert.deepEqual([dateOnShow(session, date), session.shownDay.date], expected, `${picked} ${state}`);
      assert.equal(dateOnShow(browser.load()), expected[0], `${picked} ${state}, reloaded`);
    }
  }
});

test('a finish just before or after midnight stays on show to be read', () => {
  for (const [solved, stillThere, gone] of [
    ['2026-12-08T23:59:59+01:00', '2026-12-09T00:01+01:00', '2026-12-09T00:03+01:00'],
    ['2026-12-09T00:01+01:00', '2026-12-09T00:30+01:00', '2026-12-10T00:00+01:00'],
  ]) {
    const browser = browserAt('2026-12-08T23:50+01:00');
    const session = begin(browser);
    browser.time = solved;
    session.solve(tally(60));
    browser.time = stillThere;
    assert.equal(dateOnShow(session), '2026-12-08');
    browser.time = gone;
    assert.equal(dateOnShow(session), gone.slice(0, 10));
  }
});

test('a date of the page’s own stays until the page takes it away, and Today leaves a day under way', () => {
  const browser = browserAt('2026-12-10T12:00Z');
  const session = browser.load();
  session.show(SETTINGS, '2026-12-08');
  session.begin();
  assert.equal(dateOnShow(session), '2026-12-10');
  session.show(SETTINGS, '2026-12-07');
  browser.time = '2026-12-13T12:00Z';
  assert.equal(dateOnShow(session, '2026-12-07'), '2026-12-07');

  session.show(SETTINGS, session.pick(SETTINGS, day('2026-12-08')));
  assert.equal(dateOnShow(session, session.pick(SETTINGS, day('2026-12-13'))), '2026-12-13');
  assert.equal(dateOnShow(browser.load()), '2026-12-13');
});

test('a clock set back loses neither the game under way nor the streak', () => {
  const browser = browserAt('2026-12-09T12:00Z', {
    'music-grid-daily::2026-12-07': SOLVED,
    'music-grid-daily::2026-12-08': SOLVED,
  });
  const session = begin(browser);
  browser.time = '2026-12-07T12:00Z';
  assert.equal(session.show(SETTINGS, null).puzzle.date, '2026-12-09');
  const { played, solved, streak, bestStreak } = browser.load().stats(SETTINGS);
  assert.deepEqual([played, solved, streak, bestStreak], [3, 2, 2, 2]);
  browser.time = '2026-12-09T13:00Z';
  begin(browser).solve(tally(60));
  assert.equal(session.stats(SETTINGS).streak, 3);
});

test('a day’s first finish stands, whichever tab plays on', () => {
  const browser = browserAt('2026-12-07T12:00Z');
  const [first, second] = [begin(browser), begin(browser)];
  second.reveal(tally(10, { mistakes: 2 }));
  first.begin();
  first.replaceCounts(tally(20), tally(0));
  first.solve(tally(30));
  const { outcome, seconds, mistakes } = first.results.get(day('2026-12-07'));
  assert.deepEqual([outcome, seconds, mistakes], ['revealed', 10, 2]);
});

test('time and help count across a reset and a reload, and once only if the reset is undone', () => {
  const before = tally(100, { stepsShown: 3, hintLevel: 'letters', mistakes: 1 });
  const totalAfter = (play) => {
    const browser = browserAt('2026-12-07T12:00Z');
    begin(browser).replaceCounts(before, tally(0));
    const session = begin(browser);
    play(session);
    const { seconds, stepsShown, hintLevel, mistakes } = session.results.get(day('2026-12-07'));
    return [seconds, stepsShown, hintLevel, mistakes];
  };
  assert.deepEqual(
    totalAfter((session) => session.solve(tally(50))),
    [150, 3, 'letters', 1],
  );
  const undoAndSolve = (session) => {
    session.replaceCounts(tally(20, { stepsShown: 1 }), before);
    session.solve({ ...before, elapsedMs: 130_000 });
  };
  assert.deepEqual(totalAfter(undoAndSolve), [150, 4, 'letters', 1]);
});

test('looking, and an undo with nothing to undo, store nothing', () => {
  const browser = browserAt('2026-12-07T12:00Z');
  const session = browser.load();
  session.show(SETTINGS, null);
  session.stats(SETTINGS);
  session.replaceCounts(tally(0), tally(0));
  assert.deepEqual(browser.entries, {});
});

test('a begun or finished day keeps its puzzle and its clue, whatever the tag says later', () => {
  const tags = [
    settingsOf(),
    settingsOf(LIST, { levels: '2' }),
    settingsOf(LIST, { levels: '5' }),
    settingsOf('Violin: Another clue'),
    settingsOf('Tango: A dance', { levels: '3' }),
    settingsOf(''),
    settingsOf('Piano: My own clue'),
    settingsOf(`2026-12-07 ${codeOf('Violin', 'Fixed')}`),
    settingsOf(`2026-12-07 ${codeOf('Polka', 'Fixed too')}`, { levels: '7' }),
  ];
  const onShow = (browser, settings) => {
    const { puzzle } = browser.load().show(settings, null);
    return [gridAttributes('', puzzle), puzzle.word, puzzle.clue, puzzle.level];
  };
  for (const first of tags) {
    for (const finish of [false, true]) {
      const browser = browserAt('2026-12-07T12:00Z');
      const expected = onShow(browser, first);
      const session = begin(browser, first);
      if (finish) session.solve(tally(60));
      for (const later of tags) assert.deepEqual(onShow(browser, later), expected);
    }
  }
});

test('a finished result of version 1 keeps the clue that it had when its line leaves the list', () => {
  const browser = browserAt('2026-12-10T12:00Z', {
    'music-grid-daily::2026-12-08': '[1,1,0,90,0,0,0,"ENCORE"]',
  });
  const before = browser.load().results.get(day('2026-12-08'));
  browser.load().show(SETTINGS, null);
  const session = browser.load();
  assert.equal(session.show(settingsOf('Tango: A dance'), '2026-12-08').puzzle.clue, 'More!');
  assert.deepEqual(session.results.get(day('2026-12-08')), { ...before, clue: 'More!' });
});

test('a player from before levels keeps their streak and their board, even without its result', () => {
  const stored = JSON.parse(readFileSync(new URL('../fixtures/daily-released-store.json', import.meta.url)));
  const settings = readSettings('', { timeZone: 'UTC' });
  const { 'music-grid-daily::2026-12-09': result, ...withoutResult } = stored;
  assert.ok(result);
  for (const entries of [stored, withoutResult]) {
    const session = browserAt('2026-12-09T18:00Z', entries).load();
    const { puzzle } = session.show(settings, null);
    assert.deepEqual([puzzle.word, puzzle.difficulty, puzzle.level], ['OPERA', 'medium', undefined]);
    assert.equal(session.boards.get(puzzle).tally.moves, 3);
    assert.equal(session.stats(settings).streak, 2);
    assert.equal(session.stats(settings).times.easy.solved, 2);
    assert.equal(session.puzzleOf(settings, day('2026-12-06')).level, 7);
  }
});

const WITHOUT_LEVELS = JSON.parse(
  readFileSync(new URL('../fixtures/daily-without-levels.json', import.meta.url)),
);
const BARE = readSettings('', { timeZone: 'UTC' });

function assertOpensAsItWas(session, { date, word, label, givens, rings, value }) {
  const puzzle = session.puzzleOf(BARE, day(date));
  const game = session.boards.get(puzzle);
  assert.deepEqual(
    [
      puzzle.word,
      puzzle.level,
      puzzle.difficulty,
      formatPuzzle(game.givens),
      formatRings(game.givens),
      formatPuzzle(game.board),
    ],
    [word, undefined, label.toLowerCase(), givens, rings, value],
  );
}

test('each day that release 1 stored without a level opens on its own board, with no level', () => {
  const session = browserAt(WITHOUT_LEVELS.now, { ...WITHOUT_LEVELS.stored }).load();
  for (const stored of WITHOUT_LEVELS.days) assertOpensAsItWas(session, stored);
  assert.equal(session.puzzleOf(BARE, day('2026-12-04')).level, 5);
  assert.equal(exportProgress(session, BARE), WITHOUT_LEVELS.progress);
});

test('imported, such a day has its board if it was under way, and its result alone if it was finished', () => {
  const session = browserAt(WITHOUT_LEVELS.now).load();
  importProgress(session, BARE, WITHOUT_LEVELS.progress, ENGLISH);
  for (const stored of WITHOUT_LEVELS.days) {
    const { isBoardMissing, level, word } = session.puzzleOf(BARE, day(stored.date));
    if (stored.isFinished) assert.deepEqual([isBoardMissing, level, word], [true, undefined, stored.word]);
    else assertOpensAsItWas(session, stored);
  }
});

test('a begun day without a level whose board is gone is dealt anew, and its result takes that level', () => {
  const session = begin(
    browserAt('2026-12-09T12:00Z', { 'music-grid-daily::2026-12-09': '[1,0,1,0,0,0,0,"TANGO"]' }),
  );
  const { word, level } = session.results.get(day('2026-12-09'));
  assert.deepEqual([word, level, session.shownDay.puzzle.level], ['TANGO', 3, 3]);
});
