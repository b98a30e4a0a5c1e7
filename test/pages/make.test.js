import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { formatPuzzle, grade, parsePuzzle, solve } from 'music-grid/engine';
import { readLink } from '../../demo/src/shared/link.js';
import { axeViolations, DESKTOP, pageCount, PHONE, startSite } from '../support/site.js';

const releasedLinks = JSON.parse(readFileSync(new URL('../fixtures/links.json', import.meta.url)));
const site = await startSite();
after(() => site.close());

const text = (page, selector) => page.$eval(selector, (each) => each.textContent);
const says = (page, selector, words) =>
  page.waitForFunction(
    (where, what) => document.querySelector(where).textContent.includes(what),
    {},
    selector,
    words,
  );

async function typeWord(page, word) {
  await page.$eval('#word', (input) => (input.focus(), input.select()));
  await page.keyboard.type(word);
}

async function openMaker(options) {
  const page = await site.open('demo/make.html', options);
  await page.waitForSelector('#print:enabled');
  return page;
}

async function openLink(link, options) {
  const page = await site.open(link, options);
  await page.waitForSelector('#link:not(:empty), #damage:not(:empty)');
  return page;
}

test('a word becomes a puzzle, whose link opens, survives a reload and is solved', async () => {
  const maker = await openMaker();
  await typeWord(maker, 'dolphins');
  await maker.select('#size', '6');
  await maker.select('#grade', 'medium');
  await says(maker, '#verdict', 'medium');
  await maker.click('#with-position');
  for (let press = 0; press < 3; press++) await maker.click('#preview >>> [part~=step]');
  const position = await maker.$eval('#preview', (grid) => grid.updateComplete.then(() => grid.value));

  const page = await openLink(await text(maker, '#link'));
  const { givens, symbols, value } = await page.$eval('music-grid', (grid) => ({
    ...grid.puzzle,
    value: grid.value,
  }));
  const puzzle = parsePuzzle(givens, { symbols });
  assert.deepEqual([symbols, puzzle.size, grade(puzzle), value], ['DOLPHINS', 6, 'medium', position]);
  assert.notEqual(position, givens);
  const letters = formatPuzzle(solve(puzzle)).replaceAll('/', '');
  for (const [index, cell] of (await page.$$('>>> [part~=cell]')).entries()) {
    await cell.click();
    await page.keyboard.type(letters[index]);
  }
  await page.reload();
  await page.waitForSelector('>>> [part~=solved]');
  assert.deepEqual([...maker.errors, ...page.errors], []);
});

test('a word that will not do gets a message that helps, and no stale link', async () => {
  const page = await openMaker();
  for (const [word, words] of [
    ['apple', 'P is in that word more than once'],
    ['cat', 'Add 2 more'],
    ['a.bcde', '“.”'],
    ['abcdefghijklmn', 'at most 13'],
  ]) {
    await typeWord(page, word);
    await says(page, '#verdict', words);
    assert.equal(await page.$eval('#share', (share) => share.hidden), true);
  }
  await typeWord(page, 'music');
  await page.select('#grade', 'expert');
  await says(page, '#verdict', 'Pick Hard');
});

test('givens placed by hand are judged at once, and can be completed', async () => {
  const page = await openMaker();
  await typeWord(page, 'music');
  await page.click('#by-hand');
  await says(page, '#verdict', 'Many solutions');
  const cells = await page.$$('#editor >>> [part~=cell]');
  for (const [cell, letter] of [
    [0, 'm'],
    [1, 'u'],
    [8, 's'],
  ]) {
    await cells[cell].click();
    await page.keyboard.type(letter);
  }
  await says(page, '#verdict', 'No solution');
  await page.keyboard.press('Delete');
  await page.locator('#complete').click();
  await says(page, '#verdict', 'One solution. Grade');
  const { givens } = readLink(new URL(await text(page, '#link')).hash);
  assert.match(givens, /^MU/);
  assert.notEqual(grade(parsePuzzle(givens)), 'ambiguous');
  assert.ok(givens.match(/\w/g).length <= 6, givens);

  await typeWord(page, 'musica');
  await says(page, '#verdict', 'Many solutions');
  await page.keyboard.press('Backspace');
  await says(page, '#verdict', 'One solution');
  assert.equal(await page.$eval('#editor', (editor) => editor.value), givens);
});

test('the tag gives the same puzzle, whatever the word holds', async () => {
  const page = await openMaker();
  await typeWord(page, `"'<&é>`);
  await says(page, '#tag', '&#201;&#62;');
  const [pasted, made] = await page.evaluate(() => {
    document.body.insertAdjacentHTML('beforeend', document.querySelector('#tag').textContent);
    return [document.body.lastChild.puzzle, document.querySelector('#preview').puzzle];
  });
  assert.deepEqual(pasted, made);
});

test('a worksheet is one page of puzzles and one of answers, on A4 and Letter', async () => {
  const page = await openMaker();
  for (let count = 1; count <= 6; count++) {
    await page.select('#count', `${count}`);
    await page.waitForSelector('#print:enabled');
    const grids = await page.$$eval('#worksheet svg', (boards) => boards.map((board) => board.ariaLabel));
    const answers = grids
      .slice(0, count)
      .map((givens) => formatPuzzle(solve(parsePuzzle(givens, { symbols: 'PLANET' }))));
    assert.deepEqual([grids.slice(count), new Set(grids).size], [answers, 2 * count]);
    for (const format of ['a4', 'letter'])
      assert.equal(pageCount(await page.pdf({ format })), 2, `${count} on ${format}`);
  }
});

for (const { fragment, symbols, givens, position = givens } of releasedLinks) {
  test(`a released link opens: ${fragment}`, async () => {
    const page = await openLink(`demo/play.html${fragment}`);
    assert.deepEqual(await page.$eval('music-grid', (grid) => [grid.puzzle, grid.value]), [
      { givens, symbols },
      position,
    ]);
  });
}

test('a link that is cut short or changed anywhere is called damaged', async () => {
  const { fragment } = releasedLinks[1];
  for (let at = 2; at < fragment.length; at++) {
    assert.match(readLink(fragment.slice(0, at)), /damaged/);
    assert.match(readLink(`${fragment.slice(0, at)}Z${fragment.slice(at + 1)}`), /damaged/);
  }
  const page = await openLink('demo/play.html#v=1&symbols=<img src=x>&givens=<script>');
  assert.match(await text(page, '#damage'), /damaged/);
  assert.deepEqual([await page.$('main img, music-grid'), page.errors], [null, []]);
});

for (const [viewport, scheme] of [
  [PHONE, 'dark'],
  [DESKTOP, 'light'],
]) {
  test(`the maker and a link's page pass axe and fit ${viewport.width} px, ${scheme}`, async () => {
    const maker = await openMaker({ viewport, scheme });
    for (const page of [maker, await openLink(await text(maker, '#link'), { viewport, scheme })]) {
      assert.deepEqual(await axeViolations(page), []);
      assert.equal(await page.evaluate('document.documentElement.scrollWidth'), viewport.width);
    }
  });
}
