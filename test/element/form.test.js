import { expect } from '@open-wc/testing';
import {
  ALL_BUT_LAST,
  CALENDAR,
  cell,
  click,
  mount,
  part,
  press,
  set,
  SOLUTION,
} from '../support/element.js';

const FORM = '<form><label for="puzzle">Puzzle</label><fieldset><slot></slot></fieldset></form>';

describe('in a form', () => {
  it('submits its value under its name, as of the moment of the change', async () => {
    const grid = await mount({}, FORM);
    await set(grid, { name: 'answer' });
    expect(new FormData(grid.form).get('answer')).to.equal(CALENDAR);
    let heard;
    grid.form.addEventListener('change', () => (heard = new FormData(grid.form).get('answer')));
    grid.place(0, 0, 'I');
    expect(heard).to.equal(grid.value);
    grid.value = SOLUTION;
    expect(new FormData(grid.form).get('answer')).to.equal(SOLUTION);
  });

  it('is valid under `required` only when solved, already in the `solved` listener', async () => {
    const grid = await mount({ required: '', name: 'answer' }, FORM);
    await set(grid, { value: ALL_BUT_LAST });
    expect([grid.form.checkValidity(), grid.validity.valueMissing]).to.eql([false, true]);
    expect(grid.validationMessage).to.equal('Solve the puzzle first.');
    let heard;
    grid.addEventListener(
      'solved',
      () => (heard = [grid.form.checkValidity(), new FormData(grid.form).get('answer')]),
    );
    grid.place(4, 4, 'C');
    expect(heard).to.eql([true, SOLUTION]);
  });

  it('goes back to the givens on a form reset, and raises nothing', async () => {
    const grid = await mount({ name: 'answer' }, FORM);
    await set(grid, { value: ALL_BUT_LAST });
    grid.form.reset();
    expect([new FormData(grid.form).get('answer'), grid.log]).to.eql([CALENDAR, []]);
  });

  it('is invalid under `required` straight after insertion, and says why if it has no puzzle', async () => {
    const { form } = await mount({}, FORM);
    const grid = form.appendChild(Object.assign(document.createElement('music-grid'), { required: true }));
    expect(form.checkValidity()).to.equal(false);
    await set(grid, { symbols: 'APPLE' });
    expect([grid.reportValidity(), grid.validationMessage]).to.eql([false, grid.error.message]);
    expect(grid.shadowRoot.activeElement === part(grid, 'error')).to.equal(true);
  });

  it('has labels, and takes a custom error', async () => {
    const grid = await mount({ id: 'puzzle' }, FORM);
    expect([...grid.labels].map((label) => label.textContent)).to.eql(['Puzzle']);
    grid.setCustomValidity('Too late.');
    grid.place(0, 0, 'I');
    expect([grid.form.checkValidity(), grid.validity.customError, grid.validationMessage]).to.eql([
      false,
      true,
      'Too late.',
    ]);
    grid.setCustomValidity('');
    expect(grid.form.checkValidity()).to.equal(true);
  });

  it('is focused by its label', async () => {
    const grid = await mount({ id: 'puzzle' }, FORM);
    await click(grid.form.querySelector('label'));
    expect(grid.shadowRoot.activeElement === cell(grid, 0, 0)).to.equal(true);
  });

  it('is not solved by Reveal, nor by undoing that and copying it', async () => {
    const grid = await mount({ name: 'answer', required: '', givens: ALL_BUT_LAST }, FORM);
    grid.reveal();
    await grid.updateComplete;
    expect([grid.solved, grid.validity.valueMissing]).to.eql([true, true]);
    grid.undo();
    grid.place(4, 4, 'C');
    expect(grid.validationMessage).to.include('The solution was shown.');
  });

  for (const [name, lock, focusable] of [
    ['readonly', (grid) => (grid.readOnly = true), true],
    ['disabled', (grid) => (grid.disabled = true), false],
    ['in a disabled fieldset', (grid) => (grid.parentNode.disabled = true), false],
  ]) {
    it(`changes nothing while ${name}`, async () => {
      const grid = await mount({ name: 'answer' }, FORM);
      grid.place(0, 0, 'I');
      const [before, events] = [grid.value, grid.log.length];
      lock(grid);
      await grid.updateComplete;
      grid.focus();
      expect(document.activeElement === grid).to.equal(focusable);
      await press('c', 'x', 'Control+z');
      expect([grid.place(0, 0, 'C'), grid.clear(0, 0)]).to.eql([false, false]);
      for (const method of ['undo', 'reset', 'reveal', 'newPuzzle', 'showStep', 'showStep', 'showStep'])
        grid[method]();
      await grid.updateComplete;
      expect([grid.value, grid.log.length, part(grid, 'key').disabled]).to.eql([before, events, true]);
      expect(new FormData(grid.form).has('answer')).to.equal(focusable);
    });
  }
});
