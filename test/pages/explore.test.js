import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, describe, test } from 'node:test';
import { countSolutions, formatPuzzle, grade, parsePuzzle, solve } from 'music-grid/engine';
import { chooseSize, drawnGrid, focusedId, sizesThatAre, textOf, waitForText } from '../explore/page.js';
import { assertQueens } from '../explore/rule.js';
import { axeViolations, PHONE, startSite } from '../support/site.js';

let site;
before(async () => (site = await startSite()));
after(() => site.close());

const litCount = (page, place) =>
  page.$eval(`${place} svg`, (board) => board.querySelectorAll('.lit').length);
const chosenKey = (page, place) => page.$eval(`${place} .keys :checked`, (key) => key.ariaLabel);
const valueOf = (page, selector) =>
  page.$eval(selector, (grid) => grid.updateComplete.then(() => grid.value));
const STORED_TEXT = readFileSync(new URL('../../demo/queens-27.txt', import.meta.url), 'utf8');

/** A page of the test's own, closed when the test ends, so that its searches end too. */
async function openFor(context, query = '', options = {}) {
  const page = await site.open(`demo/explore.html${query}`, options);
  context.after(() => page.close());
  return page;
}

describe('the explore page', () => {
  let page;
  before(async () => {
    page = await site.open('demo/explore.html');
    // The larger sizes take seconds, so test/long/explore-page.test.js waits for those.
    await page.waitForSelector('.filled[data-size="12"]');
    await page.$eval('#stop', (button) => button.click());
    await page.waitForSelector('#pieces svg');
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

  test('the small sizes are settled, and the boards drawn keep the rule', async () => {
    assert.deepEqual(await sizesThatAre(page, 'impossible'), [2, 3, 4, 6, 8, 9, 10]);
    for (const [size, count] of [
      [3, 0],
      [9, 7],
      [12, 12],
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

  test('27 shows the stored board as found earlier and checked, apart from the other two answers', async () => {
    await chooseSize(page, 5);
    await page.click('#show-27');
    assert.equal(await focusedId(page), 'size-heading');
    assert.deepEqual(await page.$$eval('dt', (terms) => terms.map((term) => term.textContent)), [
      'Found earlier, checked here',
      'Computed here',
      'The literature says',
    ]);
    // The queen graph has n(n − 1)(5n − 1) / 3 edges.
    assert.match(await textOf(page, '#earlier'), /compared all 31,356 pairs/);
    assert.doesNotMatch(await textOf(page, '#computed'), /Filled/);
    assert.equal(
      await page.$eval('.strip :checked', (tile) => tile.ariaLabel),
      '27: found earlier, checked here',
    );
    assert.deepEqual(
      (await drawnGrid(page, '#size-detail', 27)).flat(),
      STORED_TEXT.trim().split(/\s+/).map(Number),
    );
    assert.deepEqual(await axeViolations(page), []);
  });

  test('the sentences fit sizes 1, 2 and 3', async () => {
    await chooseSize(page, 1);
    assert.match(await textOf(page, '#computed'), /^Filled: one symbol in one cell/);
    assert.match(await textOf(page, '#published'), /one symbol is enough/);
    assert.equal(
      await page.$eval('#size-detail svg', (board) => board.ariaLabel),
      'A board of size 1 with 1 symbol',
    );
    for (const size of [2, 3]) {
      await chooseSize(page, size);
      assert.match(
        await textOf(page, '#computed'),
        new RegExp(`stand ${size} queens.*not even one symbol fits`),
      );
    }
  });

  test('the editor’s text fits five different letters, and a full board', async () => {
    const type = async (cell, letter) => {
      await (await page.$$('#editor >>> [role="gridcell"]'))[cell].click();
      await page.keyboard.press(letter);
    };
    await page.click('#presets [value^="MUSI."]');
    await type(4, 'c');
    assert.equal(await textOf(page, '#solutions .answer'), '5 givens, 2 solutions');
    assert.match(await textOf(page, '#solutions > p:last-child'), /^All five letters are given/);
    for (const [index, letter] of [...'icmususicmcmusisicmu'].entries()) {
      await type(5 + index, letter);
    }
    assert.equal(await textOf(page, '#solutions .answer'), '25 givens, 1 solution');
    assert.match(await textOf(page, '#solutions > p:last-child'), /nothing left to solve/);
    assert.equal(await textOf(page, '#editor >>> [part~="status"]'), 'The board is full.');
    await type(0, 'Backspace');
    assert.equal(await textOf(page, '#solutions .answer'), '24 givens, 1 solution');
  });

  test('the squares that a chess caption names are where the coordinates say', async () => {
    await page.click('#pieces [aria-label="Rooks"]');
    const named = (await textOf(page, '#pieces .caption')).match(/[a-h][1-8]/g);
    const drawn = await page.$eval('.chessboard', (board) => {
      const labelOf = (piece, labels, [from, to]) => {
        const box = piece.getBoundingClientRect();
        const middle = (box[from] + box[to]) / 2;
        return [...board.querySelectorAll(`${labels} span`)].reduce((best, label) => {
          const distance = (each) => Math.abs(each.getBoundingClientRect()[from] - middle);
          return distance(label) < distance(best) ? label : best;
        }).textContent;
      };
      return [...board.querySelectorAll('.lit tspan')].map(
        (piece) => labelOf(piece, '.files', ['left', 'right']) + labelOf(piece, '.ranks', ['top', 'bottom']),
      );
    });
    assert.deepEqual([named.length, drawn], [8, named]);
    assert.equal((await page.$$('.chessboard .files')).length, 2);
    await page.click('#pieces [aria-label="All"]');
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

test('on a dark phone the sweep stops and carries on, and the page fits and passes axe', async (context) => {
  const page = await openFor(context, '', { viewport: PHONE, scheme: 'dark' });
  await page.waitForSelector('.strip .running');
  await page.$eval('#stop', (button) => button.click());
  assert.equal(await textOf(page, '#summary'), 'Stopped.');
  assert.ok((await sizesThatAre(page, 'unknown')).includes(70));
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
  assert.deepEqual(await axeViolations(page), []);
  await page.tap('#stop');
  await page.waitForSelector('.filled[data-size="13"]');
  assert.notEqual(await textOf(page, '#summary'), 'Stopped.');
  assert.deepEqual(page.errors, []);
});

test('a game takes the focus, and outlasts the full board, another size and a reload', async (context) => {
  const page = await openFor(context);
  const play = async () => {
    await page.click('#play');
    await page.waitForFunction(() => document.activeElement.id === 'game');
  };
  await page.waitForSelector('#play');
  await page.click('#stop');
  const solution = (await drawnGrid(page, '#size-detail', 12)).flat();
  await play();
  const givens = await valueOf(page, '#game');
  const open = [...givens.replaceAll('/', '')].flatMap((character, cell) =>
    character === '.' ? [cell] : [],
  );
  const cells = await page.$$('#game >>> [role="gridcell"]');
  for (const cell of open.slice(0, 10)) {
    await cells[cell].click();
    await page.keyboard.press('abcdefghijkl'[solution[cell]]);
  }
  const played = await valueOf(page, '#game');
  assert.equal(played.match(/\./g).length, open.length - 10);

  await page.click('#play');
  await play();
  assert.equal(await valueOf(page, '#game'), played);
  await chooseSize(page, 5);
  await play();
  await chooseSize(page, 12);
  await play();
  assert.equal(await valueOf(page, '#game'), played);
  await page.reload();
  await page.waitForSelector('#game');
  assert.equal(await valueOf(page, '#game'), played);
  assert.deepEqual(page.errors, []);
});

test('after Back, what is selected is what is shown', async (context) => {
  const page = await openFor(context);
  await page.waitForSelector('.impossible[data-size="8"]');
  await chooseSize(page, 8);
  await (await page.waitForSelector('#pieces [aria-label="Kings"]')).click();
  await page.click('#presets [value^="MUSI."]');
  // A page with this listener is not kept in the page cache, so Back loads it afresh.
  await page.evaluate(() => {
    addEventListener('unload', () => {});
    window.isFirstLoad = true;
  });
  await page.goto(new URL('demo/queens-27.txt', site.origin).href);
  await page.goBack();
  await page.waitForSelector('#pieces .keys');
  assert.equal(await page.evaluate(() => window.isFirstLoad), undefined);
  assert.match(await page.$eval('.strip :checked', (tile) => tile.ariaLabel), /^8:/);
  assert.equal(await textOf(page, '#size-heading'), '8 × 8');
  assert.deepEqual([await chosenKey(page, '#pieces'), await litCount(page, '#pieces')], ['All', 6]);
  const givenCount = (await valueOf(page, '#editor')).match(/\w/g).length;
  assert.match(await textOf(page, '#solutions .answer'), new RegExp(`^${givenCount} givens`));
});

test('on a phone a size’s answer comes into view, and only a tap lights a set', async (context) => {
  const page = await openFor(context, '', { viewport: PHONE });
  await page.waitForSelector('.filled[data-size="7"]');
  await page.$eval('#stop', (button) => button.click());
  await page.$eval('[data-size="5"]', (tile) => tile.scrollIntoView({ block: 'end' }));
  await page.tap('[data-size="5"] input');
  for (const selector of ['[data-size="5"]', '#size-heading', '#computed']) {
    assert.ok(await (await page.$(selector)).isIntersectingViewport({ threshold: 0.99 }), selector);
  }

  await page.waitForSelector('#pieces svg');
  for (const [place, count] of [
    ['#size-detail', 5],
    ['#pieces', 6],
  ]) {
    const state = async () => [await chosenKey(page, place), await litCount(page, place)];
    const middleOfPiece = () =>
      page.$eval(`${place} tspan`, (piece) => {
        piece.closest('svg').scrollIntoView({ block: 'center' });
        const { x, y, width, height } = piece.getBoundingClientRect();
        return { x: x + width / 2, y: y + height / 2 };
      });
    const start = await middleOfPiece();
    const scrolled = await page.evaluate(() => scrollY);
    await page.touchscreen.touchStart(start.x, start.y);
    for (const distance of [20, 40, 60]) await page.touchscreen.touchMove(start.x, start.y + distance);
    await page.waitForFunction((before) => scrollY < before, {}, scrolled);
    // A finger that comes to rest before it lifts leaves no momentum.
    await new Promise((resolve) => setTimeout(resolve, 200));
    await page.touchscreen.touchEnd();
    assert.deepEqual(await state(), ['All', count]);

    const { x, y } = await middleOfPiece();
    await page.touchscreen.tap(x, y);
    await page.waitForSelector(`${place} .keys :checked:not([aria-label="All"])`);
    assert.equal(await litCount(page, place), 1);
    await page.tap(`${place} [aria-label="All"]`);
    await page.waitForSelector(`${place} :checked[aria-label="All"]`);
    assert.deepEqual(await state(), ['All', count]);
  }
});

test('a stored board that is damaged or missing is not shown', async (context) => {
  for (const [response, reason] of [
    [{ body: STORED_TEXT.replace('3 15', '15 3') }, /stands twice in a line/],
    [{ body: STORED_TEXT.replace('3 15', '99 15') }, /not 27 rows of 27 symbols/],
    [{ status: 404 }, /could not be loaded/],
  ]) {
    const prepare = (page) =>
      page.evaluateOnNewDocument(({ body, status }) => {
        window.fetch = async () => new Response(body, { status });
      }, response);
    const page = await openFor(context, '?size=27', { prepare });
    await page.$eval('#stop', (button) => button.click());
    await waitForText(page, '#earlier', reason);
    assert.deepEqual([await litCount(page, '#size-detail'), await sizesThatAre(page, 'earlier')], [0, []]);
  }
});
