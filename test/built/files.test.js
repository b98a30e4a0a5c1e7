// The minified files, loaded by script tags as a host page loads them.
import { expect } from '@open-wc/testing';
import { hostPage, part } from '../support/element.js';

const golden = await (await fetch('/test/fixtures/golden-puzzles.json')).json();
const scripts = (...files) => files.map((file) => `<script src="${file}.js"></script>`).join('');
const STRICT =
  "default-src 'none'; script-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html";

describe('the one file', () => {
  it('deals the released puzzles', async () => {
    const { grid } = await hostPage(`${scripts('music-grid')}<music-grid></music-grid>`);
    const unset = { symbols: null, size: null, difficulty: null, seed: null };
    // A tag with no options shows the calendar puzzle.
    for (const { options, givens } of golden.filter((each) => each.options.seed)) {
      await Object.assign(grid, unset, options).updateComplete;
      expect(grid.puzzle.givens).to.equal(givens);
    }
  });
});

describe("a language's file", () => {
  for (const [lang, eraser, files] of [
    ['de', 'Löschen', ['music-grid', 'locales/de']],
    ['es', 'Borrar', ['locales/es', 'music-grid']],
    ['fr', 'Effacer', ['music-grid', 'locales/fr']],
    ['ar', 'مسح', ['locales/ar', 'music-grid']],
  ]) {
    it(`is read rightly by a Latin-1 page, loaded as ${files.join(', ')}`, async () => {
      const page = `<meta charset="latin1"><music-grid lang="${lang}"></music-grid>${scripts(...files)}`;
      const { grid, errors } = await hostPage(page, STRICT);
      expect([part(grid, 'eraser').textContent.trim(), [...errors]]).to.eql([eraser, []]);
    });
  }
});
