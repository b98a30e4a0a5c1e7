import { expect } from '@open-wc/testing';
import { DEFAULT_MESSAGES } from '../../src/element/wording/messages.js';
import { ALL_BUT_LAST, mount, part, press, set, status } from '../support/element.js';

/** Each message in Greek letters, with its placeholders kept. */
function toGreek(messages) {
  const greek = (letter) => 'αβγδεζηθικλμνξοπρστυφχψωάέ'[letter.toLowerCase().charCodeAt(0) - 97];
  const translate = (text) => text.replace(/\{\w+\}|[a-z]/gi, (found) => (found[1] ? found : greek(found)));
  return Object.fromEntries(Object.entries(messages).map(([key, text]) => [key, translate(text)]));
}

describe('messages', () => {
  it('are all in the built file, under their own keys', async () => {
    expect((await mount()).messages).to.eql(DEFAULT_MESSAGES);
  });

  it('leave no English, shown or spoken, in another language', async () => {
    const grid = await mount({
      symbols: '1234567',
      difficulty: 'expert',
      muted: '',
      required: '',
      controls: 'pad hints step notes undo reset sound new reveal',
    });
    await set(grid, { messages: toGreek(grid.messages) });
    const heard = new Set();
    const listenAfter = async (act) => {
      await act();
      await grid.updateComplete;
      heard.add(grid.shadowRoot.textContent).add(grid.validationMessage).add(grid.error?.message);
      for (const each of grid.shadowRoot.querySelectorAll('[aria-label]'))
        heard.add(each.getAttribute('aria-label'));
    };
    grid.focus();
    for (const hintLevel of [0, 1, 2]) await listenAfter(() => (grid.hintLevel = hintLevel));
    for (const keys of [...'1234567#', ' ', 'ArrowRight', '1', '2', ' '])
      await listenAfter(() => press(keys));
    for (const method of ['undo', 'redo', 'showStep', 'showStep', 'reset'])
      await listenAfter(() => grid[method]());
    for (let presses = grid.value.match(/\./g).length * 3; presses; presses--)
      await listenAfter(() => grid.showStep());
    for (const method of ['newPuzzle', 'reveal']) await listenAfter(() => grid[method]());
    for (const givens of ['11'.padEnd(49, '.'), '123', '9', '1/22'])
      await listenAfter(() => (grid.givens = givens));
    heard.delete(undefined);
    expect(heard.size).to.be.above(200);
    expect([...heard].filter((text) => /[a-z]/i.test(text))).to.eql([]);
  });

  it('take functions, keep the rest, apply to what is on show, and stay text', async () => {
    const grid = await mount({ muted: '' });
    grid.place(0, 4, 'C');
    await set(grid, { messages: { given: ({ place }) => `<b>${place}</b>`, solved: 'Bravo' } });
    expect([status(grid), part(grid, 'undo').textContent]).to.eql(['<b>row 1, column 5</b>', 'Undo']);
    await set(grid, { value: ALL_BUT_LAST });
    grid.place(4, 4, 'C');
    await grid.updateComplete;
    expect(status(grid)).to.equal('Bravo');
  });
});
