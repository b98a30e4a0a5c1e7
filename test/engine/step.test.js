import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { generate, grade, nextStep, parsePuzzle, solve } from '../../src/engine/index.js';
import { createBoard } from '../../src/engine/board/board.js';
import { summarise } from '../../src/engine/reasoning/step-summary.js';
import { findContradiction } from '../../src/engine/reasoning/step.js';
import { runToEnd, Work } from '../../src/engine/work.js';
import { countByDancingLinks } from '../support/exact-cover.js';
import { boards, check, fits, gradesOf, runsOf, sees, withPlaced, WORDS } from '../support/puzzles.js';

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
  const runs = step.reasons.some(({ line, chain }) => line || chain.length) ? runsOf(puzzle).map(String) : [];
  const { size, symbols } = puzzle;
  const index = ({ row, column }) => row * size + column;
  const follow = (left, { technique, cells: places, symbols: named, line, targets, chain }) => {
    const cells = places.map(index);
    const placesInLine = () => line.cells.map(index).filter((cell) => left[cell].includes(named[0]));
    const put = (board) =>
      board.map((open, cell) =>
        cell === cells[0]
          ? []
          : open.filter((symbol) => symbol !== named[0] || !sees(puzzle, cell, cells[0])),
      );
    if (line) expect(runs).to.include(line.cells.map(index).join());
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
        expect(cells.every((cell) => sees(puzzle, cell, index(target)))).to.equal(true);
    if (technique.startsWith('no-')) return left;
    if (!targets.length) return put(left);
    return left.map((open, cell) =>
      targets.map(index).includes(cell) ? open.filter((symbol) => !named.includes(symbol)) : open,
    );
  };
  step.reasons.reduce(
    follow,
    puzzle.cells.map((held, cell) =>
      symbols.filter((_, symbol) => held === -1 && fits(puzzle, cell, symbol)),
    ),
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
        for (let step = nextStep(puzzle); step; step = nextStep(puzzle)) {
          expectSound(puzzle, step);
          for (const { row, column, symbol } of step.eliminations) {
            expect(symbols[solution.cells[row * puzzle.size + column]]).not.to.equal(symbol);
          }
          levels.add(
            step.technique === 'pair' && symbols.length > puzzle.size ? 'medium' : LEVELS[step.technique],
          );
          puzzle = withPlaced(puzzle, step);
        }
        expect(puzzle.cells).to.eql(solution.cells);
        expect(gradesOf(symbols).findLast((name) => levels.has(name))).to.equal(difficulty);
      }
    });
  }

  for (const word of ['Snow', 'Piano', 'Christmas', 'Playground']) {
    it(`solves ${word}, which has walls, by sound reasons about real runs`, () => {
      for (const difficulty of ['medium', 'hard', 'expert']) {
        let puzzle = generate({ word, difficulty, seed: 'steps' });
        const solution = solve(puzzle);
        for (let step = nextStep(puzzle); step; step = nextStep(puzzle)) {
          expectSound(puzzle, step);
          puzzle = withPlaced(puzzle, step);
        }
        expect(puzzle.cells).to.eql(solution.cells);
      }
    });
  }

  it('never loses a solution of a board that has several', () => {
    const property = fc.property(
      fc.oneof(
        boards(5, 'MUSIC', { min: 3, max: 5 }),
        boards(5, 'CHORDS', { min: 6, max: 12 }),
        boards(5, 'MUSIC', { min: 6, max: 12, walls: 3 }),
      ),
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

describe('findContradiction', () => {
  const contradiction = (puzzle) => runToEnd(findContradiction(createBoard(puzzle), new Work()));

  it('reasons soundly from each wrong letter to a dead end', () => {
    const puzzle = generate({ word: 'Guitar', difficulty: 'medium' });
    const solution = solve(puzzle);
    const wrong = puzzle.cells.flatMap((held, cell) =>
      [...puzzle.symbols.keys()]
        .filter((symbol) => held === -1 && symbol !== solution.cells[cell] && fits(puzzle, cell, symbol))
        .map((symbol) => ({ ...puzzle, cells: puzzle.cells.with(cell, symbol) })),
    );
    expect(wrong.length).to.be.above(10);
    for (const board of wrong) {
      const argument = contradiction(board);
      expect(argument.at(-1).technique).to.be.oneOf(['no-symbol', 'no-place']);
      expectSound(board, summarise(createBoard(board), argument));
    }
  });

  it('points straight at a cell that has already run out', () => {
    expect(contradiction(parsePuzzle('....M/....U/...../...C./S.I..'))).to.eql([
      { technique: 'no-symbol', cells: [24], mask: 0 },
    ]);
  });

  it('finds none where there is a solution', () => {
    for (const text of ['....M/....U/...../...../S.I..', '.'.repeat(25)]) {
      expect(contradiction(parsePuzzle(text))).to.equal(undefined);
    }
  });
});
