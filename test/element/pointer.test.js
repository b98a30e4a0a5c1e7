import { expect } from '@open-wc/testing';
import {
  allParts,
  CALENDAR,
  cell,
  click,
  details,
  doubleClick,
  expectSolvedOnce,
  forEachMove,
  hover,
  key,
  marked,
  mount,
  part,
  press,
  status,
} from '../support/element.js';

describe('the mouse', () => {
  it('solves the calendar puzzle with the pad', async () => {
    const grid = await mount();
    await forEachMove(async (row, column, letter) => {
      await click(cell(grid, row, column));
      await click(key(grid, letter));
    });
    expectSolvedOnce(grid);
    expect(allParts(grid, 'used-up')).to.have.length(5);
  });

  it('clears by double-click and by the eraser', async () => {
    const grid = await mount();
    grid.place(0, 0, 'I');
    grid.place(0, 1, 'U');
    await doubleClick(cell(grid, 0, 0));
    expect(grid.value.slice(0, 5)).to.equal('.U..M');
    await click(cell(grid, 0, 1));
    await click(part(grid, 'eraser'));
    expect(grid.value).to.equal(CALENDAR);
    expect(grid.shadowRoot.activeElement === cell(grid, 0, 1)).to.equal(true);
  });

  it('asks for a cell if a letter is pressed first', async () => {
    const grid = await mount();
    await click(key(grid, 'C'));
    expect([status(grid), grid.value]).to.eql(['Pick a cell first.', CALENDAR]);
    await click(part(grid, 'sound'));
    await press('c');
    expect([status(grid), grid.value]).to.eql(['Pick a cell first.', CALENDAR]);
  });

  it('leaves the mark of a refusal on its own cell', async () => {
    const grid = await mount({ muted: '' });
    await click(cell(grid, 0, 0));
    await press('m');
    await hover(cell(grid, 2, 1));
    expect(marked(grid, 'refused')).to.eql(['0,0']);
  });

  it('lights the lines of the selected cell, and its letter wherever it stands', async () => {
    const grid = await mount();
    grid.place(1, 2, 'M');
    await click(cell(grid, 0, 4));
    expect(marked(grid, 'lit').join(' ')).to.equal('0,0 0,1 0,2 0,3 1,3 1,4 2,2 2,4 3,1 3,4 4,0 4,4');
    expect(marked(grid, 'same')).to.eql(['1,2']);
  });

  it('lends the selection to hover, without the focus, and takes it back', async () => {
    const grid = await mount();
    await click(cell(grid, 0, 0));
    await hover(cell(grid, 2, 2));
    expect(marked(grid, 'selected')).to.eql(['2,2']);
    expect(grid.shadowRoot.activeElement === cell(grid, 0, 0)).to.equal(true);
    await press('ArrowRight');
    await hover(cell(grid, 2, 2));
    expect(marked(grid, 'selected')).to.eql(['2,3']);
    await hover(cell(grid, 1, 1));
    await hover(part(grid, 'status'));
    expect(marked(grid, 'selected')).to.eql(['2,3']);
  });

  it('takes only its own symbols while the focus is nowhere, and is focused by one', async () => {
    const grid = await mount();
    const handled = [];
    const note = (event) => handled.push(event.defaultPrevented);
    document.addEventListener('keydown', note);
    await hover(cell(grid, 0, 0));
    await press('x', 'ArrowUp', ' ', 'Delete');
    expect(document.activeElement === document.body).to.equal(true);
    await press('i');
    document.removeEventListener('keydown', note);
    expect(handled).to.eql([false, false, false, false, true]);
    expect(details(grid, 'change')).to.eql([{ grid: `I${CALENDAR.slice(1)}` }]);
    expect(document.activeElement === grid).to.equal(true);
  });

  it("never takes a keystroke from the page's text field", async () => {
    const grid = await mount({}, '<input /><slot></slot>');
    await click(grid.previousSibling);
    await hover(cell(grid, 0, 0));
    await press('i', 'c');
    expect([grid.previousSibling.value, grid.value]).to.eql(['ic', CALENDAR]);
    expect(marked(grid, 'selected')).to.eql([]);
  });

  it('works the controls, and the keyboard goes on working after them', async () => {
    const grid = await mount();
    await click(allParts(grid, 'hint')[2]);
    await click(part(grid, 'sound'));
    expect([grid.getAttribute('hint-level'), grid.hasAttribute('muted')]).to.eql(['letters', true]);
    await press('Home', 'i');
    const firstCellAfter = async (name) => (await click(part(grid, name)), grid.value[0]);
    expect(await firstCellAfter('undo')).to.equal('.');
    expect(await firstCellAfter('redo')).to.equal('I');
    expect(await firstCellAfter('reset')).to.equal('.');
    await click(part(grid, 'notes-switch'));
    await click(key(grid, 'C'));
    expect(part(grid, 'notes').textContent).to.equal('C');
    expect(key(grid, 'C').getAttribute('aria-pressed')).to.equal('true');
  });
});
