import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { after, test } from 'node:test';
import { appears, offScreen, PLAYING_PARTS, skipWarmUp } from '../support/puzzle-page.js';
import { axeViolations, DESKTOP, PHONE, ROOT, startSite } from '../support/site.js';

const site = await startSite();
after(() => site.close());

const phone = (width, height) => ({ ...PHONE, width, height });
const onDay = (year, month, day) => (page) =>
  page.evaluateOnNewDocument(
    (noon) => {
      const { now } = Date;
      const shift = noon - now();
      Date.now = () => now() + shift;
    },
    new Date(year, month - 1, day, 12).getTime(),
  );
/** A Sunday's puzzle is the week's hardest. */
const onSunday = onDay(2027, 1, 10);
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

const CONTROLS_IN_VIEW = [...PLAYING_PARTS, 'step', 'notes-switch', 'undo'];
/** A week, and then the days of the built-in list with the most letters, the largest board and the longest clue. */
const DATES = [
  ...[4, 5, 6, 7, 8, 9, 10].map((day) => `2027-01-${String(day).padStart(2, '0')}`),
  '2027-05-14',
  '2027-02-06',
  '2027-05-25',
];

for (const [width, height, leastBoard] of [
  [375, 667, 300],
  [360, 640, 0],
  [320, 568, 0],
]) {
  test(`at ${width}×${height} every level has its board and its main controls in view`, async () => {
    const page = await site.open('demo/index.html', {
      viewport: phone(width, height),
      prepare: onDay(2028, 4, 1),
    });
    await skipWarmUp(page);
    for (const date of DATES) {
      await page.$eval('#daily', (daily, date) => Object.assign(daily, { date }).updateComplete, date);
      assert.deepEqual(await offScreen(page, '#daily', CONTROLS_IN_VIEW), [], date);
      const board = await page.$eval('#daily >>> [part~=board]', ({ offsetWidth }) => offsetWidth);
      assert.ok(board >= leastBoard, `${date}: the board is ${board} px wide`);
    }
    await page.close();
  });
}

test('on a phone the rarer controls are behind More, which closes when one is used', async () => {
  const page = await openFront({ viewport: phone(375, 667) });
  await skipWarmUp(page);
  const isShown = async (name) => (await page.$(`#daily >>> [part~=${name}]`)).isVisible();
  assert.equal(await isShown('fill'), false);
  await page.tap('#daily >>> [part~=more]');
  assert.deepEqual(await offScreen(page, '#daily', ['fill', 'hints', 'help']), []);
  await page.tap('#daily >>> [part~=fill]');
  await appears(page, '#daily >>> [part~=notes]');
  assert.equal(await isShown('fill'), false);
  await page.close();
});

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
  await skipWarmUp(page);
  const grid = await page.$('#daily >>> music-grid');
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
    ['desk', 'textarea'],
    ['embedding', '>>> [part~=given]'],
    ['index', '#calendar >>> [part~=given]'],
  ]) {
    await Promise.all([page.waitForNavigation(), page.click(`.masthead nav [href="${name}.html"]`)]);
    await appears(page, ready);
    assert.equal(await page.$eval('.masthead [aria-current=page]', (link) => link.href), page.url());
  }
  assert.deepEqual([page.url(), page.errors], [`${site.origin}dist/site/index.html`, []]);
  const licences = await fetch(await page.$eval('footer a', (link) => link.href));
  assert.match(await licences.text(), /Google LLC[^]*Redistribution and use/);
});
