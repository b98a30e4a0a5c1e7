// Every page of the site, as it opens on the narrowest phone.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { PHONE, startSite } from '../support/site.js';

const PAGES = readdirSync('demo').filter((file) => file.endsWith('.html'));

for (const fonts of ['wide', 'system']) {
  test(`no page scrolls sideways at 320 px, in ${fonts} fonts`, async (context) => {
    const site = await startSite(undefined, { fonts });
    context.after(() => site.close());
    const page = await site.open('demo/embed.html', { viewport: PHONE });
    const tooWide = [];
    for (const file of PAGES) {
      await page.goto(`${site.origin}demo/${file}`);
      const width = await page.evaluate(async () => {
        const puzzles = document.querySelectorAll('music-grid, music-grid-daily');
        await Promise.all(Array.from(puzzles, (puzzle) => puzzle.updateComplete));
        return document.documentElement.scrollWidth;
      });
      if (width > PHONE.width) tooWide.push(`${file}: ${width} px`);
    }
    assert.deepEqual([tooWide, page.errors], [[], []]);
  });
}
