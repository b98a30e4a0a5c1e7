import { expect } from '@open-wc/testing';
import { formatPuzzle, generate, parsePuzzle, solve } from '../../src/engine/index.js';
import {
  allParts,
  cell,
  click,
  details,
  marked,
  mount,
  part,
  press,
  set,
  status,
  step,
} from '../support/element.js';

const WALLED = {
  symbols: 'CISMU',
  givens: 'U.S#SU/#..C#./..#.M./C..#../U#...#/SC#..C',
  rings: 'r1c2 r2c2 / r2c3',
};
const CHRISTMAS = { word: 'Christmas', clue: 'The day itself', difficulty: 'medium', seed: '2026' };
const strip = (grid) =>
  allParts(grid, 'strip-letter')
    .map((letter) => letter.textContent || '_')
    .join('');

describe('a word', () => {
  it("gives the engine's puzzle, hides the word, and spells it when solved", async () => {
    const grid = await mount(CHRISTMAS);
    expect(grid.puzzle).to.include({
      givens: formatPuzzle(generate(CHRISTMAS)),
      symbols: 'ACHIMRST',
      difficulty: 'medium',
    });
    expect([part(grid, 'clue').textContent, strip(grid)]).to.eql(['The day itself', '_________']);
    expect(grid.shadowRoot.innerHTML).not.to.match(/christmas/i);
    await step(grid, 3 * 81);
    expect([strip(grid), status(grid)]).to.eql(['CHRISTMAS', 'Congratulations! The word is CHRISTMAS.']);
    const { givens, symbols } = grid.puzzle;
    expect(details(grid, 'solved')[0]).to.include({ word: 'CHRISTMAS', givens, symbols, mistakes: 0 });
  });

  it('is played again from its symbols, givens and rings, and dealt anew from those', async () => {
    const { givens, symbols, rings } = (await mount({ word: 'Ice cream' })).puzzle;
    const grid = await mount({ givens, symbols, rings });
    grid.newPuzzle();
    await grid.updateComplete;
    expect(grid.puzzle.givens).not.to.equal(givens);
    await step(grid, 3 * 81);
    expect(details(grid, 'solved')[0].word).to.equal('ICE CREAM');
  });

  it('has a save of its own, whose key does not spell it', async () => {
    localStorage.clear();
    for (const word of ['LISTEN', 'SILENT']) await step(await mount({ word, persist: '' }), 3);
    expect(Object.keys(localStorage)).to.have.length(2);
    expect(JSON.stringify(Object.keys(localStorage))).not.to.match(/LISTEN|SILENT/);
  });

  it('is upper-cased by the nearest lang', async () => {
    const grid = await mount({ word: 'kitap' }, '<p lang="tr"><slot></slot></p>');
    expect(grid.puzzle.symbols).to.equal('AKPTİ');
    expect((await mount({ word: 'kitap' })).puzzle.symbols).to.equal('AIKPT');
  });

  it('runs right to left in Arabic and Hebrew', async () => {
    for (const [word, direction] of [
      ['مدرسة', -1],
      ['שלום', -1],
      ['SNOW', 1],
    ]) {
      const [first, second] = allParts(await mount({ word }), 'strip-letter');
      expect(Math.sign(second.offsetLeft - first.offsetLeft), word).to.equal(direction);
    }
  });

  it('that cannot be used is an error of its attribute, and a clue stays text', async () => {
    expect((await mount({ word: 'MOM' })).error.attribute).to.equal('word');
    expect((await mount({ ...WALLED, rings: 'r1c4' })).error.attribute).to.equal('rings');
    expect((await mount({ symbols: 'APPLE' })).error.message).to.include('word');
    expect(part(await mount({ clue: '<img src=x>' }), 'clue').textContent).to.equal('<img src=x>');
  });
});

describe('a walled board', () => {
  it('stops the light at a wall, and takes a letter again behind one', async () => {
    const grid = await mount(WALLED);
    await click(cell(grid, 2, 1));
    expect(marked(grid, 'lit').join(' ')).to.equal('0,1 1,1 1,2 2,0 3,0 3,1 3,2 4,3 5,4');
    expect(grid.place(2, 0, 'M')).to.equal(true);
  });

  it('stops the arrows on a wall, and refuses a move there as on a given', async () => {
    const grid = await mount({ ...WALLED, muted: '' });
    grid.focus();
    await press('ArrowDown', 'm');
    expect([...cell(grid, 1, 0).part])
      .to.include.members(['cell', 'wall', 'selected'])
      .and.not.include('given');
    expect([cell(grid, 1, 0).ariaLabel, details(grid, 'invalid-move')[0].reason]).to.eql([
      'Row 2, column 1: wall',
      'given',
    ]);
  });

  it('fills and speaks the strip as the rings are filled', async () => {
    const grid = await mount(WALLED);
    grid.place(0, 1, 'C');
    await grid.updateComplete;
    expect([strip(grid), cell(grid, 0, 1).ariaLabel]).to.eql(['C__', 'Row 1, column 2: C, ring 1']);
    expect(status(grid)).to.include(part(grid, 'strip').ariaLabel).and.include('C, blank / blank');
  });

  it('takes a value with the same walls only', async () => {
    const grid = await mount(WALLED);
    await set(grid, { value: WALLED.givens.replace('.', '#') });
    await set(grid, { value: formatPuzzle(solve(parsePuzzle(WALLED.givens, WALLED))) });
    expect([details(grid, 'config-error').map(({ code }) => code), grid.solved]).to.eql([
      ['moves-wall'],
      true,
    ]);
  });
});

describe('the rule under the board', () => {
  for (const [attributes, walls, leavesOut] of [
    [{}, false, false],
    [{ symbols: 'CHORDS' }, false, true],
    [WALLED, true, true],
  ]) {
    it(`is true of ${JSON.stringify(attributes)}`, async () => {
      const rule = part(await mount(attributes), 'rule').textContent;
      expect([rule.includes('wall'), rule.includes('leave letters out')]).to.eql([walls, leavesOut]);
    });
  }

  it("is the page's own alone where the page replaces it", async () => {
    const grid = await mount({ symbols: 'CHORDS' });
    await set(grid, { messages: { rule: 'Nur {symbols}.' } });
    expect(part(grid, 'rule').textContent).to.equal('Nur C, H, O, R, D, S.');
  });
});
