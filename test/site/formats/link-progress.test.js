import assert from 'node:assert/strict';
import { beforeEach, test } from 'node:test';
import { generate } from 'music-grid/engine';
import { loadProgress, openProgress, saveProgress } from '../../../demo/src/formats/link-progress.js';
import { fingerprint } from '../../../demo/src/formats/link/fingerprint.js';

const items = new Map();
globalThis.localStorage = {
  get length() {
    return items.size;
  },
  key: (index) => [...items.keys()][index],
  getItem: (key) => items.get(key) ?? null,
  setItem: (key, text) => items.set(key, text),
  removeItem: (key) => items.delete(key),
};
beforeEach(() => items.clear());

const [who, said, cat, drum] = ['who', 'said', 'cat', 'drum'].map((word) => ({
  puzzle: generate({ word, difficulty: 'starter' }),
  clue: '',
}));
const NAME = fingerprint([who, said]);
const found = (puzzles) => openProgress(puzzles).map(({ word }) => word);

test('progress outlasts words that are added, moved or taken away', () => {
  const [, progress] = openProgress([who, said]);
  saveProgress(said, { ...progress, word: 'SAID' });
  assert.deepEqual(found([said, cat, who]), ['SAID', undefined, undefined]);
  assert.equal(openProgress([cat, said])[1].saveName, progress.saveName);
});

test('progress of version 1 opens with its games, also in a list that has grown', () => {
  for (const puzzles of [
    [who, said],
    [who, said, cat, drum],
    [who, cat, said],
  ]) {
    items.clear();
    items.set(
      `music-grid-link:${NAME}`,
      '{"version":1,"current":1,"found":{"0":"WHO"},"positioned":[1],"round":2}',
    );
    const progress = openProgress(puzzles);
    assert.deepEqual(
      [who, said].map((each) => progress[puzzles.indexOf(each)]),
      [
        { saveName: `${NAME}-2`, word: 'WHO', isPositioned: false, shownAt: 0 },
        { saveName: `${NAME}-2`, word: undefined, isPositioned: true, shownAt: 1 },
      ],
    );
    assert.deepEqual(found([drum, said, who]), [undefined, undefined, 'WHO']);
  }
});

test('a first game that release 1 saved with no progress beside it is found', () => {
  items.set(`music-grid:${NAME}:HOW/…`, '{}');
  assert.equal(openProgress([who, said, cat])[0].saveName, NAME);
});

test('progress that a later version stored is left as it is', () => {
  const [key, later] = [`music-grid-link-puzzle:${fingerprint([who])}`, '{"version":3}'];
  items.set(key, later);
  assert.equal(saveProgress(who, openProgress([who])[0]), false);
  assert.deepEqual([items.get(key), loadProgress(who)], [later, undefined]);
});
