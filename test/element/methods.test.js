import { aTimeout, expect } from '@open-wc/testing';
import { grade, parsePuzzle } from '../../src/engine/index.js';
import {
  ALL_BUT_LAST,
  CALENDAR,
  click,
  details,
  expectSolvedOnce,
  forEachMove,
  marked,
  mount,
  names,
  part,
  press,
  set,
  SOLUTION,
  status,
  step,
} from '../support/element.js';

describe('place and clear', () => {
  it('say whether they were taken, and throw for a cell off the board', async () => {
    const grid = await mount({ muted: '' });
    expect([
      grid.place(0, 0, 'i'),
      grid.place(0, 1, 'I'),
      grid.place(0, 1, ''),
      grid.clear(0, 4),
      grid.clear(0, 0),
    ]).to.eql([true, false, false, false, true]);
    for (const row of [-1, 5, 0.5, NaN, undefined])
      expect(() => grid.place(row, 0, 'I')).to.throw(RangeError);
    expect(() => grid.clear(0, 5)).to.throw(RangeError);
  });

  it('report the board as it is, even after a listener has changed it', async () => {
    const grid = await mount();
    grid.addEventListener('input', () => grid.undo(), { once: true });
    grid.place(0, 0, 'I');
    expect(details(grid, 'change').at(-1).grid).to.equal(CALENDAR);
  });

  it('raise events that bubble out of a shadow root', async () => {
    const grid = await mount();
    const outer = grid.parentNode;
    outer.appendChild(document.createElement('p')).attachShadow({ mode: 'open' }).append(grid);
    const heard = [];
    outer.addEventListener('change', ({ detail }) => heard.push(detail.grid[0]));
    grid.place(0, 0, 'I');
    expect(heard).to.eql(['I']);
  });
});

describe('solved', () => {
  it('comes once a game, and again after a reset', async () => {
    const grid = await mount({ 'hint-level': 'letters' });
    await set(grid, { hintLevel: 'none' });
    await forEachMove((...move) => grid.place(...move));
    grid.clear(0, 0);
    grid.place(0, 0, 'I');
    grid.reset();
    await forEachMove((...move) => grid.place(...move));
    expect(details(grid, 'solved').map(({ moves, hintLevel }) => [moves, hintLevel])).to.eql([
      [21, 'letters'],
      [21, 'none'],
    ]);
  });

  it('counts on from the old game when a reset is undone', async () => {
    const grid = await mount();
    await step(grid, 3);
    grid.reset();
    grid.reset();
    grid.undo();
    await forEachMove((...move) => grid.place(...move));
    expect(details(grid, 'solved')[0]).to.include({ moves: 21, stepsShown: 1 });
  });

  it('does not come if a listener takes the last move back, but when that is made again', async () => {
    const grid = await mount();
    await set(grid, { value: ALL_BUT_LAST });
    grid.addEventListener('input', () => grid.undo(), { once: true });
    grid.place(4, 4, 'C');
    expect([grid.solved, details(grid, 'solved')]).to.eql([false, []]);
    grid.redo();
    expect(details(grid, 'solved')).to.have.length(1);
  });

  it('never comes in a game that was revealed', async () => {
    const grid = await mount({ controls: 'reveal' });
    await click(part(grid, 'reveal'));
    expect([grid.value, status(grid)]).to.eql([SOLUTION, 'This is a solution.']);
    grid.undo();
    await forEachMove((...move) => grid.place(...move));
    expect([grid.solved, details(grid, 'solved')]).to.eql([true, []]);
  });
});

describe("state for a host's own controls", () => {
  it('says whether undo and redo would act', async () => {
    const grid = await mount();
    const after = (act) => (act(), [grid.canUndo, grid.canRedo]);
    expect([() => {}, () => grid.place(0, 0, 'I'), () => grid.undo(), () => grid.pause()].map(after)).to.eql([
      [false, false],
      [true, false],
      [false, true],
      [false, false],
    ]);
  });

  it('has custom states for a pause and a solved board', async () => {
    const grid = await mount({ givens: ALL_BUT_LAST });
    const after = (act) => (act(), ['paused', 'solved'].filter((name) => grid.matches(`:state(${name})`)));
    expect([() => grid.pause(), () => grid.resume(), () => grid.place(4, 4, 'C')].map(after)).to.eql([
      ['paused'],
      [],
      ['solved'],
    ]);
  });

  it('takes the answer to a step by key after focus()', async () => {
    const grid = await mount({ controls: 'none' }, '<button>Step</button><slot></slot>');
    grid.previousSibling.onclick = () => (grid.showStep(), grid.focus());
    await click(grid.previousSibling);
    await press('c');
    expect(grid.value.at(-1)).to.equal('C');
  });
});

