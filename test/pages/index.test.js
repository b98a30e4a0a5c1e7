import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { after, test } from 'node:test';
import { skipWarmUp, offScreen, PLAYING_PARTS } from '../support/puzzle-page.js';
import { axeViolations, DESKTOP, PHONE, ROOT, startSite } from '../support/site.js';

const site = await startSite();
after(() => site.close());

const phone = (width, height) => ({ ...PHONE, width, height });
/** A Sunday, whose puzzle is the week's hardest. */
const onSunday = (page) =>
  page.evaluateOnNewDocument(() => {
    const { now } = Date;
    const shift = new Date(2027, 0, 10, 12) - now();
    Date.now = () => now() + shift;
  });
const openFront = (options) => site.open('demo/index.html', { prepare: onSunday, ...options });

for (const viewport of [
  phone(375, 553),
  phone(360, 640),
  phone(390, 844),
  phone(844, 390),
  { width: 1280, height: 800 },
]) {
  test(`today's puzzle is whole on the first screen of ${viewport.width}×${viewport.height}`, async () => {
    const page = await openFront({ viewport });
    await skipWarmUp(page);
    await page.evaluate('scrollTo(0, 0)');
    assert.deepEqual([await offScreen(page, '#daily', PLAYING_PARTS), page.errors], [[], []]);
    await page.close();
  });
}

test("on a laptop the calendar puzzle is beside today's", async () => {
  const page = await openFront({ viewport: { width: 1280, height: 800 } });
  assert.deepEqual(await offScreen(page, '#calendar', ['board', 'pad']), []);
  await page.close();
});

test('on a phone the calendar puzzle is one tap away, and keeps its progress', async () => {
  const page = await openFront({ viewport: phone(360, 640) });
  await page.tap('.switch [href="#classic"]');
  await page.waitForSelector('[href="#classic"][aria-current=true]');
  assert.deepEqual(await offScreen(page, '#calendar', ['board', 'pad']), []);
  await page.tap('#calendar >>> [part~=cell]');
  await page.keyboard.type('i');
  await page.reload();
  await page.waitForSelector('#calendar >>> [part~=filled]', { visible: true });
  assert.equal(await page.$eval('#calendar', (grid) => grid.value), 'I...M/....U/...../...../S.I..');
  await page.tap('.switch [href="#today"]');
  await page.waitForSelector('#daily', { visible: true });
  assert.deepEqual(page.errors, []);
  await page.close();
});

test("the daily's clock stands while the calendar puzzle shows in its place", async () => {
  const page = await openFront({ viewport: phone(360, 640) });
  const grid = await page.waitForSelector('#daily >>> music-grid', { visible: true });
  await skipWarmUp(page);
  await page.tap('#daily >>> [part~=step]');
  await page.waitForFunction(({ elapsedMs }) => elapsedMs > 0, {}, grid);
  await page.tap('.switch [href="#classic"]');
  await page.waitForSelector('[href="#classic"][aria-current=true]');
  assert.equal(await grid.evaluate(({ paused }) => paused), true);
  await page.close();
});

for (const [viewport, scheme] of [
  [PHONE, 'dark'],
  [DESKTOP, 'light'],
]) {
  test(`the front page passes axe and fits ${viewport.width} px, ${scheme}`, async () => {
    const page = await openFront({ viewport, scheme });
    await skipWarmUp(page);
    assert.deepEqual(await axeViolations(page), []);
    assert.equal(await page.evaluate('document.documentElement.scrollWidth'), viewport.width);
    await page.close();
  });
}

test('the exported site works under a sub-path, and carries the licences', async () => {
  execFileSync(process.execPath, ['demo/export.mjs'], { cwd: ROOT });
  const page = await site.open('dist/site/index.html', { prepare: onSunday });
  for (const [name, ready] of [
    ['make', '#print:enabled'],
    ['explore', 'h1'],
    ['embedding', '#days tr'],
    ['index', '#calendar >>> [part~=given]'],
  ]) {
    await Promise.all([page.waitForNavigation(), page.click(`.masthead nav [href="${name}.html"]`)]);
    await page.waitForSelector(ready);
    assert.equal(await page.$eval('.masthead [aria-current=page]', (link) => link.href), page.url());
  }
  assert.deepEqual([page.url(), page.errors], [`${site.origin}dist/site/index.html`, []]);
  const licences = await fetch(await page.$eval('footer a', (link) => link.href));
  assert.match(await licences.text(), /Google LLC[^]*Redistribution and use/);
});
