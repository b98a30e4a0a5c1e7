import { expect, waitUntil } from '@open-wc/testing';
import {
  ALL_BUT_LAST,
  CALENDAR,
  cell,
  details,
  forEachMove,
  hostPage,
  mount,
  press,
  remount,
  set,
  SOLUTION,
} from '../support/element.js';

const saves = await (await fetch('/test/fixtures/saves.json')).json();
const KEY = `music-grid::MUSIC/${CALENDAR}`;

describe('persist', () => {
  beforeEach(() => localStorage.clear());

  it('writes nothing unless asked, nor for a puzzle that was only looked at', async () => {
    (await mount()).place(0, 0, 'I');
    await remount(await mount({ persist: '', 'hint-level': 'count' }));
    expect(localStorage.length).to.equal(0);
  });

  it('brings back the position, the notes, the history and the time', async () => {
    const first = await mount({ persist: '' });
    first.focus();
    await press('i', 'ArrowRight', ' ', 'u', 'c', 'Control+z');
    const grid = await remount(first);
    const { elapsedMs } = JSON.parse(localStorage.getItem(KEY)).tally;
    expect([grid.value[0], cell(grid, 0, 1).textContent, grid.log]).to.eql(['I', 'U', []]);
    grid.redo();
    await grid.updateComplete;
    expect(cell(grid, 0, 1).textContent).to.equal('U C');
    await forEachMove((...move) => grid.place(...move));
    expect(details(grid, 'solved')[0].moves).to.equal(21);
    expect(elapsedMs).to.be.above(0).and.at.most(details(grid, 'solved')[0].elapsedMs);
  });

  it('raises no solved for a restored solved game, edited or not', async () => {
    const first = await mount({ persist: '' });
    await forEachMove((...move) => first.place(...move));
    const grid = await remount(first);
    grid.clear(0, 0);
    grid.place(0, 0, 'I');
    expect([grid.value, details(grid, 'solved')]).to.eql([SOLUTION, []]);
  });

  it('keeps one save for each puzzle and each name', async () => {
    const grids = [
      await mount({ persist: '' }),
      await mount({ persist: 'other' }),
      await mount({ persist: '', givens: '.'.repeat(25) }),
    ];
    grids.forEach((grid, index) => grid.place(0, 0, 'UIC'[index]));
    for (const [index, grid] of grids.entries())
      expect((await remount(grid)).value[0]).to.equal('UIC'[index]);
  });

  it('keeps two elements, and two tabs, on one game', async () => {
    const [grid, twin] = [await mount({ persist: '' }), await mount({ persist: '' })];
    const { grid: tab } = await hostPage(
      '<script src="music-grid.js"></script><music-grid persist></music-grid>',
    );
    grid.place(0, 0, 'I');
    twin.place(0, 1, 'U');
    await waitUntil(() => tab.value.startsWith('IU'), 'the other tab follows', { timeout: 10_000 });
    tab.place(0, 2, 'C');
    await waitUntil(() => grid.value.startsWith('IUC'), 'the first tab follows', { timeout: 10_000 });
    expect(twin.value).to.equal(tab.value);
  });

  it('resumes a random puzzle until it is finished, and one that was dealt', async () => {
    const first = await mount({ persist: '', seed: 'random', symbols: 'CLARINET' });
    const { givens } = first.puzzle;
    const second = await remount(first);
    expect(second.value).to.equal(givens);
    second.reveal();
    await second.updateComplete;
    expect((await remount(second)).puzzle.givens).not.to.equal(givens);

    const dealer = await mount({ persist: '', symbols: 'CLARINET' });
    dealer.newPuzzle();
    await dealer.updateComplete;
    expect((await remount(dealer)).puzzle).to.eql(dealer.puzzle);
  });

  it('is not erased by an empty value at mount', async () => {
    const first = await mount({ persist: '' });
    first.place(0, 0, 'I');
    const second = Object.assign(document.createElement('music-grid'), { persist: true, value: null });
    first.replaceWith(second);
    expect(second.value[0]).to.equal('I');
  });

  it('starts afresh from a save that is cut short', async () => {
    await set(await mount({ persist: '' }), { value: ALL_BUT_LAST });
    localStorage.setItem(KEY, localStorage.getItem(KEY).slice(0, -9));
    const grid = await mount({ persist: '' });
    expect([grid.value, grid.place(0, 0, 'I')]).to.eql([CALENDAR, true]);
  });

  it('plays on when reading localStorage throws', async () => {
    const { grid, errors } = await hostPage(`
      <script>Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } })</script>
      <script src="music-grid.js"></script><music-grid persist></music-grid>`);
    expect([grid.place(0, 0, 'I'), grid.value[0], errors.length]).to.eql([true, 'I', 0]);
  });

  for (const { about, attributes, key, text, value, notes, afterUndo, afterRedo } of saves) {
    it(`opens a released save: ${about}`, async () => {
      localStorage.setItem(key, text);
      const grid = await mount(attributes);
      expect(grid.value).to.equal(value);
      expect([...grid.shadowRoot.querySelectorAll('[part=notes]')].map((each) => each.textContent)).to.eql(
        notes,
      );
      grid.redo();
      expect(grid.value).to.equal(afterRedo);
      grid.undo();
      grid.undo();
      expect(grid.value).to.equal(afterUndo);
    });
  }
});
