import { expect } from '@open-wc/testing';
import {
  allParts,
  CALENDAR,
  cell,
  click,
  details,
  expectSolvedOnce,
  key,
  marked,
  mount,
  names,
  part,
  press,
  set,
  SOLUTION,
  status,
  synthesiseKey,
} from '../support/element.js';

describe('the keyboard', () => {
  it('solves the calendar puzzle', async () => {
    const grid = await mount({}, '<input /><slot></slot>');
    await click(grid.previousSibling);
    await press('Tab');
    for (const [row, letters] of SOLUTION.split('/').entries()) {
      const keys = [...letters].map((letter, column) =>
        CALENDAR[row * 6 + column] === '.' ? [letter.toLowerCase()] : [],
      );
      await press(...keys.flatMap((typed) => [...typed, 'ArrowRight']), 'Home', 'ArrowDown');
    }
    expectSolvedOnce(grid);
    expect(details(grid, 'invalid-move')).to.eql([]);
    expect(details(grid, 'solved')[0]).to.include({ moves: 21, hintLevel: 'none', stepsShown: 0 });
    expect(details(grid, 'solved')[0].elapsedMs).to.be.above(0);
    expect(names(grid).slice(-3)).to.eql(['input', 'change', 'solved']);
  });

  it('takes no focus on load, and is one Tab stop', async () => {
    const grid = await mount({ controls: 'none' }, '<input /><slot></slot><input />');
    expect(document.activeElement === document.body).to.equal(true);
    await click(grid.previousSibling);
    await press('Tab', 'ArrowDown', 'Tab');
    expect(document.activeElement === grid.nextSibling).to.equal(true);
    await press('Shift+Tab');
    expect(grid.shadowRoot.activeElement === cell(grid, 1, 0)).to.equal(true);
  });

  it('moves a cell at a time, stops on givens and does not wrap', async () => {
    const grid = await mount();
    grid.focus();
    for (const [keys, place] of [
      [['ArrowLeft', 'ArrowUp'], '0,0'],
      [['End'], '0,4'],
      [['ArrowRight', 'ArrowDown'], '1,4'],
      [['Home'], '1,0'],
      [['Control+End', 'ArrowDown'], '4,4'],
      [['Control+Home'], '0,0'],
    ]) {
      await press(...keys);
      expect(marked(grid, 'selected')).to.eql([place]);
      expect(grid.shadowRoot.activeElement.getAttribute('aria-selected')).to.equal('true');
    }
  });

  it('keeps the focus on the selected cell when the size changes', async () => {
    const grid = await mount();
    await click(cell(grid, 4, 4));
    await Object.assign(grid, { size: 4 }).updateComplete;
    expect([marked(grid, 'selected'), grid.shadowRoot.activeElement === cell(grid, 0, 0)]).to.eql([
      ['0,0'],
      true,
    ]);
  });

  it('overwrites, clears, undoes and redoes', async () => {
    const grid = await mount();
    grid.focus();
    await press(
      'i',
      'i',
      'Shift+C',
      'Backspace',
      'Delete',
      'Control+z',
      'Control+z',
      'Control+Shift+z',
      'Delete',
    );
    expect(
      details(grid, 'change')
        .map(({ grid: text }) => text[0])
        .join(''),
    ).to.equal('IC.CIC.');
  });

  it('refuses a conflict, another character and a given, and says why', async () => {
    const grid = await mount({ muted: '' });
    grid.focus();
    await press('ArrowRight', 'ArrowRight', 'ArrowDown', 'ArrowDown', 's');
    expect(status(grid)).to.equal('S is already in this diagonal (row 5, column 1).');
    expect(marked(grid, 'clash')).to.eql(['4,0']);
    await press('x', 'Control+End', 'Home', 'x', 'Delete');
    expect(details(grid, 'invalid-move')).to.eql([
      {
        row: 2,
        column: 2,
        symbol: 'S',
        reason: 'conflict',
        conflicts: [{ row: 4, column: 0, line: 'diagonal' }],
      },
      { row: 2, column: 2, symbol: 'X', reason: 'not-a-symbol', conflicts: [] },
      { row: 4, column: 0, symbol: 'X', reason: 'given', conflicts: [] },
      { row: 4, column: 0, symbol: null, reason: 'given', conflicts: [] },
    ]);
    expect(grid.value).to.equal(CALENDAR);
  });

  it('switches to notes with Space; they tidy themselves and come back on undo', async () => {
    const grid = await mount({ 'hint-level': 'count' });
    grid.focus();
    await press(' ', 'c', 'i', 'u', 'u');
    expect(cell(grid, 0, 0).textContent).to.equal('I C');
    expect(grid.log).to.eql([]);
    await press(' ', 'ArrowRight', 'c');
    expect(cell(grid, 0, 0).textContent).to.equal('I');
    await press('Control+z');
    expect(cell(grid, 0, 0).textContent).to.equal('I C');
  });

  it('reaches symbols that no key types through the pad, which is one Tab stop', async () => {
    const grid = await mount({ symbols: '🍓🍋🍇🥝🍩', givens: '.'.repeat(25) });
    grid.focus();
    await press('Tab', 'ArrowRight', ' ');
    expect(grid.value.startsWith('🍋.')).to.equal(true);
    expect(grid.shadowRoot.activeElement === key(grid, '🍋')).to.equal(true);
    expect(status(grid)).to.equal('Row 1, column 1: 🍋');
    await press('Tab');
    expect(grid.shadowRoot.activeElement === part(grid, 'undo')).to.equal(true);
  });

  it('picks a letter up from a fresh board with Enter, and places it with Enter', async () => {
    const grid = await mount();
    grid.focus();
    await press('Tab', 'ArrowRight', 'Enter');
    expect([part(grid, 'picked-up').textContent, grid.value]).to.eql(['U', CALENDAR]);
    await press('Shift+Tab', 'ArrowRight', 'Enter');
    expect(grid.value.slice(0, 2)).to.equal('.U');
  });

  it('marks the keys that it used as handled, and no others', async () => {
    const grid = await mount({ muted: '' });
    const unhandled = [];
    grid.parentNode.addEventListener(
      'keydown',
      (event) => event.defaultPrevented || unhandled.push(event.key),
    );
    grid.focus();
    await press('c', 'x', 'ArrowRight', 'Control+c', 'Enter');
    expect(unhandled).to.eql(['Control', 'c', 'Enter']);
  });

  it('redoes with Ctrl+Y, and announces a move in the focused cell', async () => {
    const grid = await mount();
    grid.focus();
    await press('i');
    expect(status(grid)).to.equal('Row 1, column 1: I');
    await press('Control+z', 'Control+y');
    expect(grid.value[0]).to.equal('I');
  });

  it('forgets a dot when its prompt goes, so that the next letter is no note', async () => {
    const grid = await mount();
    grid.focus();
    await press('i', '.');
    expect(status(grid)).to.equal('The next letter is a note.');
    await press('Control+z', 'c');
    expect([grid.value[0], allParts(grid, 'notes')]).to.eql(['C', []]);
  });

  it('has no notes where there is no button to show and end them', async () => {
    const grid = await mount();
    grid.focus();
    await press(' ');
    await set(grid, { controls: 'pad' });
    await press('i', 'ArrowRight', ' ', '.', 'u');
    expect(grid.value.slice(0, 2)).to.equal('IU');
  });

  it('stops a held undo at the start of the game', async () => {
    const grid = await mount();
    grid.focus();
    await press('i');
    grid.reset();
    await press('c', 'u');
    for (let repeats = 0; repeats < 5; repeats++)
      synthesiseKey(grid, { key: 'z', ctrlKey: true, repeat: true });
    expect(grid.value).to.equal(CALENDAR);
    await press('Control+z');
    expect(grid.value[0]).to.equal('I');
  });

  it('writes one note after a dot', async () => {
    const grid = await mount();
    grid.focus();
    await press('.', 'c', 'ArrowRight', 'u');
    expect([part(grid, 'notes').textContent, grid.value.slice(0, 2)]).to.eql(['C', '.U']);
    await press('ArrowRight', '.', 'Escape', 'c', 'ArrowRight', '.');
    await click(key(grid, 'S'));
    expect([grid.value.slice(0, 4), cell(grid, 0, 3).textContent]).to.eql(['.UC.', 'S']);
  });

  it('takes Ctrl+C, Cmd+C and Alt+C for no move', async () => {
    const grid = await mount();
    grid.focus();
    await press('Control+c', 'Meta+c', 'Alt+c');
    expect(synthesiseKey(grid, { key: 'ç', code: 'KeyC', altKey: true })).to.equal(false);
    expect(grid.log).to.eql([]);
  });

  for (const [name, symbols, event, placed] of [
    ['Dvorak: the letter typed', 'MUSIC', { key: 'c', code: 'KeyI' }, 'C'],
    ['Russian: the physical key', 'MUSIC', { key: 'ш', code: 'KeyI' }, 'I'],
    ['Russian, on a Russian word', 'ШКОЛА', { key: 'ш', code: 'KeyI' }, 'Ш'],
    ['AltGr', 'ŁÓDKA', { key: 'ł', code: 'KeyL', ctrlKey: true, altKey: true, modifierAltGraph: true }, 'Ł'],
    ['Option on a Mac', 'GRÜßE', { key: 'ß', code: 'KeyS', altKey: true }, 'ß'],
    ['Turkish: i on a board with İ and no I', 'KİTAP', { key: 'i', code: 'KeyI' }, 'İ'],
    ['a plain letter for the one accented symbol', 'ÉCLAT', { key: 'e', code: 'KeyE' }, 'É'],
    ['a dead key: nothing', 'MUSIC', { key: 'Dead', code: 'KeyU' }, '.'],
    ['an input method: nothing', 'MUSIC', { key: 'c', code: 'KeyC', isComposing: true }, '.'],
  ]) {
    it(`reads ${name}`, async () => {
      const grid = await mount({ symbols, givens: '.'.repeat(25) });
      grid.focus();
      synthesiseKey(grid, event);
      expect(grid.value[0]).to.equal(placed);
      expect(details(grid, 'invalid-move')).to.eql([]);
    });
  }
});
