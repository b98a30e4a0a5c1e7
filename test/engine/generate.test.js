import { expect } from '@open-wc/testing';
import { formatPuzzle, generate, generateAsync, grade, solve } from '../../src/engine/index.js';
import { countByDancingLinks } from '../support/exact-cover.js';
import { thrownBy, WORDS } from '../support/puzzles.js';

// A released seed gives the same puzzle for ever. Never regenerate this file: add to it.
const golden = await (await fetch('/test/fixtures/golden-puzzles.json')).json();

/** The full board with its symbols numbered as they first appear, so that renamings are equal. */
function pattern(puzzle) {
  const { cells } = solve(puzzle);
  return cells.map((symbol) => cells.indexOf(symbol)).join();
}

describe('generate', () => {
  for (const { options, givens } of golden) {
    it(`gives the released puzzle for ${JSON.stringify(options)}`, () => {
      const puzzle = generate(options);
      expect(formatPuzzle(puzzle)).to.equal(givens);
      expect([grade(puzzle), countByDancingLinks(puzzle, 2)]).to.eql([options.difficulty ?? 'easy', 1]);
    });
  }

  it('gives the same puzzle in slices', async () => {
    const options = { symbols: 'AMBIDEXTROUS', difficulty: 'hard', seed: 7 };
    expect(await generateAsync(options)).to.eql(generate(options));
  });

  it('draws on many full boards: of 5×5 and 7×7 without a spare symbol, on all that there are', () => {
    const patterns = WORDS.map(
      (symbols) =>
        new Set(Array.from({ length: 30 }, (_, seed) => pattern(generate({ symbols, seed })))).size,
    );
    expect([patterns[0], patterns[2]]).to.eql([2, 4]);
    for (const index of [1, 3, 4, 5, 7]) expect(patterns[index], WORDS[index]).to.be.above(25);
    for (const index of [6, 8]) expect(patterns[index], WORDS[index]).to.be.above(5);
  });

  for (const [options, code, advice] of [
    [{ difficulty: 'expert' }, 'no-such-grade', 'Use hard'],
    [{ symbols: 'CLARINET', size: 8 }, 'unfillable', 'Use size 7'],
    [{ symbols: 'UNPROBLEMATIC', size: 4 }, 'too-many-spares', 'Use size 13'],
    [{ difficulty: 'search' }, 'bad-difficulty', 'easy, medium'],
    [{ size: 1e9 }, 'bad-size', '4 to 13'],
    [{ seed: 'x'.repeat(10_001) }, 'too-long', 'limit'],
  ]) {
    it(`refuses with ${code} before any search`, () => {
      const error = thrownBy(() => generate({ ...options, workLimit: 1 }));
      expect(error.code).to.equal(code);
      expect(error.message).to.include(advice);
    });
  }

  it('gives up at the work limit where no rule decides', () => {
    const error = thrownBy(() => generate({ symbols: 'UNPROBLEMATIC', size: 5, difficulty: 'expert' }));
    expect(error.code).to.equal('work-limit');
    expect(error.message).to.include('Use size 13');
  });
});
