// The page for developers who embed one puzzle.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { holderOf, text, texts, writeOwnPage } from '../support/own-page.js';
import { appears } from '../support/puzzle-page.js';
import { axeViolations, DESKTOP, PHONE, startSite } from '../support/site.js';

const site = await startSite();
after(() => site.close());

const RELEASED = JSON.parse(readFileSync('test/fixtures/released-snippets.json'));
const OLD_DRAFT_KEY = 'music-grid-site:embedding';

async function retype(page, selector, typed) {
  await page.click(selector, { count: 3 });
  await page.keyboard.sendCharacter(typed);
}

for (const method of ['tag', 'iframe']) {
  test(`the ${method} to copy gives the puzzle that was chosen, in German`, async () => {
    const page = await site.open('demo/embedding.html');
    await retype(page, '[name=word]', 'Größe');
    await retype(page, '[name=clue]', '</music-grid> & "mehr"');
    await page.select('[name=lang]', 'de');
    await page.select('[name=theme]', 'dark');
    await page.click(`[name=method][value=${method}]`);
    await page.click('#copy');
    await page.waitForSelector('#copied:not(:empty)');

    const own = await site.open(await writeOwnPage(page, 'embedding'));
    const holder = await holderOf(own);
    await appears(holder, '>>> [part~=given]');
    assert.equal(await text(holder, '>>> [part~=clue]'), '</music-grid> & "mehr"');
    assert.match(await text(holder, '>>> [part~=controls]'), /Notizen/);
    assert.deepEqual(
      await holder.$eval('music-grid', (grid) => [grid.puzzle.level, getComputedStyle(grid).colorScheme]),
      [2, 'dark'],
    );
    assert.deepEqual([page.errors, own.errors], [[], []]);
    await Promise.all([page.close(), own.close()]);
  });

  test(`an option shows its effect in the ${method}, whose events are listed`, async () => {
    const page = await site.open('demo/embedding.html');
    await page.click(`[name=method][value=${method}]`);
    await page.click('summary');
    await page.click('[name=kind][value=grid]');
    await page.select('[name=hint-level]', 'count');
    assert.match(await text(page, '#code'), /hint-level="?count/);
    const holder =
      method === 'tag' ? page : await (await page.waitForSelector('#preview [src*=count]')).contentFrame();
    await (await appears(holder, '[hint-level=count] >>> [part~=cell]')).click();
    await page.keyboard.type('im');
    await appears(page, '#events ::-p-text(invalid-move)');
    const events = (await texts(page, '#events b')).filter((name) => name !== 'height');
    assert.deepEqual([events, page.errors], [['invalid-move', 'change', 'input', 'started'], []]);
    await page.close();
  });
}

test('the Embed draft keeps its choices and is never changed, and new choices outlast a reload', async () => {
  const { draft } = RELEASED.word;
  const page = await site.open('test/fixtures/blank.html');
  await page.evaluate((key, value) => localStorage.setItem(key, value), OLD_DRAFT_KEY, draft);
  await page.goto(`${site.origin}demo/embedding.html`);
  assert.match(
    await text(page, '#code'),
    /word="Planet" clue="It goes round a star" seed="7" level="5" persist lang="en"/,
  );

  await page.select('#level', 'starter');
  await page.reload();
  assert.match(await text(page, '#code'), /word="Planet".* difficulty="starter"/);
  assert.equal(await page.evaluate((key) => localStorage.getItem(key), OLD_DRAFT_KEY), draft);
  await page.close();
});

for (const [viewport, scheme] of [
  [PHONE, 'dark'],
  [DESKTOP, 'light'],
]) {
  test(`the page and its themes pass axe and fit ${viewport.width} px, ${scheme}`, async () => {
    const page = await site.open('demo/embedding.html', { viewport, scheme });
    for (const selector of ['summary', '[name=own-controls]', '[name=own-accent]'])
      await page.click(selector);
    await appears(page, '#preview [style*=accent] >>> [part~=given]');
    for (const theme of ['newsprint', 'arcade', 'sweets']) await appears(page, `.${theme} >>> [part~=wall]`);
    assert.deepEqual(await axeViolations(page), []);
    assert.equal(await page.evaluate('document.documentElement.scrollWidth'), viewport.width);
    await page.close();
  });
}
