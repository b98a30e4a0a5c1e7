import { expect } from '@open-wc/testing';
import {
  allParts,
  cell,
  click,
  marked,
  mount,
  part,
  press,
  record,
  status,
  step,
} from '../support/element.js';

/** Plays on until a step of several inferences is being explained. */
async function mountAtLongStep() {
  const grid = await mount({ symbols: 'MELODIC', difficulty: 'expert', seed: 'steps' });
  for (await step(grid, 2); !part(grid, 'step-count') && !grid.solved;) await step(grid, 3);
  return grid;
}

describe('a step', () => {
  it('shows the letters that it rules out, with hints off, and draws where each comes from', async () => {
    const grid = await mount();
    await step(grid, 2);
    expect(allParts(grid, 'struck').map((each) => each.dataset.symbol)).to.eql([...'MUSI']);
    expect([allParts(grid, 'ray').length, part(grid, 'next').textContent]).to.eql([4, 'Place it']);
    expect(cell(grid, 4, 4).ariaLabel).to.equal(
      'Row 5, column 5: empty, can be C, not M, U, S, I, the step fills this',
    );
    expect(cell(grid, 0, 4).ariaLabel).to.equal('Row 1, column 5: M, given, a reason for the step');
  });

  it('is led through by one button, from the question with the pad in view to the move', async () => {
    const grid = await mountAtLongStep();
    const before = grid.value;
    const isPadInView = () => getComputedStyle(part(grid, 'pad')).visibility === 'visible';
    expect(isPadInView()).to.equal(false);
    await click(part(grid, 'back'));
    expect(isPadInView()).to.equal(true);
    const labels = [];
    while (grid.value === before) {
      labels.push(part(grid, 'next').textContent);
      await click(part(grid, 'next'));
    }
    expect(labels.join()).to.match(/^Why\?(,Next)+,Place it$/);
    expect(grid.shadowRoot.activeElement.role).to.equal('gridcell');
  });

  it('shows a name and a caption with no number, and tells a screen reader the place', async () => {
    const grid = await mount({ word: 'Harmonics', level: '7' });
    const [names, sizes] = [new Set(), new Set()];
    for (await step(grid); !grid.solved; await grid.updateComplete) {
      if (part(grid, 'caption')) {
        names.add(part(grid, 'technique').textContent);
        sizes.add(getComputedStyle(part(grid, 'caption')).fontSize);
        expect(part(grid, 'caption').textContent).not.to.match(/\d/);
        expect(status(grid)).to.match(/(row|column) \d/i);
      }
      part(grid, 'step').click();
    }
    expect([...names]).to.include.members(['Last letter', 'Only place', 'What if']);
    expect([...sizes]).to.eql(['16px']);
  });

  it('stays while notes are taken, and ends on Escape', async () => {
    const grid = await mount();
    const sentence = await step(grid, 2);
    await click(cell(grid, 4, 4));
    await press(' ', 'c');
    expect([status(grid).startsWith(sentence), part(grid, 'notes').textContent]).to.eql([true, 'C']);
    await press('Escape');
    expect([status(grid), marked(grid, 'reason')]).to.eql(['', []]);
  });

  it('raises step-shown once, when it points', async () => {
    const grid = await mount();
    const shown = record(grid, 'step-shown');
    await step(grid, 3);
    expect(shown).to.eql([{ row: 4, column: 4, stepsShown: 1, technique: 'last-symbol' }]);
  });

  it('points at what runs out after a wrong letter', async () => {
    const grid = await mount();
    grid.place(3, 4, 'C');
    expect(await step(grid, 2)).to.include('Row 5, column 5 runs out of letters.');
    expect([marked(grid, 'fault'), marked(grid, 'subject')]).to.eql([['3,4'], ['4,4']]);
  });

  it('shows the board that it reasons about, and at last every letter that it will erase', async () => {
    const grid = await mount();
    const shown = record(grid, 'step-shown');
    for (const move of [
      [3, 4, 'C'],
      [0, 0, 'U'],
      [0, 3, 'S'],
    ])
      grid.place(...move);
    expect(await step(grid, 2)).to.include('Some of your later letters are hidden for now.');
    expect([cell(grid, 0, 0).textContent, cell(grid, 0, 3).textContent, shown[0].technique]).to.eql([
      '',
      'S',
      null,
    ]);
    while (part(grid, 'next').textContent === 'Next') await click(part(grid, 'next'));
    expect([marked(grid, 'fault'), part(grid, 'next').textContent]).to.eql([['0,0', '3,4'], 'Erase 2']);
  });

  it('erases a wrong letter on a 13×13 first, and then only places', async () => {
    const grid = await mount({ symbols: 'ABCDEFGHIJKLM', difficulty: 'expert', seed: '0' });
    const start = grid.value;
    grid.place(8, 7, 'H');
    await step(grid, 3);
    expect(grid.value).to.equal(start);
    await step(grid, 3 * start.match(/\./g).length);
    expect(grid.solved).to.equal(true);
  });
});
