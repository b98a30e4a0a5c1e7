import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { formatPuzzle, generate } from 'music-grid/engine';
import { readLink, writeLink } from '../../demo/src/formats/link/link.js';
import { gridState, inChromium, loaded, openLink, play, says, solveOnPage, text } from '../support/maker.js';
import { PHONE } from '../support/site.js';

const fixture = (name) => JSON.parse(readFileSync(new URL(`../fixtures/${name}`, import.meta.url)));
const version1 = fixture('links.json');
const version2 = fixture('links-2.json');
const WORDS = ['who', 'said', 'cat'];

function setLink(changes) {
  const puzzles = WORDS.map((word, index) => ({
    puzzle: generate({ word, difficulty: 'starter' }),
    clue: `<b>Clue ${index + 1}</b>`,
    grade: 'starter',
  }));
  const set = { title: '<i>Week 1</i>', allowsHelp: true, smallLetters: false, puzzles, ...changes };
  return `demo/play.html${new URL(writeLink(set, 'http://site.test/')).hash}`;
}

const found = (page) => page.$$eval('#found bdi', (words) => words.map((word) => word.textContent));
const reload = (page) => page.reload().then(() => loaded(page));

/** Opens another link in the same page, which is quicker than a new one. */
async function goToLink(page, link) {
  await page.evaluate(
    (hash) =>
      new Promise((resolve) => {
        addEventListener('hashchange', () => resolve(), { once: true });
        location.hash = hash;
      }),
    link.slice(link.indexOf('#')),
  );
  await loaded(page);
}

async function secondTab(page) {
  const tab = await page.browserContext().newPage();
  await tab.goto(page.url());
  return loaded(tab);
}

inChromium('a link’s page', (site) => {
  test('every released link opens', async () => {
    const page = await site.open('demo/play.html');
    for (const { fragment, symbols, givens, rings = null, position = givens } of [
      ...version1,
      ...version2.map(({ fragment, puzzles }) => ({ fragment, ...puzzles[0] })),
    ]) {
      await goToLink(page, fragment);
      assert.deepEqual(await gridState(page), { givens, symbols, rings, value: position });
    }
  });

  test('a game that was saved under a link of version 1 is found', async () => {
    const { fragment, givens } = version1[0];
    const page = await site.open('demo/play.html');
    const tally = { moves: 1, stepsShown: 0, hintLevel: 0, elapsedMs: 5200, ending: null };
    const save = { version: 1, givens, dealt: false, squares: [[24, 4, 0, 1]], tally, past: [], future: [] };
    await page.evaluate(
      (key, value, hash) => {
        localStorage.setItem(key, value);
        location.hash = hash;
      },
      `music-grid:oe8f00:MUSIC/${givens}`,
      JSON.stringify(save),
      fragment,
    );
    await page.waitForSelector('music-grid');
    assert.equal((await gridState(page)).value, '....M/....U/...../...../S.I.C');
  });

  test('a damaged link says so, and its text stays text', async () => {
    const page = await openLink(site, 'demo/play.html#v=1&symbols=<img src=x>&givens=<script>');
    assert.match(await text(page, '#damage'), /damaged/);
    assert.equal(await page.$('main img, music-grid'), null);
  });

  test('a set goes in order, keeps its progress and lists the words found', async () => {
    const page = await openLink(site, setLink());
    assert.deepEqual(
      [await text(page, 'h1'), await text(page, '>>> [part~=clue]'), await found(page)],
      ['<i>Week 1</i>', '<b>Clue 1</b>', ['', '', '']],
    );
    assert.equal(await page.$eval('#next', (next) => next.checkVisibility()), false);
    await solveOnPage(page);
    await page.locator('#next').click();
    await says(page, '#place', 'Puzzle 2 of 3');
    await play(page, 2);
    const { value, givens } = await gridState(page);
    assert.notEqual(value, givens);

    await reload(page);
    assert.deepEqual([await found(page), (await gridState(page)).value], [['WHO', '', ''], value]);
    const longer = [
      { puzzle: generate({ word: 'drum', difficulty: 'starter' }), clue: '' },
      ...readLink(setLink()).puzzles,
    ];
    await goToLink(page, setLink({ puzzles: longer }));
    assert.deepEqual([await found(page), (await gridState(page)).value], [['', 'WHO', '', ''], value]);
    await goToLink(page, setLink());
    await page.click('#found li:last-child button');
    await solveOnPage(page);
    await page.locator('#next').click();
    await says(page, '#place', 'Puzzle 2 of 3');
    await solveOnPage(page);
    await page.waitForSelector('#finished', { visible: true });
    assert.deepEqual(await found(page), ['WHO', 'SAID', 'CAT']);

    page.once('dialog', (dialog) => dialog.accept());
    await page.click('#start-again');
    await says(page, '#score', '0 of 3');
    const fresh = await gridState(page);
    assert.equal(fresh.value, fresh.givens);
  });

  test('on a phone the board, the pad and the controls are in view at once', async () => {
    const viewport = { ...PHONE, width: 375, height: 667 };
    const page = await openLink(site, setLink(), { viewport });
    const bottom = await page.$eval('>>> [part~=step]', (step) => step.getBoundingClientRect().bottom);
    assert.ok(bottom <= viewport.height, `${bottom}`);
  });

  test('small letters are shown small, unless I and İ would then look alike', async () => {
    const page = await site.open('demo/play.html');
    for (const [word, transform] of [
      ['said', 'lowercase'],
      ['ILIK İŞ', 'none'],
    ]) {
      const puzzles = [{ puzzle: generate({ word }), clue: '' }];
      await goToLink(page, setLink({ puzzles, smallLetters: true }));
      assert.equal(
        await page.$eval('>>> [part~=given]', (cell) => getComputedStyle(cell).textTransform),
        transform,
      );
    }
  });

  test('the teacher can switch Step and hints off', async () => {
    const page = await site.open('demo/play.html');
    for (const allowsHelp of [true, false]) {
      await goToLink(page, setLink({ allowsHelp }));
      const offered = [await page.$('>>> [part~=step]'), await page.$('>>> [part~=hints]')].map(Boolean);
      assert.deepEqual(offered, [allowsHelp, allowsHelp]);
    }
  });

  test('after Reset and a reload the sender’s letters stay away, and Undo still works', async () => {
    const { fragment, givens } = version1[1];
    const page = await openLink(site, `demo/play.html${fragment}`);
    await play(page, 2);
    const { value } = await gridState(page);
    await page.click('>>> [part~=more]');
    await page.click('>>> [part~=reset]');
    await reload(page);
    assert.equal((await gridState(page)).value, givens);
    await page.click('>>> [part~=undo]');
    assert.equal((await gridState(page)).value, value);
  });

  test('the link to pass on has the letters of another tab', async () => {
    const page = await openLink(site, `demo/play.html${version1[0].fragment}`);
    await page.click('#with-position');
    const before = await text(page, '#link');
    const tab = await secondTab(page);
    await play(tab, 1);
    const { value } = await gridState(tab);
    await page.bringToFront();
    await page.waitForFunction((old) => document.querySelector('#link').textContent !== old, {}, before);
    assert.equal(formatPuzzle(readLink(await text(page, '#link')).puzzles[0].position), value);
  });

  test('a word that is found in another tab is listed in this one', async () => {
    const page = await openLink(site, setLink());
    const tab = await secondTab(page);
    await tab.click('#found li:last-child button');
    await solveOnPage(tab);
    await page.bringToFront();
    await says(page, '#score', '1 of 3');
    assert.deepEqual([await found(page), (await gridState(page)).symbols], [['', '', 'CAT'], 'HOW']);
  });
});
