import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { BUILT_IN, puzzleFor } from '../../src/daily/schedule.js';
import { readSettings } from '../../src/daily/settings.js';
import { readWord } from '../../src/daily/word-list.js';
import { day, result } from './support.js';

test('the built-in list has over a year of different words, each fit for every grade', () => {
  assert.ok(new Set(BUILT_IN.map(({ word }) => word)).size >= 366);
  assert.equal(new Set(BUILT_IN.map(({ clue }) => clue)).size, BUILT_IN.length);
  for (const { word, clue } of BUILT_IN) {
    assert.equal(readWord(word), word);
    assert.ok(new Set(word.replaceAll(' ', '')).size >= 5, word);
    assert.match(clue, /^[ -~]{10,60}$/, word);
    const givenAway = word.split(' ').filter((part) => part.length > 2 && clue.toUpperCase().includes(part));
    assert.deepEqual(givenAway, [], clue);
  }
});

test('no built-in word has been added, removed or moved', () => {
  const hash = createHash('sha256').update(BUILT_IN.map(({ word }) => word).join());
  assert.equal(hash.digest('hex').slice(0, 16), '663fa0137f5c2b22');
});

test('the week climbs from an easy Monday to an expert Sunday, whatever the start', () => {
  const week = (settings) =>
    Array.from({ length: 7 }, (_, index) => puzzleFor(settings, day('2026-12-07') + index));
  for (const start of [undefined, '2026-12-03']) {
    const puzzles = week(readSettings('', { start }));
    const grades = puzzles.map(({ difficulty }) => difficulty);
    assert.deepEqual(grades, ['easy', 'easy', 'medium', 'medium', 'hard', 'hard', 'expert']);
    assert.deepEqual([puzzles[0].word, puzzles[0].number], ['CHORD', start ? 5 : 8]);
  }
  assert.notEqual(week(readSettings('Cat: x', {}))[6].difficulty, 'expert');
});

test('a day that was begun keeps its word and clue when the list is edited', () => {
  const shown = (words, begun) => {
    const { word, clue } = puzzleFor(readSettings(words, {}), day('2026-11-30'), result('begun', begun));
    return `${word}: ${clue}`;
  };
  assert.equal(shown('Tango: New', { word: 'POLKA', clue: 'Old' }), 'POLKA: Old');
  assert.equal(shown('Polka: Mended', { word: 'POLKA', clue: 'Old' }), 'POLKA: Mended');
  assert.equal(shown('Tango: New\nPolka: Moved', { word: 'POLKA' }), 'POLKA: Moved');
  assert.equal(shown('Tango: New', { word: 'VIOLIN' }), 'VIOLIN: Four strings under the chin');
  assert.equal(shown('Tango: New', { word: 'MOM' }), 'TANGO: New');
});
