import { describe, it } from 'node:test';
import { expect } from 'chai';
import { generate, generateAsync, grade, minimise, recipeOf, solve } from '../../src/engine/index.js';
import { workLimitFor } from '../../src/engine/generate/generate.js';
import { DEFAULT_WORK_LIMIT } from '../../src/engine/work.js';
import { countByDancingLinks } from '../support/exact-cover.js';
import { gradesOf, thrownBy, WORDS } from '../support/puzzles.js';

/** The full board with its symbols numbered as they first appear, so that renamings are equal. */
function pattern(puzzle) {
  const { cells } = solve(puzzle);
  return cells.map((symbol) => cells.indexOf(symbol)).join();
}

describe('generate', () => {
  it('gives symbols a puzzle of the grade, with one solution', () => {
    for (const symbols of WORDS.slice(0, 5)) {
      for (const difficulty of gradesOf(symbols)) {
        const puzzle = generate({ symbols, difficulty, seed: 'Monday' });
        expect([grade(puzzle), countByDancingLinks(puzzle, 2)], symbols).to.eql([difficulty, 1]);
      }
    }
  });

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
    [{ difficulty: 'expert', size: 6 }, 'no-such-grade', 'Use hard at size 5'],
    [{ difficulty: 'starter' }, 'bad-difficulty', 'for a word'],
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

  it('gives a scarce recipe more work than others, unless the caller sets a limit', () => {
    const options = { symbols: 'ABCDEFGHI', size: 5, difficulty: 'hard', seed: '2027-01-03' };
    expect(workLimitFor(recipeOf(options))).to.be.above(DEFAULT_WORK_LIMIT);
    expect(grade(generate(options))).to.equal('hard');
    expect(thrownBy(() => generate({ ...options, workLimit: 1000 })).code).to.equal('work-limit');
  });

  it('advises only a size that is not refused in its turn', () => {
    for (const symbols of WORDS) {
      for (const difficulty of ['easy', 'expert']) {
        for (let size = 4; size <= 13; size++) {
          const best = thrownBy(() => recipeOf({ symbols, size, difficulty }))?.values.best;
          if (best) expect(recipeOf({ symbols, size: best, difficulty }).size).to.equal(best);
        }
      }
    }
    expect(thrownBy(() => generate({ workLimit: 1 })).message).not.to.include('Use size');
  });

  it('gives up at the work limit where no rule decides', () => {
    const error = thrownBy(() => generate({ symbols: 'UNPROBLEMATIC', size: 5, difficulty: 'expert' }));
    expect(error.code).to.equal('work-limit');
    expect(error.message).to.include('Use size 13');
  });
});

describe('minimise', () => {
  const full = solve(generate({ word: 'Guitar' }));

  it('takes givens until one fewer would be too few for the grade', () => {
    const puzzle = minimise(full, { seed: 1 });
    expect([grade(puzzle), solve(puzzle)]).to.eql(['easy', full]);
    for (const [cell, symbol] of puzzle.cells.entries()) {
      if (symbol >= 0) expect(grade({ ...puzzle, cells: puzzle.cells.with(cell, -1) })).not.to.equal('easy');
    }
  });

  it('leaves the cells that it is told to keep', () => {
    const keep = [...full.cells.keys()].slice(0, 12);
    expect(minimise(full, { keep, difficulty: 'hard' }).cells.slice(0, 12)).to.eql(full.cells.slice(0, 12));
  });
});