describe('showStep', () => {
  it('points, then explains, then places', async () => {
    const grid = await mount();
    expect(await step(grid)).to.include('Look at row 5, column 5.');
    expect([marked(grid, 'target'), marked(grid, 'reason')]).to.eql([['4,4'], ['0,4', '1,4', '4,0', '4,2']]);
    expect(await step(grid)).to.include('Only C fits row 5, column 5');
    expect(grid.value).to.equal(CALENDAR);
    await click(part(grid, 'step'));
    expect([grid.value.at(-1), names(grid), marked(grid, 'reason')]).to.eql(['C', ['input', 'change'], []]);
  });

  it('solves the calendar puzzle by presses made all at once', async () => {
    const grid = await mount();
    await step(grid, 63);
    expectSolvedOnce(grid);
    expect(details(grid, 'solved')[0]).to.include({ moves: 21, stepsShown: 21 });
  });

  for (const difficulty of ['medium', 'hard', 'expert']) {
    it(`finishes a ${difficulty} puzzle in whole sentences`, async () => {
      for (const symbols of ['MELODIC', 'CLARINET']) {
        const grid = await mount({ symbols, difficulty });
        for (let presses = grid.value.match(/\./g).length * 3; presses; presses--) {
          expect(await step(grid))
            .to.match(/^[A-Z]/)
            .and.not.match(/undefined|[{}]| {2}| [,.]/);
        }
        expect(details(grid, 'solved')).to.have.length(1);
      }
    });
  }

  it('shows the earliest letter at fault, and takes every wrong letter away on the third press', async () => {
    const grid = await mount();
    for (const move of [
      [4, 4, 'C'],
      [3, 0, 'M'],
      [0, 0, 'U'],
    ])
      grid.place(...move);
    expect(await step(grid)).to.equal(
      'Wrong letter: Your letters can no longer lead to a solution. The first at fault is M at row 4, column 1.',
    );
    expect(marked(grid, 'clash')).to.eql(['3,0']);
    await step(grid, 2);
    expect([grid.value, status(grid)]).to.eql([
      '....M/....U/...../...../S.I.C',
      '2 wrong letters are erased.',
    ]);
    grid.undo();
    expect(grid.value).to.equal('U...M/....U/...../M..../S.I.C');
  });

  it('starts over when the board changes, and says when nothing is forced', async () => {
    const grid = await mount();
    await step(grid, 2);
    await set(grid, { value: ALL_BUT_LAST });
    expect(await step(grid)).to.include('Look at');
    await set(grid, { givens: '.'.repeat(25) });
    expect(await step(grid)).to.include('Nothing is forced');
  });
});

describe('newPuzzle and reveal', () => {
  it('deals another puzzle of the same kind and leaves the attributes alone', async () => {
    const grid = await mount({ symbols: 'CLARINET', difficulty: 'hard', seed: 'a', controls: 'new' });
    const first = grid.value;
    await click(part(grid, 'new'));
    await set(grid, { hintLevel: 'count' });
    expect(grid.value).not.to.equal(first);
    expect(grade(parsePuzzle(grid.value, { symbols: 'CLARINET' }))).to.equal('hard');
    expect([grid.seed, grid.givens, names(grid)]).to.eql(['a', null, ['input', 'change']]);
  });

  it('keeps the game where no such puzzle can be dealt', async () => {
    const grid = await mount({ givens: CALENDAR, difficulty: 'expert' });
    grid.newPuzzle();
    await grid.updateComplete;
    expect([grid.value, details(grid, 'config-error')[0].code]).to.eql([CALENDAR, 'no-such-grade']);
    expect(status(grid)).to.include('Use hard');
  });

  it('reveals a solution of a nearly empty large board', async () => {
    const revealed = async (symbols, size) => {
      const grid = await mount({ symbols, givens: 'NO'.padEnd(size * size, '.') });
      grid.reveal();
      await grid.updateComplete;
      return grid;
    };
    const { value } = await revealed('HARMONIZED', 9);
    expect(parsePuzzle(value, { symbols: 'HARMONIZED' }).cells).not.to.include(-1);
    expect(value.slice(0, 2)).to.equal('NO');
    expect(status(await revealed('UNPROBLEMATIC', 13))).to.equal('This is a solution.');
    expect((await revealed('PLAYGROUNDS', 11)).solved).to.equal(true);
  });
});

describe('long work', () => {
  const SLOW = { symbols: 'UNPROBLEMATIC', difficulty: 'expert' };

  it('leaves the page running, shows a busy board, and takes no move meanwhile', async () => {
    const grid = await mount();
    Object.assign(grid, SLOW);
    await Promise.resolve().then().then();
    expect(part(grid, 'board').getAttribute('aria-busy')).to.equal('true');
    expect([grid.value, grid.place(0, 0, 'U')]).to.eql(['', false]);
    await grid.updateComplete;
    expect(part(grid, 'board').getAttribute('aria-busy')).to.equal('false');
  });

  it('says that it is working once it has lasted', async () => {
    const grid = await mount();
    const said = new Set();
    new MutationObserver(() => said.add(status(grid))).observe(part(grid, 'status'), { childList: true });
    // A clock that runs fast, so that the work lasts on any machine.
    let now = performance.now();
    performance.now = () => (now += 2);
    try {
      await set(grid, SLOW);
    } finally {
      delete performance.now;
    }
    expect([...said]).to.eql(['Working…', '']);
  });

  it('is dropped when the puzzle is replaced', async () => {
    const grid = await mount();
    expect(Object.assign(grid, SLOW).value).to.equal('');
    await set(grid, { symbols: null, difficulty: null });
    await mount(SLOW);
    expect(grid.value).to.equal(CALENDAR);
  });

  it('stops when the element is removed, and starts again when it is back', async () => {
    const grid = await mount();
    const parent = grid.parentNode;
    expect(Object.assign(grid, SLOW).value).to.equal('');
    grid.remove();
    await grid.updateComplete;
    const twin = await mount(SLOW);
    await aTimeout(0);
    expect(grid.value).to.equal('');
    await parent.appendChild(grid).updateComplete;
    expect(grid.value).to.equal(twin.value);
  });
});
