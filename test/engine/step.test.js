import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { generate, grade, nextStep, parsePuzzle, solve } from '../../src/engine/index.js';
import { countByDancingLinks } from '../support/exact-cover.js';
import { boards, check, fits, gradesOf, sees, withPlaced, WORDS } from '../support/puzzles.js';

const LEVELS = {
  'last-symbol': 'easy',
  'last-place': 'medium',
  pair: 'hard',
  triple: 'hard',
  pointing: 'hard',
  'what-if': 'expert',
};

/** Follows a step's reasons as a doubting reader would, with nothing but the rule. */
function expectSound(puzzle, step) {
  const { size, symbols } = puzzle;
  const index = ({ row, column }) => row * size + column;
  const follow = (left, { technique, cells: places, symbols: named, line, targets, chain }) => {
    const cells = places.map(index);
    const placesInLine = () => line.cells.map(index).filter((cell) => left[cell].includes(named[0]));
    const put = (board) =>
      board.map((open, cell) =>
        cell === cells[0] ? [] : open.filter((symbol) => symbol !== named[0] || !sees(size, cell, cells[0])),
      );
    if (technique === 'last-symbol') expect(left[cells[0]]).to.eql(named);
    if (technique === 'no-symbol') expect(left[cells[0]]).to.eql([]);
    if (['last-place', 'no-place', 'pointing'].includes(technique)) {
      expect(line.cells).to.have.length(symbols.length);
      expect(cells).to.include.members(placesInLine());
    }
    if (technique === 'pair' || technique === 'triple') {
      expect(named)
        .to.have.length(cells.length)
        .and.include.members(cells.flatMap((cell) => left[cell]));
    }
    if (technique === 'what-if') chain.reduce(follow, put(left));
    else
      for (const target of targets)
        expect(cells.every((cell) => sees(size, cell, index(target)))).to.equal(true);
    if (!targets.length) return put(left);
    return left.map((open, cell) =>
      targets.map(index).includes(cell) ? open.filter((symbol) => !named.includes(symbol)) : open,
    );
  };
  step.reasons.reduce(
    follow,
    puzzle.cells.map((held, cell) => symbols.filter((_, symbol) => held < 0 && fits(puzzle, cell, symbol))),
  );
}

describe('nextStep', () => {
  it("finds the calendar puzzle's only forced move", () => {
    const step = nextStep(parsePuzzle('....M/....U/...../...../S.I..'));
    expect(step).to.deep.include({
      row: 4,
      column: 4,
      symbol: 'C',
      technique: 'last-symbol',
      eliminations: [],
    });
    expect(step.cells).to.have.length(4);
  });

  it('gives nothing for a full board, a dead end or a board that forces nothing', () => {
    for (const text of ['IUCSM/CSMIU/MIUCS/UCSMI/SMIUC', '....M/....U/...../....C/S.I..', '.'.repeat(25)]) {
      expect(nextStep(parsePuzzle(text))).to.equal(undefined);
    }
  });

  for (const symbols of WORDS) {
    it(`solves ${symbols} at each grade by sound reasons, the hardest of which is the grade`, () => {
      for (const difficulty of gradesOf(symbols)) {
        let puzzle = generate({ symbols, difficulty, seed: 'steps' });
        const solution = solve(puzzle);
        const levels = new Set();
        for (let step; (step = nextStep(puzzle)); puzzle = withPlaced(puzzle, step)) {
          expectSound(puzzle, step);
          for (const { row, column, symbol } of step.eliminations) {
            expect(symbols[solution.cells[row * puzzle.size + column]]).not.to.equal(symbol);
          }
          levels.add(
            step.technique === 'pair' && symbols.length > puzzle.size ? 'medium' : LEVELS[step.technique],
          );
        }
        expect(puzzle.cells).to.eql(solution.cells);
        expect(gradesOf(symbols).findLast((name) => levels.has(name))).to.equal(difficulty);
      }
    });
  }

  it('never loses a solution of a board that has several', () => {
    const property = fc.property(
      fc.oneof(boards(5, 'MUSIC', { min: 3, max: 5 }), boards(5, 'CHORDS', { min: 6, max: 12 })),
      (board) => {
        const step = nextStep(board);
        fc.pre(step !== undefined);
        expect(countByDancingLinks(withPlaced(board, step), 1000)).to.equal(countByDancingLinks(board, 1000));
      },
    );
    check(property);
  });

  it('grades a puzzle as it grades its mirror image', () => {
    for (let seed = 0; seed < 30; seed++) {
      const puzzle = generate({ symbols: 'MELODIC', difficulty: seed % 2 ? 'hard' : 'expert', seed });
      expect(grade({ ...puzzle, cells: puzzle.cells.toReversed() })).to.equal(grade(puzzle));
    }
  });
});
