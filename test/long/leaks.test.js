import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { startSite } from '../support/site.js';

const site = await startSite();
after(() => site.close());

test('1,000 elements made, used and removed leave none alive', async () => {
  const page = await site.open('test/fixtures/blank.html');
  await page.evaluate(async () => {
    window.made = [];
    for (let count = 0; count < 1000; count++) {
      const grid = Object.assign(document.createElement('music-grid'), { persist: true, muted: true });
      await document.body.appendChild(grid).updateComplete;
      grid.place(0, 0, 'UIM'[count % 3]);
      grid.shadowRoot
        .querySelector('[part~=cell]')
        .dispatchEvent(new PointerEvent('pointermove', { pointerType: 'mouse', bubbles: true }));
      // Some are removed in the middle of a search.
      if (count % 100 === 0)
        Object.assign(grid, { symbols: 'UNPROBLEMATIC', difficulty: 'expert' }).showStep();
      grid.remove();
      await grid.updateComplete;
      window.made.push(new WeakRef(grid));
    }
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  });
  await (await page.createCDPSession()).send('HeapProfiler.collectGarbage');
  assert.equal(await page.evaluate('made.filter((each) => each.deref()).length'), 0);
});
