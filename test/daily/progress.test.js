import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { writeDay } from '../../src/game/days.js';
import { MAX_PROGRESS_LENGTH } from '../../src/formats/saved-progress.js';
import { exportProgress, importProgress } from '../../src/daily/progress.js';
import { puzzleFor, toPlayedPuzzle } from '../../src/daily/schedule.js';
import { readSettings } from '../../src/daily/settings.js';
import { ENGLISH } from '../../src/daily/wording.js';
import { seededRandom } from '../../src/engine/random.js';
import { undo } from '../../src/game/history.js';
import { browserAt, codeOf, day, history, result, storeBoard } from './support.js';

const MONDAY = day('2026-12-07');
const settingsOf = (words, more) => readSettings(words, { start: '2026-12-07', timeZone: 'UTC', ...more });
const SETTINGS = settingsOf('Violin: Four strings');

function deviceWith(results = [], name = '') {
  const browser = browserAt('2026-12-20T12:00Z');
  const session = browser.load(name);
  for (const [each, own] of results) session.results.set(each, own);
  return {
    browser,
    session,
    export: (settings = SETTINGS) => exportProgress(session, settings),
    import: (text, settings = SETTINGS) => importProgress(session, settings, text, ENGLISH),
  };
}

/** A device on which Monday is under way, with letters in these of its empty cells. */
function deviceWithBoard(moves, settings = SETTINGS) {
  const puzzle = puzzleFor(settings, MONDAY);
  const device = deviceWith([[MONDAY, result('begun', toPlayedPuzzle(puzzle))]]);
  const game = storeBoard(device.browser, puzzle, moves);
  return { ...device, game, board: () => device.session.boards.get(puzzle) };
}

function boardsBack(game) {
  return [game.board.cells.join(), ...(game.past.length > 0 ? boardsBack(undo(game)) : [])];
}

test('progress of version 1 opens whole', () => {
  const examples = JSON.parse(readFileSync(new URL('../fixtures/daily-progress.json', import.meta.url)));
  for (const { name, start, text, days } of examples) {
    const settings = settingsOf('Another: List', { start });
    const device = deviceWith([], name);
    device.import(text, settings);
    const found = [...device.session.results.all()].map(([each, own]) => {
      const puzzle = device.session.puzzleOf(settings, each);
      const { word, clue } = puzzle;
      return {
        date: writeDay(each),
        result: own,
        word,
        clue,
        moves: device.session.boards.get(puzzle)?.tally.moves ?? 0,
      };
    });
    assert.deepEqual(found, days);
    assert.equal(device.export(settings), text);
  }
});

test('of two results for a day the better stands, and of equals the one that is here', () => {
  const ranks = '.BRLT';
  for (const here of ranks) {
    for (const there of ranks) {
      const other = [...history(there)].map(([each, own]) => [each, { ...own, seconds: 7, word: 'POLKA' }]);
      const device = deviceWith(history(here));
      device.import(deviceWith(other).export());
      const expected = ranks.indexOf(there) > ranks.indexOf(here) ? new Map(other) : history(here);
      assert.deepEqual(device.session.results.all(), expected, here + there);
    }
  }
});

test('over any two records, importing loses no day and no field, and importing again changes nothing', () => {
  const random = seededRandom('progress');
  const pick = (items) => items[random(items.length)];
  const puzzles = [
    { word: 'PIANO', clue: 'It has 88 keys and opens no doors', level: 3 },
    { word: 'PIANO', clue: 'Another, with "quotes" + 🎹', difficulty: 'expert' },
    { word: 'كمان', clue: 'أربعة أوتار', level: 7 },
    { word: '', code: codeOf('Violin', 'Four strings'), level: 1 },
  ];
  const randomResult = () =>
    result(pick(['begun', 'revealed', 'late', 'on-time']), {
      seconds: random(100_000),
      stepsShown: random(50),
      mistakes: random(20),
      hintLevel: pick(['none', 'count', 'letters']),
      ...pick(puzzles),
    });
  // Some lie before the start, as they do once an author has moved it.
  const randomRecord = () =>
    new Map(Array.from({ length: random(30) }, () => [MONDAY - 5 + random(40), randomResult()]));
  for (let round = 0; round < 40; round++) {
    const [first, second] = [randomRecord(), randomRecord()];
    const text = deviceWith(first).export();
    const [empty, used] = [deviceWith(), deviceWith(second)];
    empty.import(text);
    assert.deepEqual(empty.session.results.all(), first);
    used.import(text);
    assert.equal(used.session.results.all().size, new Map([...first, ...second]).size);
    const stored = { ...used.browser.entries };
    assert.deepEqual(used.import(text), []);
    assert.deepEqual(used.browser.entries, stored);
  }
});

