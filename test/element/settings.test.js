import { expect } from '@open-wc/testing';
import { formatPuzzle, generate } from '../../src/engine/index.js';
import {
  ALL_BUT_LAST,
  allParts,
  CALENDAR,
  cell,
  details,
  marked,
  mount,
  names,
  part,
  set,
  SOLUTION,
} from '../support/element.js';

describe('the puzzle', () => {
  it('is the calendar puzzle unless something asks for another', async () => {
    for (const attributes of [{}, { givens: ' ' }, { symbols: 'music', size: 5, difficulty: 'EASY' }]) {
      expect((await mount(attributes)).puzzle).to.eql({ givens: CALENDAR, symbols: 'MUSIC', rings: null });
    }
  });

  it("is the engine's for a word, a grade and a seed", async () => {
    for (const options of [
      { symbols: 'CLARINET', difficulty: 'hard', seed: 'x' },
      { size: 4 },
      { symbols: 'AMBIDEXTROUS' },
    ]) {
      expect((await mount(options)).value).to.equal(formatPuzzle(generate(options)));
    }
  });

  it("is that of the player's date for `daily`, and a new one each time for `random`", async () => {
    const now = new Date();
    const seed = [now.getFullYear(), now.getMonth() + 1, now.getDate()]
      .map((n) => `${n}`.padStart(2, 0))
      .join('-');
    expect((await mount({ seed: 'Daily' })).value).to.equal(formatPuzzle(generate({ seed })));
    const random = { seed: 'random', symbols: 'CLARINET' };
    expect((await mount(random)).value).not.to.equal((await mount(random)).value);
  });

  it('takes changes made together as one, and starts a new game only for another puzzle', async () => {
    const grid = await mount();
    grid.place(0, 0, 'I');
    await set(grid, {
      givens: CALENDAR.toLowerCase().replaceAll('/', '\n'),
      seed: 'x',
      difficulty: 'nonsense',
      hintLevel: 1,
    });
    expect(grid.value[0]).to.equal('I');
    await set(grid, { value: 'AB../..../..../....', givens: 'A.../..../..../....', symbols: 'ABCDE' });
    expect(grid.value).to.equal('AB../..../..../....');
    expect(details(grid, 'config-error')).to.eql([]);
  });

  it('plays givens with several solutions, and a sparse 13×13 that it cannot decide', async () => {
    expect((await mount({ givens: `MUS${'.'.repeat(22)}` })).error).to.equal(null);
    const sparse = await mount({ symbols: 'UNPROBLEMATIC', givens: `UN${'.'.repeat(167)}` });
    expect(sparse.place(0, 2, 'P')).to.equal(true);
  });
});

describe('an attribute that cannot be used', () => {
  for (const [attributes, attribute, code, words] of [
    [{ givens: '....M/...U/...../...../S.I..' }, 'givens', 'row-length', 'Row 2 has 4 cells'],
    [{ givens: '....M/..X.U/...../...../S.I..' }, 'givens', 'unknown-symbol', '"X" at row 2, column 3'],
    [
      { givens: '....M/...M./...../...../S.I..' },
      'givens',
      'clash',
      'diagonal: at row 1, column 5 and at row 2, column 4',
    ],
    [{ givens: 'MU.../...S./...../...../.....' }, 'givens', 'no-solution', 'no solution'],
    [{ givens: '.'.repeat(36) }, 'givens', 'unfillable', 'Use size 5'],
    [{ givens: '.'.repeat(10_001) }, 'givens', 'too-long', '10000'],
    [{ givens: CALENDAR, size: 4 }, 'givens', 'size-mismatch', 'size is 4'],
    [{ symbols: 'APPLE' }, 'symbols', 'repeated-symbol', 'repeat P'],
    [{ symbols: 'MATH' }, 'symbols', 'symbol-count', '4 symbols'],
    [{ size: 'big' }, 'size', 'bad-size', '"big"'],
    [{ size: 8, symbols: 'CLARINET' }, 'size', 'unfillable', 'Use size 7'],
    [{ size: 4, symbols: 'ABCDEFGHIJ', difficulty: 'expert' }, 'size', 'work-limit', 'Use size 9'],
    [{ difficulty: 'expert' }, 'difficulty', 'no-such-grade', 'Use hard'],
    [{ difficulty: 'evil' }, 'difficulty', 'bad-difficulty', '"evil"'],
  ]) {
    it(`shows and raises ${code} for ${attribute}, and recovers`, async () => {
      const grid = await mount(attributes);
      expect(grid.error).to.include({ attribute, code });
      expect(grid.log).to.eql([['config-error', grid.error]]);
      expect(part(grid, 'error').textContent).to.equal(grid.error.message).and.include(words);
      expect([part(grid, 'board'), grid.value, grid.place(0, 0, 'I')]).to.eql([undefined, '', false]);
      for (const name of Object.keys(attributes)) grid.removeAttribute(name);
      await grid.updateComplete;
      expect([grid.error, grid.value, allParts(grid, 'cell').length]).to.eql([null, CALENDAR, 25]);
    });
  }

  it('loses no progress', async () => {
    const grid = await mount();
    grid.place(0, 0, 'I');
    await set(grid, { symbols: 'MUSI' });
    await set(grid, { symbols: null });
    expect(grid.value[0]).to.equal('I');
  });

  it('is reported once, to the page and the console, for a hint level or a control; the good controls stay', async () => {
    const [{ warn }, warnings] = [console, []];
    console.warn = (text) => warnings.push(text);
    const grid = await mount({ 'hint-level': 'lots', controls: 'undo cheat' });
    await set(grid, { muted: true });
    console.warn = warn;
    expect(warnings.join()).to.match(/hint-level: .*"lots".*controls: .*"cheat"/);
    expect(details(grid, 'config-error').map(({ code }) => code)).to.eql(['bad-hint-level', 'bad-control']);
    expect([grid.hintLevel, grid.error, allParts(grid, 'control').length]).to.eql(['none', null, 2]);
  });

  it('can be mended by a listener', async () => {
    const grid = await mount();
    grid.addEventListener('config-error', () => (grid.symbols = 'CHORDS'));
    await set(grid, { symbols: 'APPLE' });
    expect(allParts(grid, 'key')).to.have.length(7);
  });

  it('stays text, whatever markup it holds', async () => {
    const markup = '<img src=x onerror=f()>';
    for (const name of ['givens', 'symbols', 'size', 'difficulty']) {
      const grid = await mount({ [name]: markup });
      expect(part(grid, 'error').children).to.have.length(0);
    }
    const grid = await mount({ symbols: '<b>&"', givens: '<B>&"'.padEnd(25, '.') });
    expect(allParts(grid, 'row')[0].textContent).to.equal('<B>&"');
  });
});

