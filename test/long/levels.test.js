import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BUILT_IN_WORDS } from '../../src/daily/built-in-words.js';
import { findRudeWord } from '../../src/engine/generate/rude-words.js';
import { generate, recipeOf, solve } from '../../src/engine/index.js';
import { commonWords } from '../support/common-words.js';
import { brokenLevelPromises, LEVELS } from '../support/level-puzzles.js';
import { hardestWord } from '../support/word-puzzles.js';

/** A tenth of the default limit, to show a margin for the seeds that are not tried. */
const workLimit = 50_000_000;

function assertKeepsPromises(options) {
  const puzzle = generate({ ...options, workLimit });
  assert.deepEqual(brokenLevelPromises(puzzle, options), [], JSON.stringify(options));
  assert.equal(findRudeWord(solve(puzzle), options.word), undefined, JSON.stringify(options));
}

const words = commonWords(5000).filter((word) => new Set(word).size >= 3);

for (const level of LEVELS) {
  // Each word gets one level, so the seven tests together deal every word.
  test(`every seventh of the 5,000 commonest English words, at level ${level}`, () => {
    words.forEach((word, seed) => {
      if (seed % 7 === level - 1) assertKeepsPromises({ word, level, seed });
    });
  });
}

test('the 5,000 commonest English words, each as a plain tag deals it', () => {
  for (const word of words) assertKeepsPromises({ word });
});

test("the built-in daily's year, at the default levels", () => {
  BUILT_IN_WORDS.trim()
    .split(/\n+/)
    .forEach((line, day) => {
      const seed = new Date(Date.UTC(2027, 0, 4 + day)).toISOString().slice(0, 10);
      assertKeepsPromises({ word: line.split(': ')[0], level: (day % 7) + 1, seed });
    });
});

for (let count = 3; count <= 13; count++) {
  test(`a starter for the hardest word of ${count} different letters, at every size`, () => {
    for (let size = 4; size <= 13; size++) {
      const word = hardestWord(count, { size });
      assert.ok(word || size !== 9);
      if (word) assertKeepsPromises({ word, size, difficulty: 'starter' });
    }
  });
}

for (let count = 3; count <= 13; count++) {
  test(`the edge of the table for ${count} different letters: at each size, the hardest word that has each level`, () => {
    for (let size = 6; size <= 13; size++) {
      for (const level of LEVELS) {
        const word = [...Array(24).keys()]
          .map((shorter) => hardestWord(count, { size, level }, 24 - shorter))
          .find((word) => word && recipeOf({ word, size, level }).level === level);
        if (word) assertKeepsPromises({ word, size, level });
      }
    }
  });
}

test('words whose letters spell many rude ones, on the smallest and the largest boards', () => {
  for (const word of [
    'Cocoon',
    'Sexes',
    'Sips',
    'Flag',
    'Chuckful',
    'Cuckoo',
    'Stiffnecked',
    'Pigs',
    'King',
    'Boa',
    'جرف',
  ]) {
    for (const size of [undefined, new Set(word.toUpperCase()).size === 3 ? 10 : 13]) {
      for (const level of [1, 7]) assertKeepsPromises({ word, size, level });
    }
  }
});