test('a board under way travels with its puzzle, to a page whose list has changed', () => {
  for (const settings of [
    SETTINGS,
    settingsOf('Tango: x', { levels: '1' }),
    settingsOf(`2026-12-07 ${codeOf('Polka', 'y')}`),
  ]) {
    const there = deviceWithBoard([0, 1, 2], settings);
    const here = deviceWith();
    const edited = settingsOf('Waltz: z', { levels: '4' });
    here.import(there.export(settings), edited);
    assert.deepEqual(
      here.session.boards.get(here.session.puzzleOf(edited, MONDAY)).squares,
      there.game.squares,
    );
  }
});

test('of two boards under way the one here stays, with the other behind undo, once', () => {
  for (const settings of [SETTINGS, settingsOf('Tango: x')]) {
    const [here, there] = [deviceWithBoard([0, 1]), deviceWithBoard([2, 3, 4], settings)];
    const text = there.export(settings);
    assert.deepEqual(here.import(text), [MONDAY]);
    assert.deepEqual(boardsBack(here.board()), [...boardsBack(here.game), there.game.board.cells.join()]);
    const stored = { ...here.browser.entries };
    assert.deepEqual([here.import(text), here.import(here.export())], [[], []]);
    assert.deepEqual(here.browser.entries, stored);
  }
});

test('a day begun on its date on the other device can still be solved on time', () => {
  const here = deviceWith([[MONDAY, result('begun', { begunLate: true })]]);
  here.import(deviceWith(history('B')).export());
  assert.deepEqual(here.session.results.all(), history('B'));
});

test('text opens as a chat or a mail program hands it back', () => {
  const text = deviceWith(history('TTLRB.TTTTTTTT')).export();
  for (const pasted of [
    `\ufeff${text}\r\n`,
    `Here is my streak, from MusicGrid: "${text}". See you, Sam`,
    text.replace(/.{1,30}/g, '> $&\n'),
    text.replace(/.{7}/g, '$&\u200b'),
  ]) {
    assert.equal(deviceWith().import(pasted).length, 13, pasted);
  }
});

test('text that cannot be used says why, and changes nothing', () => {
  const text = deviceWith(history('TTL')).export();
  const refusals = [
    ['', 'bad-progress', /not saved progress/],
    ['{"version":1}', 'bad-progress', /not saved progress/],
    [text.replace('MusicGrid1', 'MusicGrid2'), 'later-version', /newer version/],
    [deviceWith(history('T'), 'news').export(), 'other-name', /another name: "news"/],
    [
      deviceWith(history('T')).export(settingsOf('', { start: '2026-12-01' })),
      'other-start',
      /another start: 2026-12-01/,
    ],
    [text.padEnd(MAX_PROGRESS_LENGTH + 1), 'too-long', /1,000,000 characters/],
    ['MusicGrid1,'.repeat(90_000), 'bad-progress', /not saved progress/],
  ];
  for (let index = 0; index < text.length; index++) {
    refusals.push([text.slice(0, index), 'bad-progress', /missing/]);
    refusals.push([text.slice(0, index) + text.slice(index + 1), 'bad-progress', /missing/]);
  }
  const device = deviceWith();
  for (const [bad, code, message] of refusals)
    assert.throws(() => device.import(bad), { code, message }, bad.slice(0, 80));
  assert.deepEqual(device.browser.entries, {});
  assert.equal(device.import(text.padEnd(MAX_PROGRESS_LENGTH)).length, 3);
});

test('a year of play fits a message', (context) => {
  const random = seededRandom('year');
  const clue = 'It opens Rhapsody in Blue with a slide';
  const code = codeOf('Clarinet', clue);
  for (const [kind, limit, puzzleOn] of [
    ['built-in words', 4096, (each) => toPlayedPuzzle(puzzleFor(settingsOf('', { levels: '3' }), each))],
    ['own words', 30_000, () => ({ word: 'CLARINET', clue, level: 3 })],
    ['fixed days', 65_536, () => ({ word: '', code, level: 3 })],
  ]) {
    const year = Array.from({ length: 365 }, (_, index) => [
      MONDAY + index,
      result('on-time', {
        seconds: 60 + random(1200),
        stepsShown: random(10),
        mistakes: random(5),
        ...puzzleOn(MONDAY + index),
      }),
    ]);
    const { length } = deviceWith(year).export();
    context.diagnostic(`${kind}: ${length} characters`);
    assert.ok(length < limit, `${kind}: ${length}`);
  }
});
