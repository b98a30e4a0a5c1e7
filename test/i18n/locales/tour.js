// Leads the elements through their states. `look()` is called in each.
import { parsePuzzle, solve } from '../../../src/engine/index.js';
import { allParts, part } from '../../support/element.js';

/** Each of the step's sentences, and then its move. */
async function followStep(grid, visit) {
  await visit(() => grid.showStep());
  while (part(grid, 'next')) await visit(() => part(grid, 'next').click());
}

function visitor(element, look) {
  return async (act) => {
    await act?.();
    await element.updateComplete;
    look();
  };
}

export async function tourSteps(grid, look) {
  const visit = visitor(grid, look);
  await visit();
  for (let left = grid.value.match(/\./g).length; left > 0; left--) await followStep(grid, visit);
}

/** Every letter in every cell, for the refusals; a wrong letter that is let in is then explained. */
export async function tourMistakes(grid, look) {
  const visit = visitor(grid, look);
  const givens = parsePuzzle(grid.puzzle.givens, { symbols: grid.puzzle.symbols });
  const { size, symbols, cells: solution } = solve(givens);
  for (let cell = 0; cell < size * size; cell += size + 2) {
    for (const symbol of [...symbols, '?'].filter((each) => each !== symbols[solution[cell]])) {
      const before = grid.value;
      await visit(() => grid.place(Math.floor(cell / size), cell % size, symbol));
      if (grid.value !== before) await followStep(grid, visit);
    }
  }
}

/** Needs all the controls. */
export async function tourControls(grid, look) {
  const visit = visitor(grid, look);
  await visit(() => allParts(grid, 'key')[0].click());
  await visit(() => allParts(grid, 'key')[0].click());
  for (const hint of allParts(grid, 'hint')) await visit(() => hint.click());
  const buttons = 'help help-close fill undo redo notes-switch notes-switch pause pause reset reveal new';
  for (const name of buttons.split(' ')) await visit(() => part(grid, name).click());
}

export async function tourDaily(daily, look) {
  const visit = visitor(daily, look);
  await visit();
  const grid = daily.shadowRoot.querySelector('music-grid');
  await grid.updateComplete;
  const press = (name) => visit(() => part(daily, `daily-${name}`).click());
  for (const panel of ['calendar', 'stats', 'give-up', 'help']) {
    for (const button of ['open-menu', `open-${panel}`, 'close']) await press(button);
  }
  for (const lesson of ['warm-up', 'last-place', 'pair', 'pointing', 'what-if']) {
    for (const button of ['open-menu', 'open-help']) await press(button);
    await visit(() => daily.shadowRoot.querySelector(`[value=${lesson}]`).click());
    await press('warm-up-skip');
  }
  await visit(() => tourSteps(grid, () => {}));
  for (const button of ['open-result', 'close']) await press(button);
  for (const date of ['2020-01-01', '2999-01-01']) await visit(() => daily.setAttribute('date', date));
}
