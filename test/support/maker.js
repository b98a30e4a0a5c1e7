// For the whole-page tests of the maker, its booklet and a link's page.
import assert from 'node:assert/strict';
import { after, afterEach, before, describe } from 'node:test';
import { formatPuzzle, parsePuzzle, solve } from 'music-grid/engine';
import { PAGE_BROWSERS, ROOT, startSite } from './site.js';

/** For input, layout and storage, which can differ between browsers. */
export const inEachBrowser = (title, defineTests) => inBrowsers(PAGE_BROWSERS, title, defineTests);
export const inChromium = (title, defineTests) => inBrowsers(['chromium'], title, defineTests);

/** Defines the tests once for each browser. A test fails if any page that it opened had an error. */
function inBrowsers(browsers, title, defineTests) {
  for (const browser of browsers) {
    describe(`${title}, in ${browser}`, () => {
      const pages = [];
      let site;
      before(async () => (site = await startSite(ROOT, { browser })));
      after(() => site.close());
      afterEach(async () => {
        const opened = pages.splice(0);
        for (const page of opened) await page.browserContext().close();
        assert.deepEqual(
          opened.flatMap((page) => page.errors),
          [],
        );
      });
      defineTests({
        async open(path, options) {
          pages.push(await site.open(path, options));
          return pages.at(-1);
        },
      });
    });
  }
}

export const SPELLINGS = `Year 2 spellings

1. because: It tells you why
2. said: “Hello,” said Mum.
3. eye
4. people
5. ice cream: Cold, in a cone`;

export const text = (page, selector) => page.$eval(selector, (each) => each.textContent.trim());

/** Looks on a timer: Puppeteer's `mutation` polling misses a change to a text node, which is how Lit writes text. */
export const says = (page, selector, words) =>
  page.waitForFunction(
    (where, what) => document.querySelector(where)?.textContent.includes(what),
    { polling: 50 },
    selector,
    words,
  );

/** Every puzzle is made, so the page has stopped growing and a click lands where it is aimed. */
export const ready = (page) => page.waitForSelector('#print:enabled');

/** The maker's one random choice is the seed of a new draft. With this, every run meets the same puzzles. */
const fixSeed = (page) => page.evaluateOnNewDocument(() => (Math.random = () => 0.123456789));

export async function openMaker(site, options) {
  const page = await site.open('demo/make.html', { ...options, prepare: fixSeed });
  await ready(page);
  return page;
}

export async function typeWords(page, words) {
  await page.$eval('#words', (field) => (field.focus(), field.select()));
  await page.keyboard.type(words);
}

/** All at once, as a paste arrives. */
export function pasteWords(page, words) {
  return page.$eval(
    '#words',
    (field, pasted) => {
      field.focus();
      field.select();
      document.execCommand('insertText', false, pasted);
    },
    words,
  );
}

export async function loaded(page) {
  await page.waitForSelector('music-grid, #damage');
  await page.evaluate(async () => void (await document.querySelector('music-grid')?.updateComplete));
  return page;
}

export async function openLink(site, link, options) {
  return loaded(await site.open(link, options));
}

export const gridState = (page, selector = 'music-grid') =>
  page.$eval(selector, async (grid) => {
    await grid.updateComplete;
    return { ...grid.puzzle, value: grid.value };
  });

/** Plays the first `count` missing letters with pointer and keys. */
export async function play(page, count = Infinity) {
  const { symbols, value } = await gridState(page);
  const board = parsePuzzle(value, { symbols });
  const letters = [...formatPuzzle(solve(board)).replaceAll('/', '')];
  const cells = await page.$$('music-grid >>> [part~=cell]');
  for (const cell of [...board.cells.keys()].filter((each) => board.cells[each] === -1).slice(0, count)) {
    await cells[cell].click();
    await page.keyboard.type(letters[cell]);
  }
}

/** Solves the puzzle. Only its last letter is played with pointer and keys, which are slow. */
export async function solveOnPage(page) {
  const { symbols, value } = await gridState(page);
  const board = parsePuzzle(value, { symbols });
  const solution = solve(board);
  const nearly = formatPuzzle({ ...solution, cells: solution.cells.with(board.cells.indexOf(-1), -1) });
  await page.$eval('music-grid', (grid, cells) => (grid.value = cells), nearly);
  await play(page, 1);
}
