import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { formatWait } from '../../src/daily/format-dates.js';
import { nextDayToPlay } from '../../src/daily/next-day.js';
import { readResult, writeResult } from '../../src/formats/daily-result.js';
import { ResultStore } from '../../src/daily/result-store.js';
import { describeFinish, shareText } from '../../src/daily/share-text.js';
import { summarize, usualSeconds } from '../../src/daily/stats.js';
import { ENGLISH, wordingFor } from '../../src/daily/wording.js';
import { formatTime } from '../../src/element/wording/time.js';
import { Store } from '../../src/session/store.js';
import { day, history, result, storeOf } from './support.js';

const MONDAY = day('2026-12-07');
const KEY = 'music-grid-daily::2026-12-07';

const fixture = (name) => JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url)));

test('results of version 1 open whole, and lose nothing when they are written again', () => {
  for (const { name, date, key, text, result } of fixture('daily-results')) {
    assert.deepEqual(new ResultStore(name, storeOf({ [key]: text })).get(day(date)), result);
    assert.deepEqual(readResult(writeResult(result)), result);
  }
});

test('results of version 2 open whole, and are written as they were', () => {
  for (const { text, result } of fixture('daily-results-2')) {
    assert.deepEqual(readResult(text), result);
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
    '[2,1,0,1,0,0,0,"A","",8,"",0]',
    '[2,1,0,1,0,0,0,"A","",1,5,0]',
  ]) {
    const entries = { [KEY]: text };
    const store = new ResultStore('', storeOf(entries));
    store.set(MONDAY + 1, result('on-time'));
    assert.deepEqual([...store.all().keys()], [MONDAY + 1], text);
    store.set(MONDAY, result('late'));
    assert.equal(entries[KEY], writeResult(result('late')));
  }
});

test('an entry of a later version is left as it is', () => {
  const entries = { [KEY]: '[3,"new"]' };
  const store = new ResultStore('', storeOf(entries));
  store.set(MONDAY, result('on-time'));
  assert.equal(entries[KEY], '[3,"new"]');
  assert.ok(store.isUnsaved(MONDAY));
});

test('two tabs share their days, and names keep dailies apart', () => {
  const entries = {};
  const [first, second, other] = ['a', 'a', 'a:b'].map((name) => new ResultStore(name, storeOf(entries)));
  second.set(MONDAY, result('revealed'));
  first.set(MONDAY + 1, result('on-time'));
  other.set(MONDAY + 2, result('late'));
  assert.deepEqual(second.all(), history('RT'));
  assert.deepEqual(other.all(), history('..L'));
});

test('without a store, results last as long as the page', () => {
  const store = new ResultStore('', new Store(() => assert.fail('blocked')));
  store.set(MONDAY, result('on-time'));
  assert.deepEqual(store.all(), history('T'));
  assert.ok(store.isUnsaved(MONDAY));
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

test('each level has its times, and they count under its grade too', () => {
  const results = history('T').set(MONDAY + 1, result('on-time', { seconds: 40, level: 2 }));
  const { times, levelTimes } = summarize(results, MONDAY);
  assert.deepEqual(levelTimes[2], { solved: 1, bestMs: 40_000, averageMs: 40_000 });
  assert.equal(levelTimes[1].solved, 0);
  assert.deepEqual(times.easy, { solved: 2, bestMs: 40_000, averageMs: 70_000 });
});

test('the usual time is the median of the other solved days at that level', () => {
  const days = [
    ['on-time', 3, 50],
    ['late', 3, 100],
    ['on-time', 3, 900],
    ['on-time', 3, 120],
    ['revealed', 3, 1],
    ['on-time', 4, 5],
  ];
  const results = new Map(
    days.map(([outcome, level, seconds], index) => [index, result(outcome, { level, seconds })]),
  );
  assert.deepEqual(
    [0, 4, 5].map((each) => usualSeconds(results, each)),
    [120, 110, undefined],
  );
});

test('the finish says Bravo only after no help', () => {
  for (const [help, title] of [
    [{ mistakes: 5 }, 'Bravo!'],
    [{ stepsShown: 1 }, 'Solved, with a little help'],
    [{ hintLevel: 'count' }, 'Solved, with a little help'],
    [{ stepsShown: 41 }, 'Solved, with help'],
    [{ hintLevel: 'letters' }, 'Solved, with help'],
    [{ outcome: 'revealed' }, 'The answer'],
  ]) {
    assert.equal(describeFinish(result('on-time', help), ENGLISH), title);
  }
});

test('the finish offers today, then the next unplayed day, then an earlier one, then one left open', () => {
  for (const [letters, finished, offered] of [
    ['L..B', 0, 3],
    ['.LB.T', 1, 3],
    ['..TBT', 4, 1],
    ['TBTRT', 4, 1],
    ['TLRT', 3, undefined],
  ]) {
    const next = nextDayToPlay(history(letters), MONDAY + finished, MONDAY, MONDAY + letters.length - 1);
    assert.equal(next && next - MONDAY, offered, letters);
  }
});

test('the shared lines tell how it went, and nothing of the puzzle', () => {
  const sharing = {
    heading: 'Music Grid',
    day: MONDAY + 4,
    number: 5,
    results: history('TL.TT'),
    streak: 2,
    url: 'https://example.org/',
  };
  const lines = (own, more) => shareText({ ...sharing, result: own, ...more }, ENGLISH).split('\n');
  assert.deepEqual(lines(result('on-time', { difficulty: 'hard', hintLevel: 'count', stepsShown: 2 })), [
    '🎵 Music Grid No. 5 · Hard',
    '⏱️ 1:40 · Count hints · Step used 2×',
    '🟩🟡⬜🟩🟩 🔥 Streak: 2 days',
    'https://example.org/',
  ]);
  assert.equal(lines(result('late', { level: 4 }), { heading: 'Harbour' })[0], '🎵 Harbour No. 5 · Level 4');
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
  const locales = ['en-US', 'it', 'not a tag', ''].map((lang) => wordingFor(ENGLISH.say, lang).locale);
  assert.deepEqual(locales, ['en-US', 'en-GB', 'en-GB', 'en-GB']);
});
