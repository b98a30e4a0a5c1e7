// The HTML that the site hands out, in a page whose scripts come late.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { writeIframe, writeTag } from '../../demo/src/snippets/snippets.js';
import { TAUGHT } from '../support/daily.js';
import { appears } from '../support/puzzle-page.js';
import { startSite } from '../support/site.js';

const site = await startSite();
after(() => site.close());

const [{ code }] = JSON.parse(readFileSync('test/fixtures/day-codes.json'));
const look = { words: '', lang: 'en', theme: '', accent: '' };
const word = { ...look, tag: 'music-grid', attributes: { word: 'Violin', clue: 'Four strings', level: '2' } };
const grid = { ...look, tag: 'music-grid', attributes: {} };
const attributes = { name: 'late', start: '2020-01-06', date: '2020-01-06' };
const daily = { ...look, tag: 'music-grid-daily', attributes, words: `2020-01-06 ${code}` };
const snippets = [
  ...[word, grid, daily].map((each) => writeTag(each, '/demo/build/')),
  writeIframe(word, '/demo/embed.html'),
];

const PAGE = 'dist/pasted/late.html';
mkdirSync('dist/pasted', { recursive: true });
writeFileSync(
  PAGE,
  `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
  ${snippets.map((snippet) => `${snippet}<p>Text</p>`).join('')}`,
);

for (const width of [320, 375, 1280]) {
  test(`no snippet shifts a page of ${width} px`, async () => {
    // The window is high enough for all of them, since a shift counts only where it is seen.
    const page = await site.open('test/fixtures/blank.html', { viewport: { width, height: 3200 } });
    await page.evaluate((taught) => {
      for (const [name, value] of Object.entries(taught))
        localStorage.setItem(`music-grid-daily:late:${name}`, value);
    }, TAUGHT);
    let sendScripts;
    const scriptsSent = new Promise((resolve) => (sendScripts = resolve));
    await page.setRequestInterception(true);
    page.on('request', async (request) => {
      if (request.resourceType() === 'script') await scriptsSent;
      await request.continue();
    });
    const loaded = page.goto(site.origin + PAGE);
    await page.waitForFunction(
      "document.querySelector('iframe + p') && performance.getEntriesByType('paint').length",
    );
    const measure = () =>
      page.$$eval('body > p', (lines) => lines.map((line) => line.getBoundingClientRect().top));
    const before = await measure();
    assert.equal(await page.$eval('body', (body) => body.innerText.replace(/Text|\s/g, '')), '');

    sendScripts();
    await loaded;
    for (const selector of ['[word]', 'music-grid:not([word])', 'music-grid-daily'])
      await appears(page, `body > ${selector} >>> [part~=given]`);
    await appears(await (await page.$('iframe')).contentFrame(), '>>> [part~=given]');
    const shifts = await page.evaluate(async () => {
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: 'layout-shift', buffered: true });
      return observer
        .takeRecords()
        .map(({ value, sources }) => [value, ...sources.map(({ node }) => node?.outerHTML?.slice(0, 60))]);
    });
    assert.deepEqual(
      [await measure(), shifts, await page.evaluate('document.documentElement.scrollWidth')],
      [before, [], width],
    );
    await page.close();
  });
}
