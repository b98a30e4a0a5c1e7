// The page for those who embed.
import assert from 'node:assert/strict';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { appears } from '../support/puzzle-page.js';
import { axeViolations, DESKTOP, PHONE, startSite } from '../support/site.js';

const site = await startSite();
after(() => site.close());

const LIST =
  'Violin: Four strings\nMom: Too few letters\n2027-02-30 Serenade: No such day\nEncore: <b>More</b> & "more"';
const text = (page, selector) => page.$eval(selector, (node) => node.textContent.trim());
const texts = (page, selector) =>
  page.$$eval(selector, (nodes) => nodes.map((node) => node.textContent.trim()));

async function openWithList(options) {
  const page = await site.open('demo/embedding.html', options);
  await page.focus('#words');
  await page.keyboard.sendCharacter(LIST);
  await page.waitForSelector('#bad-lines li');
  return page;
}

/** Does as the page says: saves its downloads beside a new page, and pastes its code there. */
async function pasteIntoOwnPage(page) {
  mkdirSync('dist/pasted', { recursive: true });
  const downloads = await page.$$eval('#downloads a', (links) =>
    links.map((link) => link.getAttribute('href')),
  );
  for (const path of downloads) cpSync(`demo/${path}`, `dist/pasted/${path.split('/').pop()}`);
  const head = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">';
  writeFileSync('dist/pasted/index.html', head + (await text(page, '#code')));
  return site.open('dist/pasted/index.html');
}

test('an editor pastes a list, and sees the month, each bad line and any puzzle', async () => {
  const page = await openWithList();
  const words = await texts(page, '#days b');
  assert.deepEqual([words.length, words[0], words[2], words[3]], [31, 'VIOLIN', 'ENCORE', 'VIOLIN']);
  assert.deepEqual((await texts(page, '#days td .note')).slice(0, 3), ['line 1', 'built in', 'line 4']);
  assert.deepEqual(await texts(page, '#bad-lines button'), ['Go to line 2', 'Go to line 3']);

  await page.click('#bad-lines button');
  await page.keyboard.type('Mother: Mended');
  await appears(page, '#days ::-p-text(MOTHER)');
  assert.deepEqual(await texts(page, '#bad-lines button'), ['Go to line 3']);

  await page.click('#days tr:nth-child(3) button');
  await page.waitForSelector('#trial >>> [part~=given]', { visible: true });
  assert.equal(await text(page, '#trial >>> [part~=clue]'), '<b>More</b> & "more"');

  await page.reload();
  await appears(page, '#days ::-p-text(MOTHER)');
  assert.deepEqual(page.errors, []);
  await page.close();
});

for (const method of ['tag', 'iframe']) {
  test(`the ${method} to copy gives the daily that was chosen, in German`, async () => {
    const page = await site.open('demo/embedding.html');
    await page.type('#words', 'Größe: </music-grid-daily> & "mehr"');
    await page.select('[name=lang]', 'de');
    await page.select('[name=theme]', 'dark');
    await page.click(`[name=method][value=${method}]`);
    await page.click('#copy');
    await page.waitForSelector('#copied:not(:empty)');

    const own = await pasteIntoOwnPage(page);
    const holder = method === 'tag' ? own : await (await own.$('iframe')).contentFrame();
    await appears(holder, '>>> [part~=given]');
    assert.equal(await text(holder, '>>> [part~=clue]'), '</music-grid-daily> & "mehr"');
    assert.match(await text(holder, '>>> [part~=daily-title]'), /Nr\.\s1\b/);
    assert.equal(
      await holder.$eval('music-grid-daily', (daily) => getComputedStyle(daily).colorScheme),
      'dark',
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

test("playing the preview neither holds its word nor touches the visitor's own daily", async () => {
  const page = await site.open('demo/embedding.html');
  const grid = await appears(page, '#preview >>> music-grid');
  await grid.evaluate((element) => element.updateComplete.then(() => element.fillNotes()));
  const keys = await page.evaluate('Object.keys(localStorage)');
  assert.ok(keys.length > 0 && keys.every((key) => key.includes('embedding-preview')), `${keys}`);
  await page.type('#words', 'Violin: A new clue');
  await appears(page, '#preview >>> music-grid[clue="A new clue"]');
  await page.close();
});

for (const [viewport, scheme] of [
  [PHONE, 'dark'],
  [DESKTOP, 'light'],
]) {
  test(`the page and its themes pass axe and fit ${viewport.width} px, ${scheme}`, async () => {
    const page = await openWithList({ viewport, scheme });
    for (const selector of ['summary', '[name=own-controls]', '[name=own-accent]'])
      await page.click(selector);
    await appears(page, '#preview [style*=accent] >>> [part~=given]');
    for (const theme of ['newsprint', 'arcade', 'sweets']) await appears(page, `.${theme} >>> [part~=wall]`);
    assert.deepEqual(await axeViolations(page), []);
    assert.equal(await page.evaluate('document.documentElement.scrollWidth'), viewport.width);
    await page.close();
  });
}
