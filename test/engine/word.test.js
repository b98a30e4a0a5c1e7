import { describe, it } from 'node:test';
import { expect } from 'chai';
import { recipeLike } from '../../src/engine/generate/generate.js';
import {
  formatPuzzle,
  formatRings,
  generate,
  generateAsync,
  parsePuzzle,
  recipeOf,
  solve,
} from '../../src/engine/index.js';
import { readGivens } from '../../src/engine/options.js';
import { runToEnd } from '../../src/engine/work.js';
import { thrownBy } from '../support/puzzles.js';
import { brokenLevelPromises } from '../support/level-puzzles.js';
import { patternShare, spelledBy } from '../support/word-puzzles.js';

const written = (puzzle) => ({ symbols: puzzle.symbols.join(''), rings: formatRings(puzzle) });

describe('a word', () => {
  for (const [word, spelled, symbols, locale] of [
    ['MISSISSIPPI', 'MISSISSIPPI', 'IMPS'],
    ['BANANA', 'BANANA', 'ABN'],
    ['ICE CREAM', 'ICE CREAM', 'ACEIMR'],
    ['Frühstück', 'FRÜHSTÜCK', 'CFHKRSTÜ'],
    ['Fru\u0308hstu\u0308ck\u200b', 'FRÜHSTÜCK', 'CFHKRSTÜ'],
    ['ёлочка', 'ЁЛОЧКА', 'ЁАКЛОЧ'],
    ['مدرسة', 'مدرسة', 'ةدرسم'],
    ['مَدْرَسـَة', 'مدرسة', 'ةدرسم'],
    ['שָׁלוֹם', 'שלום', 'ולםש'],
    ['ghost', 'GHOST', 'HOSTG'],
    [' Rock ’n’ roll—4! ', 'ROCK N ROLL 4', '4CKLNOR'],
    ['Straße', 'STRAßE', 'AERSTß'],
    ['ｐｉａｎｏ®', 'PIANO', 'AINOP'],
    ['👩‍🚀🇧🇷#️⃣A', '👩‍🚀🇧🇷#️⃣A', '#️⃣A🇧🇷👩‍🚀'],
    ['kitap', 'KITAP', 'AIKPT', 'not a language'],
    ['kitaplık', 'KİTAPLIK', 'AIKLPTİ', 'tr_TR'],
    ['πρωτεΐνη', 'ΠΡΩΤΕΪΝΗ', 'ΕΗΝΠΡΤΩΪ', 'el-GR'],
    ['μουσική', 'ΜΟΥΣΙΚΗ', 'ΗΙΚΜΟΣΥ', 'el'],
  ]) {
    it(`${JSON.stringify(word)} is spelled by its rings, also as symbols, givens and rings`, () => {
      const puzzle = generate({ word, locale });
      expect([spelledBy(puzzle), puzzle.symbols.join('')]).to.eql([spelled, symbols]);
      expect(brokenLevelPromises(puzzle, { word, locale })).to.eql([]);
      expect(parsePuzzle(formatPuzzle(puzzle), written(puzzle))).to.eql(puzzle);
      expect(parsePuzzle(formatPuzzle(puzzle), { word, locale, rings: puzzle.rings })).to.eql(puzzle);
    });
  }

  for (const word of [
    'जगत्',
    'മലയാളത്തിൽ',
    'வணக்கம்',
    'ภาษาไทย',
    '안녕하세요',
    'ありがとう',
    '生日快乐',
    'می\u200cخواهم',
  ]) {
    it(`${word} survives being written and read`, () => {
      const puzzle = generate({ word });
      expect(spelledBy(puzzle).replaceAll('\u200c', '')).to.equal(word.replaceAll('\u200c', ''));
      expect(parsePuzzle(formatPuzzle(solve(puzzle)), written(puzzle))).to.eql(solve(puzzle));
    });
  }

  for (const [options, option, code, words] of [
    [{ word: 'MOM' }, 'word', 'word-letters', '3 to 13 different letters, not 2'],
    [{ word: '?!' }, 'word', 'word-letters', 'not 0'],
    [{ word: 'ABCDEFGHIJKLMN' }, 'word', 'word-letters', 'not 14'],
    [{ word: 'ABCDE'.repeat(5) }, 'word', 'word-length', '25 letters. Use 24'],
    [{ word: 'Baaaaaaad' }, 'word', 'word-repeats', 'A 7 times'],
    [{ word: 'a'.repeat(10_001) }, 'word', 'too-long', '10000'],
    [{ word: 5 }, 'word', 'bad-argument', 'text'],
    [{ word: 'Christmas', size: 5 }, 'size', 'word-size', 'Use size 8'],
    [{ word: 'Cat', size: 5, level: 1 }, 'size', 'word-size', 'Use size 7'],
    [{ word: 'Cat', size: 13 }, 'size', 'word-size', 'Use size 7'],
    [{ word: 'Cat', difficulty: 'evil' }, 'difficulty', 'bad-difficulty', 'starter'],
  ]) {
    it(`is refused as ${code}: ${words}`, () => {
      const error = thrownBy(() => generate({ ...options, workLimit: 1 }));
      expect(error).to.include({ option, code });
      expect(error.message).to.include(words);
    });
  }
});

