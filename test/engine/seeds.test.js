// Each fixture has recipes, with the hashes of their puzzles for the seeds 0, 1, 2 and so on. Add to them, and change a
// hash only if its puzzle spelled a word that has since joined the rude list.
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { formatPuzzle, formatRings, generate } from '../../src/engine/index.js';
import { hash } from '../support/hash.js';
import { readFixture } from './support.js';

function hashOfPuzzle(options) {
  const puzzle = generate(options);
  return hash(puzzle.rings ? `${formatPuzzle(puzzle)} ${formatRings(puzzle)}` : formatPuzzle(puzzle));
}

describe('a released seed', () => {
  for (const fixture of ['golden-symbols.json', 'golden-levels.json']) {
    it(`keeps its puzzle in ${fixture}`, () => {
      for (const { hashes, ...recipe } of readFixture(fixture)) {
        const dealt = hashes.map((_, seed) => hashOfPuzzle({ ...recipe, seed }));
        expect(dealt, `${JSON.stringify(recipe)}: see "Seeds" in docs/engine.md`).to.eql(hashes);
      }
    });
  }
});
