import { expect } from '@open-wc/testing';
import { formatPuzzle, generate } from '../../../src/engine/index.js';
import { hashOfPuzzle, SEED_CHANGED, SEED_FIXTURES } from '../seeds.js';

const readFixture = async (name) => (await fetch(`/test/fixtures/${name}`)).json();
const recipes = (await Promise.all(SEED_FIXTURES.map(readFixture))).flat();
const writtenOut = await readFixture('golden-puzzles.json');
const nameOf = ({ symbols, word, level }) =>
  symbols ? `the symbols ${symbols}` : `the ${level ? 'levels' : 'grades'} of ${word}`;

describe('a released seed', () => {
  for (const name of new Set(recipes.map(nameOf))) {
    it(`keeps its puzzle for ${name}`, () => {
      for (const { hashes, ...recipe } of recipes.filter((other) => nameOf(other) === name)) {
        const dealt = hashes.map((_, seed) => hashOfPuzzle({ ...recipe, seed }));
        expect(dealt, `${SEED_CHANGED}: ${JSON.stringify(recipe)}`).to.eql(hashes);
      }
    });
  }

  it('keeps its puzzle when it is any text', () => {
    for (const { options, givens } of writtenOut)
      expect(formatPuzzle(generate(options)), SEED_CHANGED).to.equal(givens);
  });
});
