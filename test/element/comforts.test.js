import { aTimeout, expect, waitUntil } from '@open-wc/testing';
import {
  ALL_BUT_LAST,
  allParts,
  CALENDAR,
  cell,
  click,
  details,
  doubleClick,
  forEachMove,
  marked,
  mount,
  part,
  press,
  record,
  remount,
  set,
  status,
} from '../support/element.js';

describe('mistakes="allow"', () => {
  it('places and marks a clash for as long as it stands, and counts it', async () => {
    const grid = await mount({ mistakes: 'allow' });
    expect(grid.place(0, 0, 'M')).to.equal(true);
    grid.place(4, 4, 'C');
    await grid.updateComplete;
    expect([marked(grid, 'clash'), cell(grid, 0, 0).ariaLabel]).to.eql([
      ['0,0', '0,4'],
      'Row 1, column 1: M, clashes',
    ]);
    await forEachMove((...move) => grid.place(...move));
    expect([details(grid, 'invalid-move'), details(grid, 'solved')[0].mistakes]).to.eql([[], 1]);
  });

  it('lets no letter that clashes use up its key', async () => {
    const grid = await mount({ mistakes: 'allow' });
    for (const column of [0, 1, 2, 3]) grid.place(0, column, 'M');
    await grid.updateComplete;
    expect(allParts(grid, 'used-up')).to.eql([]);
  });

  it('does not call a full board with a clash solved', async () => {
    const grid = await mount({ mistakes: 'allow', required: '' });
    await set(grid, { value: ALL_BUT_LAST });
    grid.place(4, 4, 'M');
    await grid.updateComplete;
    expect([grid.solved, grid.checkValidity(), details(grid, 'solved')]).to.eql([false, false, []]);
    expect(status(grid)).to.include('clash');
  });

  it('leaves its clashes in the value and the save, also back under refuse', async () => {
    localStorage.clear();
    const first = await mount({ mistakes: 'allow', persist: '', muted: '' });
    await set(first, { value: `M${CALENDAR.slice(1)}` });
    await set(first, { mistakes: null });
    const grid = await remount(first);
    await set(grid, { value: grid.value });
    expect([marked(grid, 'clash'), grid.log]).to.eql([['0,0', '0,4'], []]);
    expect([grid.place(0, 1, 'M'), grid.clear(0, 0), grid.value]).to.eql([false, true, CALENDAR]);
  });
});

describe('the timer', () => {
  it('runs from the first focus, and stands while paused, when the letters are hidden', async () => {
    const grid = await mount({ controls: 'timer pad' });
    await aTimeout(20);
    expect([grid.elapsedMs, part(grid, 'timer').textContent]).to.eql([0, '0:00']);
    await click(cell(grid, 0, 0));
    await waitUntil(() => part(grid, 'timer').textContent !== '0:00', 'it ticks', { timeout: 20_000 });
    await click(part(grid, 'pause'));
    const { elapsedMs } = grid;
    await press('i');
    expect([grid.paused, grid.elapsedMs, grid.place(0, 0, 'I'), grid.value]).to.eql([
      true,
      elapsedMs,
      false,
      CALENDAR,
    ]);
    expect([part(grid, 'board').textContent, cell(grid, 0, 4).ariaLabel]).to.eql([
      '',
      'Row 1, column 5: hidden',
    ]);
    await click(part(grid, 'resume'));
    await press('i');
    expect([grid.value[0], grid.elapsedMs > elapsedMs]).to.eql(['I', true]);
  });

  it('erases nothing under a double click on Resume', async () => {
    const grid = await mount({ controls: 'timer' });
    await click(cell(grid, 2, 2));
    await press('u');
    grid.pause();
    await grid.updateComplete;
    await doubleClick(part(grid, 'resume'));
    expect([grid.paused, cell(grid, 2, 2).textContent]).to.eql([false, 'U']);
  });

  it('survives a reload, and stops at the solution', async () => {
    localStorage.clear();
    const first = await mount({ controls: 'timer', persist: '' });
    first.place(0, 0, 'I');
    await aTimeout(50);
    const grid = await remount(first);
    expect(grid.elapsedMs).to.be.at.least(49);
    await forEachMove((...move) => grid.place(...move));
    await aTimeout(20);
    expect(grid.elapsedMs).to.equal(details(grid, 'solved')[0].elapsedMs);
  });
});

describe('fill', () => {
  it("notes what fits, keeps the player's own notes, and is one undo", async () => {
    const grid = await mount({ controls: 'fill notes' });
    await click(cell(grid, 0, 0));
    await press('.', 'c');
    await click(part(grid, 'fill'));
    expect([
      allParts(grid, 'notes').length,
      cell(grid, 0, 0).textContent,
      cell(grid, 4, 3).textContent,
    ]).to.eql([21, 'C', 'M U C']);
    await click(cell(grid, 4, 3));
    await press('.', 'm');
    expect(cell(grid, 4, 3).textContent).to.equal('U C');
    await press('Control+z', 'Control+z');
    expect(allParts(grid, 'notes')).to.have.length(1);
  });
});

describe('the rule', () => {
  it('is shown until the player has solved a puzzle', async () => {
    localStorage.clear();
    const first = await mount({ persist: '' });
    first.place(0, 0, 'I');
    await first.updateComplete;
    expect(part(first, 'rule').hidden).to.equal(false);
    await forEachMove((...move) => first.place(...move));
    expect(part(await mount({ persist: '', seed: '1' }), 'rule').hidden).to.equal(true);
    localStorage.clear();
  });
});

describe('help', () => {
  it("shows three pictures in the board's own letters, takes no move, and gives the focus to the board", async () => {
    for (const [attributes, hasWalls] of [
      [{}, false],
      [{ word: 'SNOW' }, true],
    ]) {
      const grid = await mount({ ...attributes, controls: 'help' });
      const { value } = grid;
      await click(part(grid, 'help'));
      const panel = part(grid, 'help-panel');
      const drawn = [...panel.querySelectorAll('text')].flatMap((each) => each.textContent || []);
      expect([panel.querySelectorAll('svg').length, panel.textContent.includes('wall')]).to.eql([
        3,
        hasWalls,
      ]);
      expect([...grid.puzzle.symbols]).to.include.members(drawn);
      await press('Home', 'i', 'Escape');
      expect([part(grid, 'help-panel'), grid.value, grid.shadowRoot.activeElement.role]).to.eql([
        undefined,
        value,
        'gridcell',
      ]);
      grid.remove();
    }
  });

  it('takes no focus from the page', async () => {
    const grid = await mount({}, '<input /><slot></slot>');
    await click(grid.previousSibling);
    grid.showHelp();
    await grid.updateComplete;
    expect([part(grid, 'help-panel').role, document.activeElement.localName]).to.eql(['dialog', 'input']);
  });
});

describe('the events of a game', () => {
  it('are started at its first action and revealed at its reveal, once each', async () => {
    const grid = await mount();
    const [started, revealed] = [record(grid, 'started'), record(grid, 'revealed')];
    grid.focus();
    expect(started).to.eql([]);
    await press('i', 'Delete');
    for (const method of ['reveal', 'undo', 'reveal', 'reset', 'fillNotes']) {
      grid[method]();
      await grid.updateComplete;
    }
    expect([started, revealed.length]).to.eql([[{ grid: CALENDAR }, { grid: CALENDAR }], 1]);
  });
});
