import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { formatTime, formatWait } from '../../src/daily/formats.js';
import { writeResult } from '../../src/daily/result-format.js';
import { ResultStore } from '../../src/daily/result-store.js';
import { shareText } from '../../src/daily/share-text.js';
import { summarize } from '../../src/daily/stats.js';
import { ENGLISH, voiceOf } from '../../src/daily/voice.js';
import { day, history, result } from './support.js';

const MONDAY = day('2026-12-07');
const KEY = 'music-grid-daily::2026-12-07';

/** As `localStorage`: its entries are its own keys. */
function storageWith(entries = {}) {
  const methods = {
    getItem: (key) => storage[key] ?? null,
    setItem: (key, text) => Object.assign(storage, { [key]: text }),
  };
  const storage = Object.assign(Object.create(methods), entries);
  return storage;
}

test('results of version 1 open whole, and are written as they were', () => {
  const examples = JSON.parse(readFileSync(new URL('../fixtures/daily-results.json', import.meta.url)));
  for (const { name, date, key, text, result } of examples) {
    assert.deepEqual(new ResultStore(name, () => storageWith({ [key]: text })).get(day(date)), result);
    assert.equal(writeResult(result), text);
  }
});

test("damage to one day's entry costs no other, and the day can be played again", () => {
  for (const text of [
    '',
    '[1,1,0',
    'null',
    '{}',
    '[1,9,0,1,0,0,0,"A"]',
    '[1,1,0,-1,0,0,0,"A"]',
    '[1,1,0,1,0,0,0]',
  ]) {
    const storage = storageWith({ [KEY]: text });
    const store = new ResultStore('', () => storage);
    store.record(MONDAY + 1, result('on-time'));
    assert.deepEqual([...store.all().keys()], [MONDAY + 1], text);
    store.record(MONDAY, result('late'));
    assert.equal(storage[KEY], writeResult(result('late')));
  }
});

test('an entry of a later version is left as it is', () => {
  const storage = storageWith({ [KEY]: '[2,"new"]' });
  new ResultStore('', () => storage).record(MONDAY, result('on-time'));
  assert.equal(storage[KEY], '[2,"new"]');
});

test("two tabs share their days, a day's first finish stands, and names keep dailies apart", () => {
  const storage = storageWith();
  const [first, second, other] = ['a', 'a', 'a:b'].map((name) => new ResultStore(name, () => storage));
  first.record(MONDAY, result('begun'));
  second.record(MONDAY, result('revealed'));
  first.record(MONDAY, result('on-time'));
  first.record(MONDAY + 1, result('on-time'));
  second.record(MONDAY + 1, result('begun'));
  other.record(MONDAY + 2, result('late'));
  assert.deepEqual(second.all(), history('RT'));
  assert.deepEqual(other.all(), history('..L'));
});

test('without a store, results last as long as the page', () => {
  const store = new ResultStore('', () => assert.fail('blocked'));
  store.record(MONDAY, result('on-time'));
  assert.deepEqual(store.all(), history('T'));
});

test('only days solved on time feed the streak', () => {
  for (const [letters, today, expected] of [
    ['', 0, [0, 0, 0, 0]],
    ['TTT', 2, [3, 3, 3, 3]],
    ['TTTB', 3, [4, 3, 3, 3]],
    ['TTTR', 3, [4, 3, 0, 3]],
    ['TTT', 4, [3, 3, 0, 3]],
    ['TTLT', 3, [4, 4, 1, 2]],
    // The clock was set back; and once far forward.
    ['TTTT', 1, [4, 4, 4, 4]],
    ['TT......T', 1, [3, 3, 2, 2]],
  ]) {
    const { played, solved, streak, bestStreak } = summarize(history(letters), MONDAY + today);
    assert.deepEqual([played, solved, streak, bestStreak], expected, `${letters} on day ${today}`);
  }
});

test('each grade has the times of its solved puzzles', () => {
  const results = history('TR').set(MONDAY + 2, result('late', { seconds: 51 }));
  const { easy, expert } = summarize(results, MONDAY).times;
  assert.deepEqual(easy, { solved: 2, bestMs: 51_000, averageMs: 75_500 });
  assert.deepEqual(expert, { solved: 0, bestMs: null, averageMs: null });
});

test('the shared lines tell how it went, and nothing of the puzzle', () => {
  const sharing = {
    day: MONDAY + 4,
    number: 5,
    results: history('TL.TT'),
    streak: 2,
    url: 'https://example.org/',
  };
  const lines = (own, more) => shareText({ ...sharing, result: own, ...more }, ENGLISH).split('\n');
  assert.deepEqual(lines(result('on-time', { difficulty: 'hard', hintLevel: 'count', stepsShown: 2 })), [
    '🎵 Music Grid No. 5 · Hard',
    '⏱️ 1:40 · Count hints · Steps: 2',
    '🟩🟡⬜🟩🟩 🔥 Streak: 2 days',
    'https://example.org/',
  ]);
  assert.deepEqual(lines(result('revealed'), { results: history('TTTTR'), url: '' }).slice(1), [
    '👀 Solution shown',
    '🟩🟩🟩🟩⬜',
  ]);
});

test("durations are written in the language, and dates follow the page's region", () => {
  assert.deepEqual([0, 67, 3600, 3725].map(formatTime), ['0:00', '1:07', '1:00:00', '1:02:05']);
  assert.deepEqual(
    [1, 60, 312].map((minutes) => formatWait('en', minutes)),
    ['1 minute', '1 hour', '5 hours, 12 minutes'],
  );
  const locales = ['en-US', 'it', 'not a tag', ''].map((lang) => voiceOf(ENGLISH.say, lang).locale);
  assert.deepEqual(locales, ['en-US', 'en-GB', 'en-GB', 'en-GB']);
});
