import { describe, it } from 'node:test';
import { expect } from 'chai';
import { symbolForKey } from '../../src/engine/board/symbols.js';
import * as engine from '../../src/engine/index.js';

const GIVENS = '....M/....U/...../...../S.I..';
const puzzle = engine.parsePuzzle(GIVENS);

async function codeOf(act) {
  try {
    return await act();
  } catch (error) {
    return error instanceof engine.PuzzleError ? error.code : error;
  }
}

describe('a program', () => {
  const firstArguments = {
    generate: [],
    generateAsync: [],
    recipeOf: [],
    parsePuzzle: [GIVENS],
    nextStep: [puzzle],
    ...Object.fromEntries(
      ['solve', 'countSolutions', 'grade', 'minimise'].flatMap((name) => [
        [name, [puzzle]],
        [`${name}Async`, [puzzle]],
      ]),
    ),
  };
  for (const [name, first] of Object.entries(firstArguments)) {
    it(`that gives ${name} something else for options is told so`, async () => {
      for (const options of [null, 'Piano', 5, []]) {
        expect(await codeOf(() => engine[name](...first, options))).to.equal('bad-argument');
      }
    });
  }

  it('gets a PuzzleError for an option of any wrong type', async () => {
    for (const name of ['symbols', 'word', 'size', 'difficulty', 'workLimit', 'signal', 'onProgress']) {
      for (const value of [Object.create(null), Symbol('odd'), true, NaN]) {
        expect(await codeOf(() => engine.generateAsync({ [name]: value })), name).to.match(/^bad-/);
      }
    }
    expect(await codeOf(() => engine.generate({ seed: Object.create(null) }))).to.equal('bad-argument');
  });
});

describe('a key', () => {
  for (const [symbols, typed, meant] of [
    ['AKPTİ', 'i', 'İ'],
    ['AKPTİ', 'I', 'İ'],
    ['AIKLİ', 'i', 'İ'],
    ['AIKLİ', 'ı', 'I'],
    ['AIKLİ', 'I', 'I'],
    ['CFHKÜ', 'u', 'Ü'],
    ['CFHUÜ', 'u', 'U'],
    ['ΑΗΙΚΣ', 'ή', 'Η'],
    ['ΑΗΙΚΣ', 'ς', 'Σ'],
    ['ЁАКЛО', 'е', 'Ё'],
    ['ABŁØD', 'l', 'Ł'],
    ['AERTß', 'ẞ', 'ß'],
    ['LVÈÉS', 'e', undefined],
    ['MUSIC', 'x', undefined],
    ['MUSIC', '', undefined],
  ]) {
    it(`"${typed}" on a board of ${symbols} means ${meant ?? 'nothing'}`, () => {
      expect([...symbols][symbolForKey([...symbols], typed)]).to.equal(meant);
    });
  }
});
