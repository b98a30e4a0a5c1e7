import { expect } from '@open-wc/testing';
import { allParts, cell, click, key, marked, mount, part, record } from '../support/element.js';

const mountShaded = (attributes) => mount({ controls: 'pad shade', hover: 'off', muted: '', ...attributes });

/** The empty cells that refuse the letter, found by trying it in each. */
async function refusing(attributes, letter) {
  const grid = await mount({ muted: '', ...attributes });
  return marked(grid, 'empty').filter((place) => {
    const isTaken = grid.place(...place.split(',').map(Number), letter);
    grid.undo();
    return !isTaken;
  });
}

describe('Shade', () => {
  const WALLED = { word: 'Violin', level: '3' };

  it('marks where the selected letter can go and where it would clash, as far as the walls', async () => {
    const grid = await mountShaded(WALLED);
    const given = part(grid, 'given');
    await click(given);
    expect(marked(grid, 'barred')).to.eql(await refusing(WALLED, given.textContent));
    expect(marked(grid, 'fits')).to.eql(
      marked(grid, 'empty').filter((place) => !marked(grid, 'barred').includes(place)),
    );
    expect(getComputedStyle(part(grid, 'fits')).backgroundImage).to.include('gradient');
    expect(part(grid, 'barred').ariaLabel).to.include(`not ${given.textContent}`);
  });

  it('follows the letter that is picked up', async () => {
    const grid = await mountShaded(WALLED);
    await click(key(grid, 'N'));
    expect(marked(grid, 'barred')).to.eql(await refusing(WALLED, 'N'));
  });

  it('gives a theme the full lines that lack the letter, or else those through the selected cell', async () => {
    const grid = await mountShaded();
    await click(cell(grid, 4, 0));
    // Of twelve full lines, the S in the corner serves a row, a column and a diagonal.
    expect(allParts(grid, 'full-line').length).to.equal(9);
    await click(cell(grid, 0, 1));
    expect([allParts(grid, 'full-line').length, marked(grid, 'barred')]).to.eql([2, []]);
    expect(cell(grid, 0, 1).ariaLabel).to.include('full lines: row and column');
  });

  it('is switched off by its button, and is not among the default controls', async () => {
    const [grid, plain] = [await mountShaded(), await mount()];
    await click(part(grid, 'shade'));
    for (const each of [grid, plain]) {
      await click(cell(each, 4, 0));
      expect([marked(each, 'barred'), allParts(each, 'full-line')]).to.eql([[], []]);
    }
    expect([part(grid, 'shade').ariaPressed, part(plain, 'shade')]).to.eql(['false', undefined]);
  });

  it('does not count as help', async () => {
    const grid = await mountShaded({ givens: 'IUCSM/CSMIU/MIUCS/UCSMI/SMIU.' });
    const solved = record(grid, 'solved');
    await click(key(grid, 'C'));
    await click(cell(grid, 4, 4));
    expect(solved[0]).to.include({ hintLevel: 'none', stepsShown: 0 });
  });
});
