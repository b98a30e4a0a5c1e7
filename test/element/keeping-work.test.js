// Whatever replaces a game can be undone, and a failure to save is told.
import { expect } from '@open-wc/testing';
import { formatPuzzle, generate } from '../../src/engine/index.js';
import {
  ALL_BUT_LAST,
  allParts,
  CALENDAR,
  click,
  mount,
  part,
  record,
  remount,
  set,
  status,
  step,
} from '../support/element.js';

const KEY = `music-grid::MUSIC/${CALENDAR}`;
const [versionOne] = await (await fetch('/test/fixtures/saves.json')).json();
const RealDate = Date;

function setDay(day) {
  window.Date = class extends RealDate {
    constructor(time = `${day}T12:00`) {
      super(time);
    }
  };
}

/** Long pieces have keys of their own: each change of a value sends all of it between the browser's processes. */
function fillStore() {
  for (let length = 2 ** 22; length >= 1; length /= 2) {
    const key = length > 1024 ? `host-${length}` : 'host';
    try {
      localStorage.setItem(key, (localStorage[key] ?? '') + 'x'.repeat(length));
    } catch {
      // A shorter piece may still fit.
    }
  }
}

beforeEach(() => {
  localStorage.clear();
  sessionStorage.clear();
});
afterEach(() => {
  window.Date = RealDate;
});

describe('a game with moves in it', () => {
  it('is behind one undo after a value is set, and its history behind that', async () => {
    const first = await mount({ persist: '' });
    first.place(0, 0, 'I');
    await set(first, { value: ALL_BUT_LAST });
    const grid = await remount(first);
    grid.undo();
    expect(grid.value).to.equal(`I${CALENDAR.slice(1)}`);
    grid.undo();
    expect(grid.value).to.equal(CALENDAR);
  });

  it('stays on the board when persist is set over an older save, which is behind it', async () => {
    const other = await mount({ persist: '' });
    other.place(4, 4, 'C');
    other.remove();
    const first = await mount();
    first.place(0, 0, 'I');
    first.place(0, 1, 'U');
    await set(first, { persist: true });
    const grid = await remount(first);
    expect(grid.value).to.equal(`IU${CALENDAR.slice(2)}`);
    for (let undos = 0; undos < 3; undos++) grid.undo();
    expect(grid.value).to.equal(`${CALENDAR.slice(0, -1)}C`);
  });

  it('is behind one undo when the attributes turn away from its puzzle and back', async () => {
    const grid = await mount();
    grid.place(0, 0, 'I');
    await set(grid, { seed: 2 });
    await set(grid, { seed: null });
    expect(grid.value).to.equal(CALENDAR);
    grid.undo();
    expect(grid.value[0]).to.equal('I');
  });

  it('is still reached by undo after a move in the game before it', async () => {
    const grid = await mount();
    grid.place(0, 0, 'I');
    grid.reset();
    grid.place(0, 0, 'C');
    grid.reset();
    for (let undos = 0; undos < 3; undos++) grid.undo();
    grid.place(0, 1, 'U');
    for (let undos = 0; undos < 3; undos++) grid.undo();
    expect(grid.value.slice(0, 2)).to.equal('C.');
  });

  it('is behind one undo when a finished random puzzle gives way to the next', async () => {
    const first = await mount({ persist: '', seed: 'random' });
    await step(first, 75);
    const solution = first.value;
    const grid = await remount(first);
    grid.undo();
    expect([grid.value, grid.solved]).to.eql([solution, true]);
    grid.undo();
    expect(grid.value.match(/\./g)).to.have.length(1);
  });
});

