// The explorer's page, where it waits for searches that take seconds on every core.
import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { chooseSize, drawnGrid, focusedId, sizesThatAre, textOf, waitForText } from '../explore/page.js';
import { assertQueens } from '../explore/rule.js';
import { axeViolations, startSite } from '../support/site.js';

let site;
before(async () => (site = await startSite()));
after(() => site.close());

/** A page of the test's own, closed when the test ends, so that its searches end too. */
async function openFor(context, query = '', options = {}) {
  const page = await site.open(`demo/explore.html${query}`, options);
  context.after(() => page.close());
  return page;
}

describe('once every quick size is settled', () => {
  let page;
  before(async () => {
    page = await site.open('demo/explore.html');
    await page.waitForSelector('#summary.answer', { timeout: 120_000 });
  });
  after(() => page.close());

  test('the strip fills in, and the boards drawn keep the rule', async () => {
    assert.deepEqual(await sizesThatAre(page, 'impossible'), [2, 3, 4, 6, 8, 9, 10]);
    assert.deepEqual(await sizesThatAre(page, 'unknown'), [15, 21, 27]);
    for (const [size, count] of [
      [14, 14],
      [32, 32],
      [70, 70],
    ]) {
      await chooseSize(page, size);
      assertQueens(await drawnGrid(page, '#size-detail', size), size, count);
    }
  });

  test('an open size is searched on every core until Stop, and stays unsettled', async () => {
    await chooseSize(page, 27);
    assert.match(await textOf(page, '#published'), /still open \(OEIS A088202\)/);
    await page.click('#search');
    await waitForText(page, '#computed', /: [1-9][\d,]* steps/);
    const cores = await page.evaluate(() => navigator.hardwareConcurrency);
    assert.match(await textOf(page, '#computed'), new RegExp(`on ${cores} core`));
    await page.click('#stop');
    assert.deepEqual(await sizesThatAre(page, 'running'), []);
    assert.ok((await sizesThatAre(page, 'unknown')).includes(27));
  });

  test('a stopped search leaves its steps and its best result, and the next adds to them', async () => {
    const steps = async () =>
      Number((await textOf(page, '#computed')).match(/([\d,]+) steps/)[1].replaceAll(',', ''));
    await chooseSize(page, 15);
    await page.click('#search');
    await waitForText(page, '#computed', /at best 4 of 15/);
    await page.click('#search');
    await chooseSize(page, 5);
    await chooseSize(page, 15);
    assert.match(await textOf(page, '#computed'), /^Stopped after [\d,]+ steps, and at best 4 of 15 symbols/);
    const first = await steps();
    await page.click('#search');
    await page.waitForFunction(
      (count) => !document.querySelector('#computed').textContent.includes(count),
      { polling: 50 },
      first.toLocaleString('en'),
    );
    assert.ok((await steps()) > first);
    await page.click('#search');
  });

  test('when Stop goes, the focus passes to the answer beside it', async () => {
    await chooseSize(page, 21);
    await page.click('#search');
    await page.focus('#stop');
    await page.keyboard.press('Enter');
    assert.equal(await focusedId(page), 'summary');
  });

  test('the page passes axe and has raised no error', async () => {
    assert.deepEqual([await axeViolations(page), page.errors], [[], []]);
  });
});

test('the sweep goes on beside a search that the reader starts and stops', async (context) => {
  const page = await openFor(context, '?size=27');
  await page.$eval('#search', (button) => button.click());
  await page.waitForSelector('.filled[data-size="12"]');
  assert.ok((await sizesThatAre(page, 'running')).includes(27));
  await page.$eval('#search', (button) => button.click());
  assert.notEqual(await textOf(page, '#summary'), 'Stopped.');
  await page.waitForSelector('.filled[data-size="16"]');
});

test('when a search ends and its button goes, the focus passes to its answer', async (context) => {
  const page = await openFor(context, '?size=60');
  await page.$eval('#stop', (button) => button.click());
  await page.focus('#search');
  await page.keyboard.press('Enter');
  await waitForText(page, '#computed', /Filled/);
  assert.equal(await focusedId(page), 'computed');
});
