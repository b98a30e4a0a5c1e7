import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { after, test } from 'node:test';
import { axeViolations, DESKTOP, PHONE, ROOT, startSite } from '../support/site.js';

const site = await startSite();
after(() => site.close());

test("the front page plays the calendar puzzle and today's, and lists their events", async () => {
  const page = await site.open('demo/index.html');
  await page.click('#calendar >>> [part~=cell]');
  await page.keyboard.type('im');
  const events = await page.$$eval('#events b', (names) => names.map((name) => name.textContent));
  assert.deepEqual(events, ['invalid-move', 'change', 'input']);
  assert.equal(
    await page.$eval('#daily', (grid) => grid.updateComplete.then(() => grid.puzzle.symbols)),
    'CHORDS',
  );
  await page.click('#copy');
  await page.waitForSelector('#copied:not(:empty)');
  assert.deepEqual(page.errors, []);
});

for (const [viewport, scheme] of [
  [PHONE, 'dark'],
  [DESKTOP, 'light'],
]) {
  test(`the front page and its themes pass axe and fit ${viewport.width} px, ${scheme}`, async () => {
    const page = await site.open('demo/index.html', { viewport, scheme });
    await page.$$eval('music-grid', (grids) => Promise.all(grids.map((grid) => grid.updateComplete)));
    assert.deepEqual(await axeViolations(page), []);
    assert.equal(await page.evaluate('document.documentElement.scrollWidth'), viewport.width);
  });
}

test('the exported site works under a sub-path', async () => {
  execFileSync(process.execPath, ['demo/export.mjs'], { cwd: ROOT });
  const page = await site.open('dist/site/index.html');
  for (const [name, ready] of [
    ['make', '#print:enabled'],
    ['explore', 'h1'],
    ['index', '#calendar >>> [part~=given]'],
  ]) {
    await Promise.all([page.waitForNavigation(), page.click(`nav [href="${name}.html"]`)]);
    await page.waitForSelector(ready);
  }
  assert.deepEqual([page.url(), page.errors], [`${site.origin}dist/site/index.html`, []]);
});
