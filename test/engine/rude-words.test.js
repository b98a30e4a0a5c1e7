import { describe, it } from 'node:test';
import { expect } from 'chai';
import { addGivens } from '../../src/engine/by-hand/index.js';
import { dealAvoiding } from '../../src/engine/generate/generate.js';
import { findRudeWord, STEERING_WORDS } from '../../src/engine/generate/rude-words.js';
import { generate, parsePuzzle, recipeOf, solve } from '../../src/engine/index.js';
import { runToEnd, Work } from '../../src/engine/work.js';
import { PUBLISHED_RUDE_WORDS, rudeWordsIn } from '../support/level-puzzles.js';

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

  for (const [options, avoidedAtFirst] of [
    [{ symbols: 'MUSIC' }, []],
    [{ symbols: 'FLAGS', difficulty: 'hard' }, []],
    [{ word: 'Ginger' }, STEERING_WORDS],
  ]) {
    it(`moves the puzzles of ${JSON.stringify(options)} that spell it, and no others`, () => {
      const moved = [...Array(40).keys()].filter((seed) => {
        const first = runToEnd(dealAvoiding(avoidedAtFirst, recipeOf(options), `${seed}`, new Work()));
        const puzzle = generate({ ...options, seed });
        const hasMoved = puzzle.cells.join() !== first.puzzle.cells.join();
        expect([findRudeWord(solve(puzzle)), hasMoved]).to.eql([undefined, !!findRudeWord(first.solution)]);
        return hasMoved;
      });
      expect(moved).to.not.eql([]);
    });
  }

  it('stands on no board of a plain word or a starter', () => {
    for (const word of ['This', 'Paper', 'Much']) {
      for (let seed = 0; seed < 20; seed++) {
        const difficulty = seed % 2 ? 'starter' : undefined;
        expect(rudeWordsIn(solve(generate({ word, difficulty, seed })))).to.eql([]);
      }
    }
  });

  it('is never in the answer that adding givens picks', async () => {
    const add = (text) => addGivens(parsePuzzle(text), { difficulty: 'easy' });
    const { puzzle } = await add('CU.../...../...../...../.....');
    expect(rudeWordsIn(solve(puzzle))).to.eql([]);
    for (const text of ['CUM../...../...../...../.....', 'CU.SI/...../...../...../.....']) {
      expect(await add(text)).to.eql({ outcome: 'none-found', isRude: true });
    }
  });
});
