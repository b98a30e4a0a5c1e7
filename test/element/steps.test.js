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
  for (await step(grid, 2); !part(grid, 'next') && !grid.solved;) await step(grid, 3);
  return grid;
}

describe('a step', () => {
  it('shows the letters that it rules out, with hints off, and draws where each comes from', async () => {
    const grid = await mount();
    await step(grid, 2);
    expect(allParts(grid, 'struck').map((each) => each.dataset.symbol)).to.eql([...'MUSI']);
    expect([allParts(grid, 'ray').length, part(grid, 'next')]).to.eql([4, undefined]);
    expect(cell(grid, 4, 4).ariaLabel).to.equal(
      'Row 5, column 5: empty, can be C, not M, U, S, I, the step fills this',
    );
    expect(cell(grid, 0, 4).ariaLabel).to.equal('Row 1, column 5: M, given, a reason for the step');
  });

  it('is walked through one sentence at a time, and back', async () => {
    const grid = await mountAtLongStep();
    const before = grid.value;
    const said = [status(grid)];
    while (part(grid, 'next').ariaDisabled === 'false') {
      await click(part(grid, 'next'));
      said.push(status(grid));
    }
    expect(part(grid, 'step-count').textContent).to.equal(`${said.length} of ${said.length}`);
    expect(said.at(-1)).to.match(/ Press Step to place it\.$/);
    for (const text of said) expect(text.replace(' Press Step to place it.', '')).to.match(/^[^.]+\.$/);
    await click(part(grid, 'back'));
    expect([status(grid), grid.value]).to.eql([said.at(-2), before]);
    await step(grid);
    expect(grid.value).not.to.equal(before);
    expect(grid.shadowRoot.activeElement.role).to.equal('gridcell');
  });

  it('fits the status line in every inference of an expert word', async () => {
    const grid = await mount({ word: 'Harmonics', difficulty: 'expert' });
    const overflowing = [];
    while (!grid.solved) {
      await step(grid, 2);
      for (let isLast = false; !isLast; await grid.updateComplete) {
        const box = part(grid, 'status');
        if (box.scrollHeight > box.clientHeight + 1) overflowing.push(status(grid));
        isLast = part(grid, 'next')?.ariaDisabled !== 'false';
        part(grid, 'next')?.click();
      }
      await step(grid);
    }
    expect(overflowing).to.eql([]);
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
    expect(shown).to.eql([{ row: 4, column: 4, stepsShown: 1 }]);
  });

  it('points at what runs out after a wrong letter', async () => {
    const grid = await mount();
    grid.place(3, 4, 'C');
    expect(await step(grid, 2)).to.include('Row 5, column 5 runs out of letters.');
    expect([marked(grid, 'fault'), marked(grid, 'subject')]).to.eql([['3,4'], ['4,4']]);
  });

  it('shows the board that it reasons about, when later letters follow from a wrong one', async () => {
    const grid = await mount({ word: 'PLANET', difficulty: 'hard' });
    for (const [row, column, letter] of '11A 22P 21E 41P 51T 52L 34A 36N 42N 43T 44L 16P'.split(' '))
      expect(grid.place(row - 1, column - 1, letter)).to.equal(true);
    const played = grid.value;
    expect(await step(grid, 2)).to.equal('To show why, some of your later letters are hidden for now.');
    await click(part(grid, 'next'));
    expect(status(grid)).to.include('Row 4, column 4 runs out of letters.');
    expect([marked(grid, 'empty').includes('3,3'), grid.value]).to.eql([true, played]);
    await press('Escape');
    expect(cell(grid, 3, 3).textContent).to.equal('L');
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
