import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { layoutOf } from '../../src/engine/board/layout.js';
import { permutation, seededRandom } from '../../src/engine/random.js';
import { hash } from '../support/hash.js';
import { hashOfPuzzle, SEED_CHANGED, SEED_FIXTURES } from './seeds.js';
import { readFixture } from './support.js';

const ENGINE = new URL('../../src/engine/', import.meta.url);
/** All that a generator may use from outside its folder. */
const BASICS = [
  'bits.js',
  'errors.js',
  'generate/rude-words.js',
  'random.js',
  'work.js',
  ...['board', 'cell', 'layout', 'size', 'symbols', 'word'].map((name) => `board/${name}.js`),
];

function importsOf(file) {
  const source = readFileSync(new URL(file.replace(/\.js$/, '.ts'), ENGINE), 'utf8');
  return [...source.matchAll(/(?:from|import)\s*\(?'([^']+)'/g)].map(([, path]) =>
    posix.join(posix.dirname(file), path),
  );
}

describe('the fixed generators', () => {
  it('import nothing that is free to change, such as hints or the solver', () => {
    const files = readdirSync(new URL('fixed', ENGINE), { recursive: true })
      .filter((file) => file.endsWith('.ts'))
      .map((file) => `fixed/${file.replaceAll('\\', '/')}`);
    expect(files.flatMap(importsOf)).to.include('random.js');
    for (const file of [...files, ...BASICS]) {
      const others = importsOf(file).filter((path) => !path.startsWith('fixed/') && !BASICS.includes(path));
      expect(
        others,
        `A change to what ${file} imports would change seeds. See src/engine/fixed/README.md`,
      ).to.eql([]);
    }
  });

  it('get the same random numbers, and the same order of lines and peers, as when they were released', () => {
    expect(permutation(9, seededRandom('music-grid')), SEED_CHANGED).to.eql([6, 1, 3, 8, 0, 5, 4, 7, 2]);
    const { lines, peers } = layoutOf(7, 6, [3, 15, 33, 45]);
    expect(hash(JSON.stringify([lines.map(({ cells }) => cells), peers])), SEED_CHANGED).to.equal('c8e5d6af');
  });

  for (const fixture of SEED_FIXTURES) {
    // The browsers deal every seed of every recipe. This is the quick warning.
    it(`keep the first seed of every third recipe in ${fixture}`, () => {
      for (const { hashes, ...recipe } of readFixture(fixture).filter((_, index) => index % 3 === 0)) {
        expect(hashOfPuzzle({ ...recipe, seed: 0 }), `${SEED_CHANGED}: ${JSON.stringify(recipe)}`).to.equal(
          hashes[0],
        );
      }
    });
  }
});
