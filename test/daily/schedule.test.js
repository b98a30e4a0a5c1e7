import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { previewList } from '../../src/daily/preview.js';
import { BUILT_IN, puzzleFor } from '../../src/daily/schedule.js';
import { readSettings } from '../../src/daily/settings.js';
import { readWord } from '../../src/daily/word-list.js';
import { codeOf, day, result } from './support.js';

test('the built-in list has over a year of different words, each fit for a puzzle', () => {
  assert.ok(new Set(BUILT_IN.map(({ word }) => word)).size >= 366);
  assert.equal(new Set(BUILT_IN.map(({ clue }) => clue)).size, BUILT_IN.length);
  for (const { word, clue } of BUILT_IN) {
    assert.equal(readWord(word), word);
    assert.ok(new Set(word.replaceAll(/[ -]/g, '')).size >= 5, word);
    assert.match(clue, /^[ -~]{10,60}$/, word);
    const givenAway = word
      .split(/[ -]/)
      .filter((part) => part.length > 2 && clue.toUpperCase().includes(part));
    assert.deepEqual(givenAway, [], clue);
  }
});

test('no built-in word has been added, removed or moved', () => {
  const hash = createHash('sha256').update(BUILT_IN.map(({ word }) => word.replaceAll('-', ' ')).join());
  assert.equal(hash.digest('hex').slice(0, 16), '663fa0137f5c2b22');
});

test('the week climbs from level 1 on Monday to level 7 on Sunday, whatever the start', () => {
  const week = (settings) =>
    Array.from({ length: 7 }, (_, index) => puzzleFor(settings, day('2026-12-07') + index));
  for (const start of [undefined, '2026-12-03']) {
    const puzzles = week(readSettings('', { start }));
    assert.equal(puzzles.map(({ level }) => level).join(''), '1234567');
    assert.deepEqual([puzzles[0].word, puzzles[0].number], ['CHORD', start ? 5 : 8]);
  }
  assert.notEqual(week(readSettings('Cat: x', {}))[6].difficulty, 'expert');
});

test('levels are seven from Monday or one for every day, and anything else plays 1 to 7', () => {
  const preview = (levels) => {
    const { days, errors } = previewList('Clarinet: x', { start: '2100-01-06', days: 7, levels });
    return [
      days.map(({ level }) => level).join(''),
      ...errors.map(({ attribute, code }) => `${attribute} ${code}`),
    ];
  };
  for (const levels of ['1 1 2 2 3 3 4', ' 1, 1,2;2\n3\u00a03 ４ ', [1, 1, 2, 2, 3, 3, 4]]) {
    assert.deepEqual(preview(levels), ['2233411']);
  }
  for (const levels of ['5', 5]) assert.deepEqual(preview(levels), ['5555555']);
  for (const levels of [undefined, null, ' ']) assert.deepEqual(preview(levels), ['3456712']);
  for (const levels of ['0', '8', '1 2', '1 2 3 4 5 6 7 7', 'easy', '1.5', '1234567', ',']) {
    assert.deepEqual(preview(levels), ['3456712', 'levels bad-levels'], levels);
  }
});

test('each built-in word has the level of its day in a week from 1 to 7', () => {
  const settings = readSettings('', {});
  const others = BUILT_IN.map((_, index) => puzzleFor(settings, settings.start + index)).filter(
    ({ level, number }) => level !== ((number - 1) % 7) + 1,
  );
  assert.deepEqual(
    others.map(({ word, level }) => `${word} ${level}`),
    [],
  );
});

test('a fixed day has its own level in any language, and after the last one the built-in list plays', () => {
  const words = `2100-01-04 ${codeOf('Violin', 'Four strings', 2)}`;
  const { days, errors } = previewList(words, { start: '2100-01-04', levels: '5', locale: 'tr', days: 2 });
  assert.deepEqual(errors, []);
  assert.deepEqual(
    days.map(({ word, level, line }) => [word, level, line]),
    [
      ['VIOLIN', 2, 1],
      ['VIOLIN', 5, null],
    ],
  );
});

test('a day that was begun keeps its word and clue when the list is edited', () => {
  const shown = (words, begun) => {
    const { word, clue } = puzzleFor(readSettings(words, {}), day('2026-11-30'), result('begun', begun));
    return `${word}: ${clue}`;
  };
  assert.equal(shown('Tango: New', { word: 'POLKA', clue: 'Old' }), 'POLKA: Old');
  assert.equal(shown('Polka: Mended', { word: 'POLKA', clue: 'Old' }), 'POLKA: Old');
  assert.equal(shown('Tango: New\nPolka: Moved', { word: 'POLKA' }), 'POLKA: Moved');
  assert.equal(shown('Tango: New', { word: 'VIOLIN' }), 'VIOLIN: Four strings under the chin');
  assert.equal(shown('Tango: New', { word: 'MOM' }), 'TANGO: New');
});

test('a word keeps its apostrophes and hyphens, also on a day that was stored without them', () => {
  const settings = readSettings('Don’t: Do not\nHi-hat: Cymbals', {});
  const words = (played) =>
    [0, 1].map((index) => puzzleFor(settings, settings.start + index, played?.[index]).word);
  assert.deepEqual(words(), ["DON'T", 'HI-HAT']);
  assert.deepEqual(words(['DONT', 'HI HAT'].map((word) => result('begun', { word, level: 1 }))), [
    "DON'T",
    'HI-HAT',
  ]);
  assert.equal(puzzleFor(settings, settings.start, result('late', { word: "HE'S", level: 1 })).word, "HE'S");
});
