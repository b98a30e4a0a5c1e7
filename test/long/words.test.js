import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generate } from '../../src/engine/index.js';
import { thrownBy } from '../support/puzzles.js';
import { commonWords } from '../support/common-words.js';
import { brokenPromises, hardestWord, spelledBy, WORD_GRADES } from '../support/word-puzzles.js';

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

for (let count = 3; count <= 13; count++) {
  test(`the hardest word of ${count} different letters, at every size and grade`, () => {
    for (let size = 4; size <= 13; size++) {
      const word = hardestWord(count, { size });
      assert.ok(word || size !== 9);
      for (const difficulty of word ? WORD_GRADES : []) {
        const options = { word, size, difficulty };
        assert.deepEqual(brokenPromises(generate(options), options), [], JSON.stringify(options));
      }
    }
  });
}