describe('hints', () => {
  it('switch in the middle of a game', async () => {
    const grid = await mount();
    const lastRow = () => [...allParts(grid, 'row')[4].children].map((each) => each.textContent).join();
    expect(lastRow()).to.equal('S,,I,,');
    await set(grid, { hintLevel: 'COUNT' });
    expect([lastRow(), grid.hintLevel, marked(grid, 'single')]).to.eql(['S,2,I,3,1', 'count', ['4,4']]);
    await set(grid, { hintLevel: 2 });
    expect(lastRow()).to.equal('S,M C,I,M U C,C');
  });

  it('mark a cell with no choice, and bring a letter back only where no other line holds it', async () => {
    const grid = await mount({ 'hint-level': 'letters' });
    grid.place(0, 0, 'C');
    grid.place(3, 4, 'C');
    grid.clear(0, 0);
    await grid.updateComplete;
    expect(marked(grid, 'dead-end')).to.eql(['4,4']);
    expect([cell(grid, 0, 0).textContent, cell(grid, 0, 1).textContent]).to.eql(['U I C', 'U S I']);
  });

  it("show the selected cell's candidates on the pad, at the level of letters only", async () => {
    const grid = await mount({ 'hint-level': 'letters' });
    grid.focus();
    await grid.updateComplete;
    expect(allParts(grid, 'ruled-out').map((each) => each.textContent)).to.eql(['M', 'S']);
    await set(grid, { hintLevel: 'count' });
    expect(allParts(grid, 'ruled-out')).to.eql([]);
  });
});

describe('value', () => {
  it('loads a position and raises nothing, even a full one', async () => {
    const grid = await mount();
    await set(grid, { value: SOLUTION.toLowerCase() });
    expect([grid.value, grid.solved, grid.log]).to.eql([SOLUTION, true, []]);
  });

  it('keeps the board and raises config-error for a position that breaks a rule or drops a given', async () => {
    const grid = await mount();
    await set(grid, { value: ALL_BUT_LAST });
    await set(grid, { value: `M${CALENDAR.slice(1)}` });
    await set(grid, { value: '.'.repeat(25) });
    await set(grid, { value: 12 });
    expect(details(grid, 'config-error').map(({ attribute, code }) => `${attribute} ${code}`)).to.eql([
      'value clash',
      'value drops-given',
      'value unknown-symbol',
    ]);
    expect([grid.value, grid.error]).to.eql([ALL_BUT_LAST, null]);
  });

  it('keeps the history when it is handed back unchanged', async () => {
    const grid = await mount();
    grid.addEventListener('change', ({ detail }) => (grid.value = detail.grid));
    grid.place(0, 0, 'I');
    grid.undo();
    expect([grid.value, names(grid).length]).to.eql([CALENDAR, 4]);
  });
});

describe('controls', () => {
  it('are those that the attribute names', async () => {
    const grid = await mount({ controls: 'Undo, new' });
    expect(allParts(grid, 'control').map((each) => each.textContent)).to.eql(['Undo', 'Redo', 'New']);
    await set(grid, { controls: 'none' });
    expect(grid.shadowRoot.querySelectorAll('button')).to.have.length(0);
  });
});
