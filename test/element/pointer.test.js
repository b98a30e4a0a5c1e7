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
  hold,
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

  it('picks up a letter that is pressed before any cell, and Escape puts it down', async () => {
    const grid = await mount();
    await click(key(grid, 'C'));
    expect(status(grid)).to.match(/^Each empty cell you choose gets C\. [^.]+\.$/);
    await press('Escape');
    await click(cell(grid, 4, 4));
    expect([allParts(grid, 'picked-up'), grid.value]).to.eql([[], CALENDAR]);
  });

  it('asks for a cell if a letter is typed first', async () => {
    const grid = await mount();
    await click(part(grid, 'undo'));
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

  it('takes a dot for a note with no click yet', async () => {
    const grid = await mount();
    await hover(cell(grid, 0, 0));
    await press('.', 'c');
    expect([grid.value, part(grid, 'notes').textContent]).to.eql([CALENDAR, 'C']);
  });

  it("never takes a keystroke from the page's text field", async () => {
    const grid = await mount({}, '<input /><slot></slot>');
    await click(grid.previousSibling);
    await hover(cell(grid, 0, 0));
    await press('i', 'c');
    expect([grid.previousSibling.value, grid.value]).to.eql(['ic', CALENDAR]);
    expect(marked(grid, 'selected')).to.eql([]);
  });

  it('keeps the clicked cell marked, unlike the hovered one, and the pad writes there', async () => {
    const grid = await mount();
    await click(cell(grid, 0, 0));
    await hover(cell(grid, 4, 4));
    expect([marked(grid, 'picked'), marked(grid, 'hovered')]).to.eql([['0,0'], ['4,4']]);
    const outlines = ['picked', 'hovered'].map((name) => getComputedStyle(part(grid, name)).outlineStyle);
    expect(outlines).to.eql(['solid', 'dashed']);
    await click(key(grid, 'I'));
    expect(grid.value).to.equal(`I${CALENDAR.slice(1)}`);
  });

  it('leaves Space to the board after a click on a button, and to a button reached by Tab', async () => {
    const grid = await mount();
    grid.place(0, 0, 'I');
    grid.place(0, 1, 'U');
    await click(part(grid, 'undo'));
    await hover(cell(grid, 2, 2));
    await press(' ');
    expect([grid.value.slice(0, 2), part(grid, 'notes-switch').ariaPressed]).to.eql(['I.', 'true']);
    await press('Tab', 'Shift+Tab', ' ');
    expect(grid.value.slice(0, 2)).to.equal('..');
  });

  it('does not press a clicked button with Space where there are no notes', async () => {
    const grid = await mount({ controls: 'undo' });
    grid.place(0, 0, 'I');
    grid.place(0, 1, 'U');
    await click(part(grid, 'undo'));
    await press(' ');
    expect(grid.value.slice(0, 2)).to.equal('I.');
  });

  it('selects only by a click, and takes no key without the focus, under hover="off"', async () => {
    const grid = await mount({ hover: 'off' });
    await hover(cell(grid, 0, 0));
    await press('i');
    expect([marked(grid, 'selected'), grid.value]).to.eql([[], CALENDAR]);
    await click(cell(grid, 0, 0));
    await hover(cell(grid, 2, 2));
    await press('i');
    expect(grid.value).to.equal(`I${CALENDAR.slice(1)}`);
  });

  it('stamps a letter that was picked up, until it is put down', async () => {
    const grid = await mount();
    await click(key(grid, 'I'));
    for (const target of [cell(grid, 0, 0), cell(grid, 0, 4), cell(grid, 1, 3)]) await click(target);
    expect(part(grid, 'picked-up').textContent).to.equal('I');
    await click(key(grid, 'I'));
    await click(cell(grid, 2, 1));
    expect([grid.value, details(grid, 'invalid-move')]).to.eql(['I...M/...IU/...../...../S.I..', []]);
  });

  it('writes one note by a held key over an empty cell, and picks the letter up over a filled one', async () => {
    const grid = await mount();
    await click(cell(grid, 0, 0));
    await hold(key(grid, 'C'));
    expect([part(grid, 'notes').textContent, grid.value]).to.eql(['C', CALENDAR]);
    await click(key(grid, 'I'));
    await hold(key(grid, 'U'));
    await click(cell(grid, 0, 1));
    await press('Escape');
    await click(cell(grid, 2, 2));
    expect(grid.value).to.equal(`IU${CALENDAR.slice(2)}`);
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
