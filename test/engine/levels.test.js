import { describe, it } from 'node:test';
import { expect } from 'chai';
import { formatPuzzle, generate, generateAsync, recipeOf } from '../../src/engine/index.js';
import { commonWords } from '../support/common-words.js';
import { brokenLevelPromises, LEVELS } from '../support/level-puzzles.js';
import { thrownBy } from '../support/puzzles.js';

describe('a level', () => {
  for (const word of ['Snow', 'Planet', 'Ice cream', 'Harpsichord']) {
    it(`keeps its promises for ${word}, by a measure of the tests' own`, () => {
      for (const level of LEVELS) {
        const options = { word, level, seed: 2027 };
        expect(recipeOf(options).level).to.equal(level);
        expect(brokenLevelPromises(generate(options), options), `level ${level}`).to.eql([]);
      }
    });
  }

  it('wins over difficulty, and gives the same puzzle in slices', async () => {
    const options = { word: 'Violin', level: 4, seed: 1 };
    const sliced = await generateAsync({ ...options, difficulty: 'expert' });
    expect(formatPuzzle(sliced)).to.equal(formatPuzzle(generate(options)));
  });

  it('is the nearest that the word has', () => {
    expect(recipeOf({ word: 'Cat', level: 7 })).to.include({ level: 6, difficulty: 'hard' });
    expect(recipeOf({ word: 'Uncopyrighted', level: 7 })).to.include({ level: 3, size: 9 });
    expect(recipeOf({ word: 'Ice cream', level: 4, size: 6 })).to.include({ level: 1, size: 6 });
  });

  it('exists seven times over for 99% of the common words with 4 to 10 different letters', () => {
    const words = commonWords(5000).filter((word) => new Set(word).size >= 4 && new Set(word).size <= 10);
    const hasAll = (word) => LEVELS.every((level) => recipeOf({ word, level }).level === level);
    expect(words.filter(hasAll).length / words.length).to.be.at.least(0.99);
  });

  it('is an error that names the range for any other value, and for symbols', () => {
    const wrong = [0, 8, 2.5, NaN, 'hard', ''].map((level) => ({ word: 'Violin', level }));
    for (const options of [...wrong, { symbols: 'MUSIC', level: 3 }]) {
      const error = thrownBy(() => generate(options));
      expect(error).to.include({ code: 'bad-level', option: 'level' });
      expect(error.message).to.include('1 to 7');
    }
  });
});
