// Applications run their unit tests in these DOMs, which have little of forms, media or animation.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Window } from 'happy-dom';
import { JSDOM } from 'jsdom';

const WINDOWS = {
  jsdom: () => new JSDOM('', { runScripts: 'outside-only', url: 'http://localhost/' }).window,
  'happy-dom': () =>
    new Window({
      url: 'http://localhost/',
      settings: { enableJavaScriptEvaluation: true, suppressInsecureJavaScriptEnvironmentWarning: true },
    }),
};

for (const [name, createWindow] of Object.entries(WINDOWS)) {
  test(`the element is created, played and removed in ${name}`, async (context) => {
    const window = createWindow();
    context.after(() => window.close());
    const errors = [];
    window.addEventListener('error', ({ message }) => errors.push(message));
    window.eval(readFileSync('dist/music-grid.js', 'utf8'));
    const grid = Object.assign(window.document.createElement('music-grid'), {
      word: 'Snow',
      required: true,
      persist: true,
    });
    const words = [];
    grid.addEventListener('solved', ({ detail }) => words.push(detail.word));
    await window.document.body.appendChild(grid).updateComplete;
    assert.equal(grid.place(0, 0, 'X'), false);
    for (let press = 0; press < 3 * 81; press++) grid.showStep();
    await grid.updateComplete;
    grid.remove();
    assert.deepEqual([words, grid.checkValidity(), errors], [['SNOW'], true, []]);
  });
}
