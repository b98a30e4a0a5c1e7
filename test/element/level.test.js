import { expect } from '@open-wc/testing';
import { formatPuzzle, generate, grade, parsePuzzle, solve } from '../../src/engine/index.js';
import { details, mount, record, set } from '../support/element.js';

describe('level', () => {
  it("deals the engine's puzzle, wins over difficulty, and can be taken away again", async () => {
    const options = { word: 'Violin', difficulty: 'expert', seed: '2027' };
    const grid = await mount({ ...options, level: '4' });
    expect(grid.value).to.equal(formatPuzzle(generate({ ...options, level: 4 })));
    expect([grid.level, grid.puzzle.level, grid.puzzle.difficulty]).to.eql([4, 4, 'medium']);
    await set(grid, { level: null });
    expect([grid.value, grid.puzzle.level]).to.eql([formatPuzzle(generate(options)), 7]);
  });

  it('is dealt again by newPuzzle()', async () => {
    const grid = await mount({ word: 'Violin', level: '5' });
    const first = grid.value;
    grid.newPuzzle();
    await grid.updateComplete;
    const puzzle = parsePuzzle(grid.value, grid.puzzle);
    const solution = solve(puzzle);
    const cells = puzzle.cells.map((symbol, cell) =>
      puzzle.rings[0].includes(cell) ? solution.cells[cell] : symbol,
    );
    expect([grid.value === first, grid.puzzle.level, grade({ ...puzzle, cells })]).to.eql([false, 5, 'hard']);
  });

  it('names the range for any other value', async () => {
    for (const level of ['0', '8', '2.5', 'hard']) {
      const grid = await mount({ word: 'Violin', level });
      expect(details(grid, 'config-error')).to.eql([grid.error]);
      expect(grid.error).to.include({ attribute: 'level', code: 'bad-level' });
      expect(grid.error.message).to.include('1 to 7').and.include(`"${level}"`);
    }
  });
});

describe('word-found', () => {
  it('is raised with the word when the rings hold it', async () => {
    const grid = await mount({ word: 'Ice cream', level: '1' });
    const found = record(grid, 'word-found');
    const { size, rings } = parsePuzzle(grid.value, grid.puzzle);
    rings
      .flat()
      .forEach((cell, place) => grid.place(Math.floor(cell / size), cell % size, 'ICECREAM'[place]));
    expect(found).to.eql([{ word: 'ICE CREAM' }]);
  });
});
