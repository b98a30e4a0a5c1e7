import { expect } from '@open-wc/testing';
import { formatPuzzle, generate } from '../../src/engine/index.js';
import { hash } from '../support/hash.js';

// Recorded from version 1.0.0, for the seeds 0, 1, 2 and so on. Never regenerate this file: add to it.
const golden = await (await fetch('/test/fixtures/golden-hashes.json')).json();

describe('a released seed', () => {
  for (const symbols of new Set(golden.map((recipe) => recipe.symbols))) {
    it(`keeps its puzzle at every size and grade of ${symbols}`, () => {
      for (const { hashes, ...recipe } of golden.filter((other) => other.symbols === symbols)) {
        const dealt = hashes.map((_, seed) => hash(formatPuzzle(generate({ ...recipe, seed }))));
        expect(dealt, `size ${recipe.size}, ${recipe.difficulty}`).to.eql(hashes);
      }
    });
  }
});
