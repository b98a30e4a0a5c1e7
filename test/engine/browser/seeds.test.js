// Node checks the other recorded seeds. These show that every browser engine deals the same, from any text.
import { expect } from '@open-wc/testing';
import { formatPuzzle, generate } from '../../../src/engine/index.js';

const recorded = await (await fetch('/test/fixtures/golden-puzzles.json')).json();

describe('a released seed', () => {
  for (const { options, givens } of recorded) {
    it(`keeps its puzzle for ${JSON.stringify(options)}`, () => {
      expect(formatPuzzle(generate(options))).to.equal(givens);
    });
  }
});
