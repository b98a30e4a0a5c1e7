// The manual as the site shows it.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { appears } from '../../support/puzzle-page.js';
import { axeViolations, DESKTOP, PHONE, startSite } from '../../support/site.js';

const read = (page) => readFileSync(`demo/${page}`, 'utf8');
const site = await startSite();
after(() => site.close());

test('each link and picture of each page leads somewhere, down to its heading', () => {
  const broken = [];
  for (const page of readdirSync('demo').filter((file) => /^manual.*\.html$/.test(file))) {
    for (const [, link] of read(page).matchAll(
      /<(?:a|img|iframe)\s[^>]*?(?:href|src)="(?!https:)([^"]*)"/g,
    )) {
      const [path, anchor] = decodeURI(link).split('#');
      const file = path || page;
      const isThere = existsSync(`demo/${file}`) && (!anchor || read(file).includes(`id="${anchor}"`));
      if (!isThere) broken.push(`${page}: ${link}`);
    }
  }
  assert.deepEqual(broken, []);
});

test('each page with a masthead links to the manual, and the manual to the changelog', () => {
  const pages = readdirSync('demo').filter((file) => file.endsWith('.html') && file !== 'embed.html');
  assert.deepEqual(
    pages.filter((page) => !read(page).includes('href="manual.html"')),
    [],
  );
  assert.ok(read('manual.html').includes('href="manual-changelog.html"'));
});

test("an example is played where it stands, and leaves the reader's own games alone", async () => {
  const page = await site.open('demo/manual-embedding.html');
  const frame = await (await page.$('.example iframe')).contentFrame();
  await appears(frame, '>>> [part~=given]');
  await frame.$eval('music-grid', async (grid) => {
    for (; !grid.solved; await grid.updateComplete) grid.showStep();
  });
  assert.match(await frame.$eval('#result', (result) => result.textContent), /^Solved in \d+ moves/);
  assert.deepEqual([await page.evaluate(() => localStorage.length), page.errors], [0, []]);
  await page.close();
});

test('axe finds no fault, on a phone in the dark or a desktop in the light', async () => {
  for (const options of [{ viewport: PHONE, scheme: 'dark' }, { viewport: DESKTOP }]) {
    const page = await site.open('demo/manual.html', options);
    // The examples' own tests look into the frames.
    await page.$$eval('iframe', (frames) => frames.forEach((frame) => frame.remove()));
    assert.deepEqual(await axeViolations(page), []);
    await page.close();
  }
});
