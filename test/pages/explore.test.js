import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { countSolutions, formatPuzzle, grade, parsePuzzle, solve } from 'music-grid/engine';
import { assertQueens } from '../explore/rule.js';
import { axeViolations, PHONE, startSite } from '../support/site.js';

let site;
before(async () => (site = await startSite()));
after(() => site.close());

const textOf = (page, selector) =>
  page.$eval(selector, (node) => node.textContent.replace(/\s+/g, ' ').trim());
const chooseSize = (page, size) => page.click(`[data-size="${size}"] input`);
const sizesThatAre = (page, state) =>
  page.$$eval(`.strip .${state}`, (tiles) => tiles.map((tile) => Number(tile.dataset.size)));

function waitForText(page, selector, pattern) {
  const matches = (where, source) => new RegExp(source).test(document.querySelector(where)?.textContent);
  return page.waitForFunction(matches, { polling: 'mutation' }, selector, pattern.source);
}

/** Reads a board back from where its symbols are drawn. */
function drawnGrid(page, selector, size) {
  return page.$eval(
    `${selector} svg`,
    (svg, size) => {
      const grid = Array.from({ length: size }, () => Array(size).fill(-1));
      const index = (glyph, axis) =>
        Math.floor((glyph.getAttribute(axis) * size) / svg.viewBox.baseVal.width);
      for (const glyph of svg.querySelectorAll('tspan')) {
        grid[index(glyph, 'y')][index(glyph, 'x')] = Number(glyph.closest('g').dataset.symbol);
      }
      return grid;
    },
    size,
  );
}

describe('the explore page', () => {
  let page;
  before(async () => {
    page = await site.open('demo/explore.html');
    await page.waitForSelector('#summary.answer', { timeout: 120_000 });
  });
  after(() => page.close());

  test('three givens have a twin solution, with the absent letters swapped', async () => {
    assert.equal(await textOf(page, '#solutions .answer'), '3 givens, 2 solutions');
    const [first, twin] = await page.$$eval('.twins svg', (boards) => boards.map((board) => board.ariaLabel));
    assert.equal(
      twin,
      first.replace(/[IC]/g, (letter) => (letter === 'I' ? 'C' : 'I')),
    );
    await page.click('#next');
    assert.equal(await page.$eval('.twins svg', (board) => board.ariaLabel), twin);
  });

  test('the count follows each example and each edit', async () => {
    const counts = [];
    for (const button of await page.$$('#presets button')) {
      await button.click();
      counts.push(await textOf(page, '#solutions .answer'));
    }
    assert.deepEqual(counts, [
      '4 givens, 1 solution',
      '3 givens, 2 solutions',
      '4 givens, 2 solutions',
      '3 givens, no solution',
      'No givens, 240 solutions',
    ]);
    await page.click('#previous');
    assert.equal(await textOf(page, '.twins figcaption'), 'Solution 240 of 240');
    await page.click('#editor >>> [role="gridcell"]');
    await page.keyboard.press('m');
    assert.equal(await textOf(page, '#solutions .answer'), '1 given, 48 solutions');
  });

  test('the strip fills in, and the boards drawn keep the rule', async () => {
    assert.deepEqual(await sizesThatAre(page, 'impossible'), [2, 3, 4, 6, 8, 9, 10]);
    assert.deepEqual(await sizesThatAre(page, 'unknown'), [15, 21, 27]);
    for (const [size, count] of [
      [3, 0],
      [9, 7],
      [14, 14],
      [32, 32],
      [70, 70],
    ]) {
      await chooseSize(page, size);
      assertQueens(await drawnGrid(page, '#size-detail', size), size, count);
    }
  });

  test('one symbol is lit by the pointer or the keyboard', async () => {
    const lit = () =>
      page.$$eval('#size-detail .lit text', (texts) => texts.map((text) => text.textContent.trim()));
    await chooseSize(page, 5);
    await page.hover('#size-detail svg');
    assert.deepEqual(await lit(), ['DDDDD']);
    await page.mouse.move(0, 0);
    assert.equal((await lit()).length, 5);
    await page.focus('#size-detail .keys input');
    await page.keyboard.press('ArrowRight');
    assert.deepEqual(await lit(), ['AAAAA']);
  });

  test('a filled board becomes an easy puzzle with that board as its one solution', async () => {
    const symbols = 'ABCDEFGHIJKL';
    await chooseSize(page, 12);
    const grid = await drawnGrid(page, '#size-detail', 12);
    await page.click('#play');
    const game = await page.waitForSelector('#game');
    const puzzle = parsePuzzle(
      await game.evaluate((element) => element.updateComplete.then(() => element.value)),
      { symbols },
    );
    assert.ok(puzzle.cells.filter((symbol) => symbol < 0).length > 50);
    assert.deepEqual([grade(puzzle), countSolutions(puzzle)], ['easy', 1]);
    assert.equal(
      formatPuzzle(solve(puzzle)),
      grid.map((row) => row.map((symbol) => symbols[symbol]).join('')).join('/'),
    );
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

  test('six kinds of piece stand on the chessboard, with the reason against a seventh', async () => {
    assertQueens(await drawnGrid(page, '#pieces', 8), 8, 6);
    assert.match(
      await textOf(page, '#why-not'),
      /at least 3 of these 20 ringed squares\. So 7 sets would need 21/,
    );
  });

  test('it passes axe and raises no error', async () => {
    await chooseSize(page, 12);
    assert.deepEqual(await axeViolations(page), []);
    assert.deepEqual(page.errors, []);
  });
});

test('on a dark phone the survey stops and carries on, and the page fits and passes axe', async () => {
  const page = await site.open('demo/explore.html', { viewport: PHONE, scheme: 'dark' });
  await page.waitForSelector('.strip .running');
  await page.$eval('#stop', (button) => button.click());
  assert.equal(await textOf(page, '#summary'), 'Stopped.');
  assert.ok((await sizesThatAre(page, 'unknown')).includes(70));
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
  assert.deepEqual(await axeViolations(page), []);
  await page.tap('#stop');
  await page.waitForSelector('.filled[data-size="16"]');
  assert.deepEqual(page.errors, []);
});
