import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generate, recipeOf } from '../../src/engine/index.js';
import { thrownBy } from '../support/puzzles.js';
import { commonWords } from '../support/common-words.js';
import { brokenPromises, spelledBy, WORD_GRADES } from '../support/word-puzzles.js';

const ALPHABET = 'ABCDEFGHIJKLM';

test('the 5,000 commonest English words, the grades in turn', () => {
  let refused = 0;
  commonWords(5000).forEach((word, seed) => {
    const options = { word, difficulty: WORD_GRADES[seed % WORD_GRADES.length], seed };
    if (new Set(word).size < 3) {
      assert.equal(thrownBy(() => generate(options)).code, 'word-letters');
      refused++;
      return;
    }
    const puzzle = generate(options);
    assert.deepEqual(
      [spelledBy(puzzle), brokenPromises(puzzle, options)],
      [word, []],
      JSON.stringify(options),
    );
  });
  assert.equal(refused, 25);
});

/** As long as the size allows, with its repeats heaped on as few letters as may be; undefined if none fits. */
function hardestWord(count, size) {
  const fits = (word) => !thrownBy(() => recipeOf({ word, size }));
  let word = ALPHABET.slice(0, count);
  if (!fits(word)) return undefined;
  for (const letter of ALPHABET.slice(0, count)) while (fits(word + letter)) word += letter;
  return word;
}

for (let count = 3; count <= 13; count++) {
  test(`the hardest word of ${count} different letters, at every size and grade`, () => {
    for (let size = 4; size <= 13; size++) {
      const word = hardestWord(count, size);
      assert.ok(word || size !== 9);
      for (const difficulty of word ? WORD_GRADES : []) {
        const options = { word, size, difficulty };
        assert.deepEqual(brokenPromises(generate(options), options), [], JSON.stringify(options));
      }
    }
  });
}
