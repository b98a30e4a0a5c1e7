import { describe, it } from 'node:test';
import { expect } from 'chai';
import { generate, nextStep, parsePuzzle } from '../../src/engine/index.js';
import { hardestTechnique, techniquesNeeded } from '../../src/engine/reasoning/hardest-technique.js';
import { LEVELS, withRingsFilled } from '../support/level-puzzles.js';
import { withPlaced } from '../support/puzzles.js';

const EASIEST_FIRST = ['last-symbol', 'last-place', 'pointing', 'pair', 'triple', 'what-if'];

describe('the hardest technique', () => {
  it('is the hardest that Step names once the rings are filled', () => {
    const found = LEVELS.map((level) => {
      const puzzle = generate({ word: 'Violin', level });
      const named = [];
      let board = withRingsFilled(puzzle);
      for (let step = nextStep(board); step; step = nextStep(board)) {
        named.push(step.technique);
        board = withPlaced(board, step);
      }
      expect(techniquesNeeded(puzzle)).to.eql(EASIEST_FIRST.filter((name) => named.includes(name)));
      return hardestTechnique(puzzle);
    });
    expect([found[0], found[2], found[6]]).to.eql(['last-symbol', 'last-place', 'what-if']);
  });

  it('is undefined where reasoning does not solve the puzzle', () => {
    expect(hardestTechnique(parsePuzzle('.'.repeat(25)))).to.equal(undefined);
  });
});
