// What needs a top-level page: touch, a held key, and the size of the screen.
import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { PAGE_BROWSERS, PHONE, ROOT, startSite } from '../support/site.js';

const WORD = 'word="Christmas" clue="The day itself"';
const sites = {};
for (const browser of PAGE_BROWSERS) sites[browser] = await startSite(ROOT, { browser });
after(() => Promise.all(Object.values(sites).map((site) => site.close())));

async function open(browser, markup, viewport = PHONE) {
  const page = await sites[browser].open('test/fixtures/blank.html', { viewport });
  await page.evaluate(async (html) => {
    document.body.innerHTML = html;
    window.grid = document.querySelector('music-grid');
    window.parts = (name) => [...window.grid.shadowRoot.querySelectorAll(`[part~=${name}]`)];
    window.boxOf = (name, index = 0) => window.parts(name)[index].getBoundingClientRect().toJSON();
    await window.grid.updateComplete;
  }, markup);
  return page;
}

async function touch(page, { x, y }, holdMs = 0) {
  await page.touchscreen.touchStart(Math.round(x), Math.round(y));
  await setTimeout(holdMs);
  await page.touchscreen.touchEnd();
}
const centre = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

test('after help is closed by a tap, a pad key is picked up and says so, and a real key still writes', async () => {
  const page = await open('chromium', '<music-grid></music-grid>');
  await page.evaluate('grid.showHelp(), grid.updateComplete');
  await touch(page, centre(await page.evaluate('boxOf("help-close")')));
  await page.waitForFunction('grid.shadowRoot.activeElement?.role === "gridcell"');
  await touch(page, centre(await page.evaluate('boxOf("key", 3)')));
  await page.waitForFunction('parts("status")[0].textContent');
  assert.ok((await page.evaluate('boxOf("rule")')).height > 0);
  assert.doesNotMatch(await page.evaluate('parts("status")[0].textContent'), /Pick a cell/);
  assert.match(
    await page.evaluate('grid.value[0] + parts("rule")[0].textContent'),
    /^\.Each empty cell .* gets I/,
  );
  await page.keyboard.type('c');
  assert.equal(await page.evaluate('grid.value[0]'), 'C');
});

for (const browser of PAGE_BROWSERS) {
  describe(browser, () => {
    test('two quick taps on neighbours erase nothing, and a held key writes a note', async () => {
      const page = await open(browser, '<music-grid></music-grid>');
      await page.evaluate('grid.place(0, 1, "U")');
      const first = await page.evaluate('boxOf("cell")');
      await touch(page, { x: first.right - 5, y: centre(first).y });
      await setTimeout(120);
      await touch(page, { x: first.right + 6, y: centre(first).y });
      await touch(page, centre(await page.evaluate('boxOf("cell", 12)')));
      await page.waitForFunction('parts("cell")[12].part.contains("picked")');
      await touch(page, centre(await page.evaluate('boxOf("key", 4)')), 900);
      await page.waitForFunction('parts("notes").length');
      assert.deepEqual(await page.evaluate('[grid.value, parts("notes")[0].textContent]'), [
        '.U..M/....U/...../...../S.I..',
        'C',
      ]);
    });

    test('Enter held on Step presses it once', async () => {
      const page = await open(browser, '<music-grid></music-grid>');
      await page.evaluate('parts("step")[0].focus()');
      for (let repeats = 0; repeats < 9; repeats++) await page.keyboard.down('Enter');
      await page.keyboard.up('Enter');
      assert.match(
        await page.evaluate('grid.updateComplete.then(() => grid.value + parts("status")[0].textContent)'),
        /S\.I\.\.Last letter Which/,
      );
    });

    for (const [width, height] of [
      [360, 640],
      [844, 390],
      [1366, 650],
    ]) {
      test(`board, status and pad fit ${width}×${height}, with the pad in even rows`, async () => {
        for (const attributes of ['', WORD, 'symbols="CHORDS"', 'symbols="UNPROBLEMATIC"']) {
          const page = await open(browser, `<music-grid ${attributes}></music-grid>`, { width, height });
          const boxes = await page.evaluate('["board", "status", "pad"].map((name) => boxOf(name))');
          assert.ok(
            boxes.every(({ right, bottom }) => right <= width && bottom <= height),
            attributes,
          );
          if (width > 1000) assert.ok(boxes[0].width >= 340, attributes);
          const tops = await page.evaluate(
            'parts("key").map((key) => Math.round((key.offsetTop + key.offsetHeight / 2) / 3))',
          );
          const rows = [...new Set(tops)].map(
            (top) => tops.filter((other) => Math.abs(other - top) < 3).length,
          );
          assert.ok(Math.max(...rows) - Math.min(...rows) <= 1, `${attributes}: ${rows}`);
          await page.browserContext().close();
        }
      });
    }

    test('neither a paragraph beside it nor its controls set its width', async () => {
      const page = await open(
        browser,
        `<div style="display:flex"><music-grid></music-grid><p>${'Some words. '.repeat(400)}</div>`,
        { width: 900, height: 900 },
      );
      assert.ok((await page.evaluate('boxOf("cell").width')) >= 44);
      const widthWith = (controls) =>
        page.evaluate(
          `grid.parentNode.style.display = "block"; grid.controls = "${controls}"; grid.updateComplete.then(() => boxOf("board").width)`,
        );
      assert.equal(
        await widthWith('pad hints step notes undo reset sound new reveal fill help'),
        await widthWith('none'),
      );
    });
  });
}