describe('the daily puzzle', () => {
  const DAILY = { seed: 'daily', symbols: 'CLARINET', persist: '', controls: 'new undo' };
  const puzzleOf = (seed) => formatPuzzle(generate({ symbols: 'CLARINET', seed }));

  it("is still the day's own in another tab after New, and one click away here", async () => {
    const grid = await mount(DAILY);
    await step(grid, 3);
    const played = grid.value;
    await click(part(grid, 'new'));
    await step(grid, 3);
    const dealt = grid.value;
    sessionStorage.clear();
    const tab = await mount(DAILY);
    expect([tab.value, part(tab, 'today')]).to.eql([played, undefined]);
    tab.remove();
    await click(part(grid, 'today'));
    expect(grid.value).to.equal(played);
    grid.undo();
    expect(grid.value).to.equal(dealt);
  });

  it("keeps yesterday's unfinished game behind one undo, and today's when yesterday's is played on", async () => {
    setDay('2027-03-01');
    const first = await mount(DAILY);
    await step(first, 3);
    const yesterday = first.value;
    first.remove();
    setDay('2027-03-02');
    const grid = await remount(first);
    await step(grid, 3);
    const played = grid.value;
    grid.undo();
    grid.undo();
    expect(grid.value).to.equal(yesterday);
    await step(grid, 3);
    await click(part(grid, 'today'));
    expect(grid.value).to.equal(played);
  });

  /** What each press of Undo shows, until it changes nothing. */
  function valuesBehind(grid) {
    const values = [];
    for (let last; last !== grid.value; grid.undo()) {
      last = grid.value;
      values.push(last);
    }
    return values.slice(1);
  }

  async function pressToday(grid) {
    document.dispatchEvent(new Event('visibilitychange'));
    await grid.updateComplete;
    await click(part(grid, 'today'));
    await grid.updateComplete;
    return grid;
  }

  for (const replace of ['reset', 'newPuzzle', 'reveal']) {
    it(`keeps the board that ${replace}() replaced before midnight`, async () => {
      setDay('2027-03-01');
      const first = await mount(DAILY);
      await step(first, 3);
      const played = first.value;
      first[replace]();
      await first.updateComplete;
      setDay('2027-03-02');
      expect(valuesBehind(await remount(first))).to.eql([played]);
    });
  }

  it('keeps the last seven unfinished boards over days that are missed or only looked at', async () => {
    const played = [];
    for (const day of [11, 12, 15, 16, 17, 18, 19, 20, 21, 25]) {
      setDay(`2027-03-${day}`);
      const grid = await mount({ ...DAILY, 'hint-level': 'count' });
      if (day !== 21 && day !== 25) {
        await step(grid, 3);
        played.unshift(grid.value);
      }
      if (day === 25) expect(valuesBehind(grid)).to.eql(played.slice(0, 7));
      grid.remove();
    }
  });

  it('starts clean after a day that was solved', async () => {
    setDay('2027-03-01');
    const first = await mount({ ...DAILY, symbols: 'MUSIC' });
    await step(first, 75);
    expect(first.solved).to.equal(true);
    setDay('2027-03-02');
    expect(valuesBehind(await remount(first))).to.eql([]);
  });

  for (const [visit, openNextDay] of [
    ['a new visit', remount],
    ['an open page', pressToday],
  ]) {
    it(`keeps an unfinished board for ${visit} when an older day's was solved after it`, async () => {
      setDay('2027-03-01');
      const first = await mount({ ...DAILY, symbols: 'MUSIC' });
      await step(first, 3);
      const older = first.value;
      setDay('2027-03-02');
      const grid = await remount(first);
      await step(grid, 3);
      const newer = grid.value;
      grid.undo();
      grid.undo();
      await step(grid, 75);
      expect(grid.solved).to.equal(true);
      setDay('2027-03-03');
      const behind = valuesBehind(await openNextDay(grid));
      expect(behind).to.include(newer).and.not.include(older);
    });
  }

  for (const [doing, presses] of [
    ['looked at', 0],
    ['played', 3],
  ]) {
    it(`keeps what an old tab plays after another has ${doing} today's`, async () => {
      setDay('2027-03-01');
      const old = await mount(DAILY);
      await step(old, 3);
      setDay('2027-03-02');
      const tab = await mount({ ...DAILY, 'hint-level': 'count' });
      await step(tab, presses);
      tab.remove();
      await step(old, 6);
      const played = old.value;
      expect(valuesBehind(await remount(old)).at(presses ? -1 : 0)).to.equal(played);
    });
  }

  it('moves on overnight if it is untouched, and else offers the new one', async () => {
    setDay('2027-03-01');
    const [untouched, grid] = [await mount({ ...DAILY, persist: 'other' }), await mount(DAILY)];
    await step(grid, 3);
    const played = grid.value;
    setDay('2027-03-02');
    document.dispatchEvent(new Event('visibilitychange'));
    await Promise.all([untouched.updateComplete, grid.updateComplete]);
    expect([untouched.value, part(untouched, 'today'), grid.value]).to.eql([
      puzzleOf('2027-03-02'),
      undefined,
      played,
    ]);
    await click(part(grid, 'today'));
    await grid.updateComplete;
    expect([grid.value, grid.log.at(-1)]).to.eql([puzzleOf('2027-03-02'), ['change', { grid: grid.value }]]);
    const reloaded = await remount(grid);
    reloaded.undo();
    expect(reloaded.value).to.equal(played);
  });
});

