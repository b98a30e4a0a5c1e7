import { expect } from '@open-wc/testing';
import { parsePuzzle, solve } from '../../src/engine/index.js';
import { cell, click, hostPage, part, press } from '../support/element.js';

const STRICT =
  "default-src 'none'; script-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html";
const script = (file) => `<script src="${file}.js"></script>`;
const DAILY = '<music-grid-daily start="2024-01-01" date="2024-01-01">Piano: Keys</music-grid-daily>';

describe('the built daily', () => {
  beforeEach(() => localStorage.setItem('music-grid-daily::visited', '1'));
  afterEach(() => localStorage.clear());

  it('keeps its styles when it is moved into a frame', async () => {
    const page = await hostPage(`${script('music-grid-daily')}${DAILY}<iframe></iframe>`);
    const daily = page.document.querySelector('music-grid-daily');
    const frame = page.document.querySelector('iframe').contentWindow;
    frame.document.body.append(daily);
    await daily.updateComplete;
    expect(frame.getComputedStyle(part(daily, 'daily-card')).position).to.equal('relative');
    expect(page.errors).to.eql([]);
  });

  for (const [files, policy] of [
    [['music-grid-daily', 'music-grid', 'music-grid-daily'], STRICT],
    [['music-grid', 'music-grid-daily'], `${STRICT} 'allow-duplicates'`],
  ]) {
    it(`is played to its finish under a strict policy, after ${files.join(', ')}`, async () => {
      const page = await hostPage(`${files.map(script).join('')}${DAILY}<music-grid></music-grid>`, policy);
      const daily = page.document.querySelector('music-grid-daily');
      await daily.updateComplete;
      const grid = daily.shadowRoot.querySelector('music-grid');
      const givens = parsePuzzle(grid.puzzle.givens, { symbols: grid.puzzle.symbols });
      const { cells, size, symbols } = solve(givens);
      const [last, ...others] = cells.flatMap((symbol, index) =>
        symbol === givens.cells[index] ? [] : [[Math.floor(index / size), index % size, symbols[symbol]]],
      );
      for (const move of others) grid.place(...move);
      await click(cell(grid, last[0], last[1]));
      await press(last[2].toLowerCase());

      await daily.updateComplete;
      await click(part(daily, 'daily-open-result'));
      await daily.updateComplete;
      expect(part(daily, 'daily-word').getAttribute('aria-label')).to.equal('PIANO');
      expect(daily.shadowRoot.activeElement).to.equal(part(daily, 'daily-panel'));
      await click(part(daily, 'daily-close'));
      await click(part(daily, 'daily-open-menu'));
      await click(part(daily, 'daily-open-calendar'));
      expect(part(daily, 'daily-late').value).to.equal('2024-01-01');
      expect(page.getComputedStyle(part(daily, 'daily-card')).position).to.equal('relative');
      expect(page.grid.value).to.equal('....M/....U/...../...../S.I..');
      expect(page.errors).to.eql([]);
    });
  }
});
