import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findRudeWord } from '../../src/engine/generate/rude-words.js';
import { countSolutions, generate, grade, solve } from '../../src/engine/index.js';
import { DEFAULT_WORK_LIMIT } from '../../src/engine/work.js';
import { rudeWordsIn } from '../support/level-puzzles.js';
import { gradesOf, WORDS } from '../support/puzzles.js';

// Half the default limit, to show a margin for the seeds that are not tried.
const workLimit = DEFAULT_WORK_LIMIT / 2;

for (const symbols of WORDS) {
  const seeds = symbols.length > 10 ? 50 : 1000;
  for (const difficulty of gradesOf(symbols)) {
    test(`${symbols}, ${difficulty}: ${seeds} seeds`, () => {
      for (let seed = 0; seed < seeds; seed++) {
        const puzzle = generate({ symbols, difficulty, seed, workLimit });
        assert.deepEqual(
          [grade(puzzle), countSolutions(puzzle, { limit: 2 }), findRudeWord(solve(puzzle))],
          [difficulty, 1, undefined],
          `seed ${seed}`,
        );
      }
    });
  }
}

test('symbols that spell many rude words: 200 seeds each', () => {
  for (const symbols of ['MUSIC', 'SHIRT', 'FLAGS', 'CHUMFK', 'SPARKLE']) {
    for (let seed = 0; seed < 200; seed++) {
      assert.deepEqual(rudeWordsIn(solve(generate({ symbols, seed }))), [], `${symbols}, seed ${seed}`);
    }
  }
});

// Their puzzles are so scarce that the usual work limit is enough for some seeds only.
for (const [count, size, difficulty] of [
  [7, 4, 'hard'],
  [8, 4, 'expert'],
  [9, 5, 'hard'],
  [10, 5, 'expert'],
  [11, 6, 'hard'],
  [12, 5, 'easy'],
  [13, 7, 'hard'],
]) {
  test(`${count} symbols, ${difficulty}, on ${size}×${size}: 10 seeds`, () => {
    for (let seed = 0; seed < 10; seed++) {
      assert.equal(grade(generate({ symbols: WORDS[count - 5], size, difficulty, seed })), difficulty);
    }
  });
}