describe('the store', () => {
  it('keeps a save of a later version, and the player is told', async () => {
    const key = 'music-grid::MUSIC/5/easy/random';
    localStorage.setItem(key, '{"version":3}');
    const grid = await mount({ persist: '', seed: 'random' });
    await step(grid, 3);
    expect([localStorage.getItem(key), status(grid).includes('cannot be saved')]).to.eql([
      '{"version":3}',
      true,
    ]);
  });

  it('keeps a save of version 1 as it is until a move', async () => {
    localStorage.setItem(KEY, versionOne.text);
    await remount(await mount({ persist: '' }));
    expect(localStorage.getItem(KEY)).to.equal(versionOne.text);
  });

  it('keeps the game when a tab with the earlier release writes over it', async () => {
    const grid = await mount({ persist: '' });
    grid.place(2, 2, 'U');
    const played = grid.value;
    localStorage.setItem(KEY, versionOne.text);
    window.dispatchEvent(new StorageEvent('storage'));
    expect(grid.value).to.equal(played);
    grid.undo();
    grid.undo();
    expect(grid.value).to.equal(versionOne.value);
  });

  it('raises save-error once when it is full, and saves all once there is room', async () => {
    const first = await mount({ persist: '' });
    const errors = record(first, 'save-error');
    fillStore();
    for (const [column, letter] of [...'IU'].entries()) {
      first.place(0, column, letter);
      await first.updateComplete;
    }
    expect(errors.map(({ reason }) => reason)).to.eql(['full']);
    expect(status(first)).to.include(errors[0].message);
    localStorage.clear();
    first.place(0, 2, 'C');
    expect((await remount(first)).value.slice(0, 3)).to.equal('IUC');
  });

  it('being full costs no move on the way to another puzzle and back, or to a new element', async () => {
    const grid = await mount({ persist: '', seed: 'one' });
    await step(grid, 3);
    fillStore();
    await step(grid, 9);
    const played = grid.value;
    await set(grid, { seed: 'two' });
    await set(grid, { seed: 'one' });
    expect([grid.value, status(grid).includes('cannot be saved')]).to.eql([played, true]);
    expect((await remount(grid)).value).to.equal(played);
  });

  it('drops the histories of the oldest past 1 MB, and nothing else', async () => {
    const first = await mount({ persist: '' });
    first.place(0, 0, 'I');
    first.fillNotes();
    const save = JSON.parse(localStorage.getItem(KEY));
    const past = Array(1000).fill('1,2 2,4 3,8 5,2 6,4 7,8 8,2 10,4 11,8 12,2 13,4 14,8 15,2 16,4 17,8 18,2');
    for (let day = 0; day < 16; day++)
      localStorage.setItem(`music-grid:old:${day}`, JSON.stringify({ ...save, savedAt: day, past }));
    localStorage.setItem('music-grid:released', versionOne.text);
    (await mount({ persist: 'new' })).place(0, 0, 'I');
    const [oldest, newest] = [0, 15].map((day) => JSON.parse(localStorage.getItem(`music-grid:old:${day}`)));
    expect([oldest, newest.past.length]).to.eql([{ ...save, savedAt: 0, past: [] }, 1000]);
    expect(Object.entries(localStorage).flat().join('').length).to.be.at.most(1_000_000);
    expect(localStorage.getItem('music-grid:released')).to.equal(versionOne.text);
  });

  it("has the player's hints and sound for where those controls are shown", async () => {
    const first = await mount({ persist: '', 'hint-level': 'count' });
    await click(allParts(first, 'hint')[2]);
    await click(part(first, 'sound'));
    for (const [attributes, choices] of [
      [{ persist: '', 'hint-level': 'count' }, ['letters', true]],
      [{ persist: '', controls: 'sound' }, ['none', true]],
      [{ persist: '', controls: 'hints' }, ['letters', false]],
      [{}, ['none', false]],
    ]) {
      const { hintLevel, muted } = await mount(attributes);
      expect([hintLevel, muted]).to.eql(choices);
    }
  });
});
