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
import { brokenPromises, patternShare, spelledBy, WORD_GRADES } from '../support/word-puzzles.js';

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
      expect(brokenPromises(puzzle, { word, locale })).to.eql([]);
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
  for (const word of [
    'Cat',
    'Snow',
    'Piano',
    'Guitar',
    'Holiday',
    'Christmas',
    'Harmonics',
    'Unproblematic',
  ]) {
    it(`of ${word} keeps every promise at each grade`, () => {
      for (const difficulty of WORD_GRADES) {
        expect(brokenPromises(generate({ word, difficulty }), { word, difficulty }), difficulty).to.eql([]);
        if (word !== 'Cat') expect(recipeOf({ word, difficulty }).difficulty).to.equal(difficulty);
      }
    });
  }

  it('is checked by a measure that does see a pattern', () => {
    expect(patternShare(solve(generate({ symbols: 'HOLIDAY' })))).to.equal(1);
  });

  it('gets a larger board where its grade needs one, or else the nearest grade', () => {
    expect(recipeOf({ word: 'Cat' })).to.include({ size: 7, difficulty: 'easy' });
    expect(recipeOf({ word: 'Cat', difficulty: 'expert' })).to.include({ size: 8, difficulty: 'hard' });
    expect(recipeOf({ word: 'Cat', difficulty: 'hard', size: 5 })).to.include({
      size: 5,
      difficulty: 'easy',
    });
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
      recipeOf({ word: 'Ice cream', difficulty: 'hard' }),
    );
  });

  it('has walls and no rings if they have', () => {
    const recipe = like({ symbols: 'CAT', givens: '.#..C/A.##./#.#T#/C##../.A.#.' });
    expect(recipe).to.eql({ kind: 'word', symbols: [...'CAT'], spelling: [], size: 5, difficulty: 'easy' });
  });

  it('is that of their symbols if they have neither', () => {
    expect(like({ givens: '.'.repeat(16) }, 'evil')).to.eql(recipeOf({ size: 4 }));
  });
});
