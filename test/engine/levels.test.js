import { describe, it } from 'node:test';
import { expect } from 'chai';
import { formatPuzzle, generate, generateAsync, recipeOf, solve } from '../../src/engine/index.js';
import { findRudeWord } from '../../src/engine/generate/rude-words.js';
import { commonWords } from '../support/common-words.js';
import { brokenLevelPromises, LEVELS, PUBLISHED_RUDE_WORDS, rudeWordsIn } from '../support/level-puzzles.js';
import { thrownBy } from '../support/puzzles.js';

/** A board whose first row, or first column, starts with `text`. */
function boardWith(text, { isColumn = false } = {}) {
  const letters = [...text];
  const symbols = [...new Set(letters)].filter((letter) => letter !== '#');
  const cells = Array(81).fill(-1);
  letters.forEach((letter, place) => {
    cells[isColumn ? place * 9 : place] = letter === '#' ? -2 : symbols.indexOf(letter);
  });
  return { size: 9, symbols, cells };
}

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

describe('a rude word', () => {
  it('is found if it is on a published list, or is one that those lists miss', () => {
    for (const word of [...PUBLISHED_RUDE_WORDS, 'ARSE']) {
      expect(findRudeWord(boardWith(word)), word).to.not.equal(undefined);
    }
  });

  it('is read rightwards and downwards, and leftwards only in Arabic', () => {
    expect(findRudeWord(boardWith('#ARSE'))).to.eql([1, 2, 3, 4]);
    expect(findRudeWord(boardWith('ARSE', { isColumn: true }))).to.eql([0, 9, 18, 27]);
    expect([findRudeWord(boardWith('ESRA')), findRudeWord(boardWith('AR#SE'))]).to.eql([
      undefined,
      undefined,
    ]);
    expect(findRudeWord(boardWith([...'فرج'].reverse().join('')))).to.eql([2, 1, 0]);
  });

  it("is let through if it is the author's own word", () => {
    expect(findRudeWord(boardWith('ARSE'), 'ARSE')).to.equal(undefined);
  });

  it('stands on no board of a level, though it does on boards without one', () => {
    const seeds = [...Array(40).keys()];
    const rudeWords = (options) =>
      seeds.flatMap((seed) => rudeWordsIn(solve(generate({ ...options, seed }))));
    for (const word of ['This', 'Pear', 'Flag']) {
      expect(rudeWords({ word, difficulty: 'starter' })).to.not.eql([]);
      expect(rudeWords({ word, level: 1 })).to.eql([]);
    }
  });
});
