import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { after, test } from 'node:test';
import { TAUGHT } from '../support/daily.js';
import { appears, offScreen, PLAYING_PARTS } from '../support/puzzle-page.js';
import { axeViolations, DESKTOP, PHONE, ROOT, startSite } from '../support/site.js';

const site = await startSite();
after(() => site.close());

const SAVE_OF_RELEASE_1 =
  '{"version":2,"savedAt":1,"symbols":"MUSIC","givens":"....M/....U/...../...../S.I..","squares":"0,0,3,1","past":["0"],"future":[]}';

const phone = (width, height) => ({ ...PHONE, width, height });
/** A player who needs no lesson, on this day. */
const onDay = (year, month, day) => (page) =>
  page.evaluateOnNewDocument(
    (noon, stored) => {
      const { now } = Date;
      const shift = noon - now();
      Date.now = () => now() + shift;
      for (const [end, text] of Object.entries(stored)) localStorage[`music-grid-daily::${end}`] = text;
    },
    new Date(year, month - 1, day, 12).getTime(),
    TAUGHT,
  );
/** A Sunday's puzzle is the week's hardest. */
const onSunday = onDay(2027, 1, 10);
const openFront = (options) => site.open('demo/index.html', { prepare: onSunday, ...options });

const CONTROLS_IN_VIEW = [...PLAYING_PARTS, 'step', 'notes-switch', 'undo', 'more', 'daily-open-menu'];
/** A week, and then the days of the built-in list with the most letters, the largest board and the longest clue. */
const DATES = [
  ...[4, 5, 6, 7, 8, 9, 10].map((day) => `2027-01-${String(day).padStart(2, '0')}`),
  '2027-05-14',
  '2027-02-06',
  '2027-05-25',
];

for (const [width, height, leastBoard] of [
  [375, 667, 340],
  [320, 568, 0],
  [844, 390, 300],
  [1366, 650, 500],
]) {
  test(`at ${width}×${height} every level has its board and its main controls in view`, async () => {
    const page = await site.open('demo/index.html', {
      viewport: phone(width, height),
      prepare: onDay(2028, 4, 1),
    });
    for (const date of DATES) {
      await page.$eval('#daily', (daily, date) => Object.assign(daily, { date }).updateComplete, date);
      assert.deepEqual(await offScreen(page, '#daily', CONTROLS_IN_VIEW), [], date);
      const board = await page.$eval('#daily >>> [part~=board]', ({ offsetWidth }) => offsetWidth);
      assert.ok(board >= leastBoard, `${date}: the board is ${board} px wide`);
    }
    await page.close();
  });
}

test('on a phone the one menu leads first to the original puzzle, which keeps the progress of the old front page', async () => {
  const page = await openFront({ viewport: phone(360, 640) });
  assert.equal(await (await page.$('.masthead')).isVisible(), false);
  await page.evaluate((save) => {
    localStorage['music-grid::MUSIC/....M/....U/...../...../S.I..'] = save;
  }, SAVE_OF_RELEASE_1);
  await (await appears(page, '#daily >>> [part~=daily-open-menu]')).tap();
  await Promise.all([
    page.waitForNavigation(),
    (await page.waitForSelector('#daily a', { visible: true })).tap(),
  ]);
  await appears(page, '#calendar >>> [part~=filled]');
  assert.equal(await page.$eval('#calendar', (grid) => grid.value), 'I...M/....U/...../...../S.I..');
  assert.deepEqual(await offScreen(page, '#calendar', ['board', 'pad', 'step']), []);
  const { x, width } = await (await page.$('#calendar')).boundingBox();
  assert.deepEqual([x, width], [0, page.viewport().width]);
  await page.tap('.masthead button');
  await page.waitForSelector('.masthead [href="manual.html"]', { visible: true });
  assert.deepEqual([await axeViolations(page), page.errors], [[], []]);

  await page.goto(`${site.origin}demo/index.html#classic`);
  await appears(page, '#calendar');
  await page.close();
});

for (const [viewport, scheme] of [
  [PHONE, 'dark'],
  [DESKTOP, 'light'],
]) {
  test(`the front page passes axe and fits ${viewport.width} px, ${scheme}`, async () => {
    const page = await openFront({ viewport, scheme });
    await appears(page, '#daily >>> [part~=given]');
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
    ['music', '#calendar >>> [part~=given]'],
    ['index', '#daily >>> [part~=given]'],
  ]) {
    await Promise.all([page.waitForNavigation(), page.click(`.masthead nav [href="${name}.html"]`)]);
    await appears(page, ready);
    assert.equal(await page.$eval('.masthead [aria-current=page]', (link) => link.href), page.url());
  }
  assert.deepEqual([page.url(), page.errors], [`${site.origin}dist/site/index.html`, []]);
  const licences = await fetch(await page.$eval('footer a', (link) => link.href));
  assert.match(await licences.text(), /Google LLC[^]*Redistribution and use/);
});
