import { expect } from '@open-wc/testing';
import { allParts, click, details, key, mount, part, press, record, status } from '../support/element.js';

const mountWord = (attributes) => mount({ word: 'Ice cream', level: '1', muted: '', ...attributes });
const places = (grid) => allParts(grid, 'strip-letter');
const spelled = (grid) =>
  places(grid)
    .map(({ textContent }) => textContent || '_')
    .join('');
const currentPlace = (grid) => places(grid).indexOf(part(grid, 'current'));

describe('the strip', () => {
  it('takes the word by keys, with its space, and marks it as found', async () => {
    const grid = await mountWord();
    const found = record(grid, 'word-found');
    await click(places(grid)[0]);
    await press(...'ice cream');
    expect([spelled(grid), found, details(grid, 'input').length]).to.eql([
      'ICECREAM',
      [{ word: 'ICE CREAM' }],
      8,
    ]);
    expect([status(grid), part(grid, 'strip').part.contains('found')]).to.eql([
      'Yes, the word is ICE CREAM! Now fill the rest.',
      true,
    ]);
  });

  it('takes it by the pad, from any place, and selects the ring of that place', async () => {
    const grid = await mountWord();
    await click(places(grid)[3]);
    for (const letter of 'CR') await click(key(grid, letter));
    expect([spelled(grid), part(grid, 'picked').dataset.ring]).to.eql(['___CR___', '6']);
    await click(part(grid, 'eraser'));
    expect([spelled(grid), currentPlace(grid)]).to.eql(['___C____', 4]);
  });

  it('goes back with Backspace and with undo, and raises word-found only once', async () => {
    const grid = await mountWord();
    const found = record(grid, 'word-found');
    await click(places(grid)[0]);
    await press(...'icecream', 'Backspace', 'Backspace');
    expect([spelled(grid), currentPlace(grid)]).to.eql(['ICECRE__', 6]);
    await press('a', 'Control+z', 'a', 'm');
    expect([spelled(grid), found.length]).to.eql(['ICECREAM', 1]);
  });

  it('keeps a wrong word as ordinary letters, and says that it is not the word', async () => {
    const grid = await mountWord({ mistakes: 'allow' });
    const found = record(grid, 'word-found');
    await click(places(grid)[0]);
    await press(...'creamice');
    expect([spelled(grid), found, allParts(grid, 'found')]).to.eql(['CREAMICE', [], []]);
    expect(part(grid, 'rule').textContent).to.include('That is not the word.');
    await click(places(grid)[0]);
    await press(...'icecream');
    expect(found.length).to.equal(1);
  });

  it('leaves a gap for a letter that clashes, so that the others land in their own rings', async () => {
    const grid = await mountWord();
    await click(places(grid)[0]);
    await press(...'creamice');
    const gaps = details(grid, 'invalid-move').length;
    expect(gaps).to.be.above(0);
    expect('CREAMICE').to.match(new RegExp(`^${spelled(grid).replaceAll('_', '.')}$`));
    expect(spelled(grid).match(/_/g).length).to.equal(gaps);
  });

  it('is one Tab stop after the board, whose places say what they hold', async () => {
    const grid = await mountWord();
    grid.focus();
    await press('Tab', 'i');
    const focused = () => grid.shadowRoot.activeElement;
    expect(focused().ariaLabel).to.equal('Letter 2 of the word: blank');
    await press('ArrowLeft');
    expect(focused().ariaLabel).to.equal('Letter 1 of the word: I');
    await press('Escape');
    expect([focused().role, focused().dataset.ring]).to.eql(['gridcell', '1']);
  });

  it("shows a word's apostrophe, as the finding does", async () => {
    const grid = await mountWord({ word: 'don’t' });
    const found = record(grid, 'word-found');
    await click(places(grid)[0]);
    await press(..."don't");
    expect([part(grid, 'strip').textContent, found]).to.eql(["DON'T", [{ word: 'DONT' }]]);
    expect(status(grid)).to.include("the word is DON'T!");
  });

  it('takes nothing while the element is read-only', async () => {
    const grid = await mountWord({ readonly: '' });
    await click(places(grid)[0]);
    await press('i');
    expect(spelled(grid)).to.equal('________');
  });
});