describe('a word puzzle', () => {
  it('is that of level 1, 3, 5 or 7 for a difficulty, and of level 1 for none', () => {
    for (const [difficulty, level] of [
      [undefined, 1],
      ['easy', 1],
      ['medium', 3],
      ['hard', 5],
      ['expert', 7],
    ]) {
      expect(generate({ word: 'Guitar', difficulty })).to.eql(generate({ word: 'Guitar', level }));
    }
  });

  it('leaves a starter about eight cells besides its rings', () => {
    for (const word of ['Cat', 'Snow', 'Piano', 'Holiday', 'Christmas', 'Unproblematic']) {
      const options = { word, difficulty: 'starter' };
      const puzzle = generate(options);
      expect(recipeOf(options)).to.include({ level: 0, difficulty: 'starter' });
      expect(brokenLevelPromises(puzzle, options), word).to.eql([]);
      expect(puzzle.cells.filter((held) => held === -1).length - word.length, word).to.be.within(6, 8);
    }
  });

  it('is checked by a measure that does see a pattern', () => {
    expect(patternShare(solve(generate({ symbols: 'HOLIDAY' })))).to.equal(1);
  });

  it('is the nearest level that exists, or a starter on a board too small for any', () => {
    expect(recipeOf({ word: 'Cat', difficulty: 'expert' })).to.include({
      size: 8,
      level: 6,
      difficulty: 'hard',
    });
    const options = { word: 'Cat', difficulty: 'hard', size: 5 };
    expect(recipeOf(options)).to.include({ size: 5, level: 0, difficulty: 'starter' });
    expect(brokenLevelPromises(generate(options), options)).to.eql([]);
  });

  it('has another full board for each of fifty seeds, names aside', () => {
    for (const word of ['Snow', 'Piano', 'Guitar', 'Holiday']) {
      const patterns = Array.from({ length: 50 }, (_, seed) => {
        const { cells } = solve(generate({ word, seed }));
        return cells.map((held) => (held < 0 ? '#' : cells.indexOf(held))).join();
      });
      expect(new Set(patterns).size, word).to.equal(50);
    }
  });

  it('shows its word neither in the givens of a row nor by rings in reading order', () => {
    for (let seed = 0; seed < 30; seed++) {
      const puzzle = generate({ word: 'Cat', difficulty: 'starter', seed });
      expect(formatPuzzle(puzzle).replace(/[.#]/g, '')).not.to.include('CAT');
      expect(puzzle.rings[0]).not.to.eql(puzzle.rings[0].toSorted((first, second) => first - second));
    }
  });

  it('wins over symbols, differs from that of an anagram, and is the same in slices', async () => {
    const puzzle = generate({ word: 'Listen' });
    expect(await generateAsync({ word: 'LISTEN', symbols: 'APPLE' })).to.eql(puzzle);
    expect(generate({ word: 'Silent' }).cells).not.to.eql(puzzle.cells);
    expect([puzzle, puzzle.cells, puzzle.rings, ...puzzle.rings].every(Object.isFrozen)).to.equal(true);
  });

  it("stops at a caller's work limit", () => {
    expect(thrownBy(() => generate({ word: 'Christmas', workLimit: 100 })).code).to.equal('work-limit');
  });
});

describe('the recipe for another puzzle like some givens', () => {
  const puzzle = generate({ word: 'Ice cream' });
  const like = (options, difficulty) => runToEnd(recipeLike(readGivens(options), difficulty));

  it('is that of the word that their rings spell', () => {
    expect(like({ ...written(puzzle), givens: formatPuzzle(puzzle) }, 'Hard')).to.eql(
      recipeOf({ word: 'Ice cream', difficulty: 'hard', size: puzzle.size }),
    );
  });

  it('has walls and no rings if they have', () => {
    const recipe = like({ symbols: 'CAT', givens: '.#..C/A.##./#.#T#/C##../.A.#.' });
    expect(recipe).to.eql({
      kind: 'word',
      symbols: [...'CAT'],
      spelling: [],
      size: 5,
      level: 0,
      difficulty: 'starter',
    });
  });

  it('is that of their symbols if they have neither', () => {
    expect(like({ givens: '.'.repeat(16) }, 'evil')).to.eql(recipeOf({ size: 4 }));
  });
});
