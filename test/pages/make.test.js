import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { formatPuzzle, grade, solve, WALL } from 'music-grid/engine';
import { readLink, writeLink } from '../../demo/src/formats/link/link.js';
import { spellWord } from 'music-grid/engine/board/marks';
import { gridState, loaded, openLink, openMaker, pasteWords, play, ready, says } from '../support/maker.js';
import { solveOnPage, SPELLINGS, text, typeWords, inChromium, inEachBrowser } from '../support/maker.js';
import { appears } from '../support/puzzle-page.js';
import { axeViolations, DESKTOP, PHONE } from '../support/site.js';

async function linked(page) {
  await ready(page);
  return readLink(await text(page, '#link'));
}

const wordOf = ({ puzzle }) => spellWord(solve(puzzle));
const editorCells = (page) =>
  page.$$eval('#editor [role=gridcell]', (cells) => cells.map((cell) => cell.ariaLabel));

async function place(page, ...moves) {
  for (const [cell, key] of moves) {
    await (await page.$$('#editor [role=gridcell]'))[cell].click();
    await page.keyboard.press(key);
  }
}

async function plainByHand(site, word, options) {
  const page = await openMaker(site, options);
  await page.select('#kind', 'symbols');
  await ready(page);
  await page.click('#by-hand');
  await typeWords(page, word);
  await says(page, '#verdict', 'Many solutions');
  return page;
}

inChromium('the maker', (site) => {
  test('a pasted list is shown as understood, and a word that will not do holds up no other', async () => {
    const page = await openMaker(site);
    await page.select('#grade', 'starter');
    await pasteWords(page, SPELLINGS);
    await says(page, '#summary', '4 puzzles ready');
    assert.match(await text(page, '#summary'), /“eye” is left out. A puzzle needs 3 different letters/);
    const set = await linked(page);
    assert.deepEqual(
      [set.title, ...set.puzzles.map((each) => [wordOf(each), each.clue, each.grade])],
      [
        'Year 2 spellings',
        ['BECAUSE', 'It tells you why', 'starter'],
        ['SAID', '“Hello,” ____ Mum.', 'starter'],
        ['PEOPLE', '', 'starter'],
        ['ICE CREAM', 'Cold, in a cone', 'starter'],
      ],
    );

    await page.click('#entries li:nth-child(2) button');
    await page.click('#another');
    const dealt = await linked(page);
    const isSame = (each, index) => formatPuzzle(each.puzzle) === formatPuzzle(set.puzzles[index].puzzle);
    assert.deepEqual(dealt.puzzles.map(isSame), [true, false, true, true]);
    await page.click('#rows summary');
    await page.click('#rows [value=word]');
    await says(page, '#summary', '5 puzzles ready');
  });

  test('a plain board’s link opens with its position, survives a reload and is solved', async () => {
    const maker = await openMaker(site);
    await maker.select('#kind', 'symbols');
    await typeWords(maker, 'dolphins');
    await maker.select('#size', '6');
    await maker.select('#grade', 'medium');
    await says(maker, '#verdict', 'medium');
    await maker.click('#with-position');
    for (let press = 0; press < 3; press++) await maker.click('#preview >>> [part~=step]');
    const { value: position } = await gridState(maker);
    const link = await text(maker, '#link');
    await maker.reload();
    await says(maker, '#link', link);

    const page = await openLink(site, link);
    const { givens, symbols, value } = await gridState(page);
    const [{ puzzle }] = readLink(link).puzzles;
    assert.deepEqual([symbols, puzzle.size, grade(puzzle), value], ['DOLPHINS', 6, 'medium', position]);
    assert.notEqual(position, givens);
    await solveOnPage(page);
    await page.reload();
    await appears(page, '>>> [part~=solved]');
  });

  test('a question about the list is answered, and what was not used is shown', async () => {
    const page = await openMaker(site);
    await pasteWords(page, 'Name: ______\nwoman/women\nsaid\npeople');
    await says(page, '#not-used', 'Name:');
    const guessed = (await linked(page)).puzzles.map(wordOf);
    assert.deepEqual(guessed, ['WOMAN', 'WOMEN', 'SAID', 'PEOPLE']);
    await page.click('.question input:not(:checked)');
    const answered = (await linked(page)).puzzles.map(wordOf);
    assert.notDeepEqual(answered, guessed);
    await page.reload();
    assert.deepEqual((await linked(page)).puzzles.map(wordOf), answered);
  });

  test('only “Another puzzle” deals another: not by hand and back, a slip or a reload', async () => {
    const page = await openMaker(site);
    await typeWords(page, 'violin');
    const givens = async () => formatPuzzle((await linked(page)).puzzles[0].puzzle);
    const first = await givens();
    await page.click('#by-hand');
    await says(page, '#verdict', 'Many solutions');
    await page.click('#by-machine');
    assert.equal(await givens(), first);

    await pasteWords(page, 'vi');
    await says(page, '#verdict', 'needs 3 different letters');
    assert.equal(await page.$eval('#share', (share) => share.hidden), true);
    await page.keyboard.type('olin');
    await page.reload();
    assert.equal(await givens(), first);
    await page.click('#another');
    assert.notEqual(await givens(), first);
  });

  test('an author places walls, and the finished board’s rings spell the word', async () => {
    const page = await openMaker(site);
    await page.click('#by-hand');
    await pasteWords(page, 'people');
    await page.select('#grade', 'starter');
    await says(page, '#verdict', 'Many solutions');
    const open = (await editorCells(page)).findIndex((label) => label.endsWith('empty'));
    await (await page.$$('#editor [role=gridcell]'))[open].click();
    await page.click('#wall');
    await page.locator('#complete').click();
    await says(page, '#verdict', 'One solution. Grade: starter');
    const [made] = (await linked(page)).puzzles;
    assert.deepEqual([made.puzzle.cells[open], wordOf(made)], [WALL, 'PEOPLE']);
    assert.ok(made.puzzle.rings.flat().every((cell) => made.puzzle.cells[cell] === -1));
  });

  test('a sparse 11×11 with no solution is told so, in view on a phone, with the way back', async () => {
    const page = await plainByHand(site, 'playgrounds', { viewport: PHONE });
    await place(page, [0, 'p'], [13, 'p']);
    await says(page, '#verdict', 'Many solutions');
    const solvable = await editorCells(page);
    await place(page, [27, 'p']);
    await says(page, '#verdict', 'No solution');
    await place(page, [120, 'l']);
    await says(page, '#verdict', 'No solution');
    await page.$eval('#erase', (key) => key.scrollIntoView());
    const top = await page.$eval('#verdict', (verdict) => verdict.getBoundingClientRect().top);
    assert.ok(top >= 0 && top < PHONE.height / 2, `${top}`);
    await page.locator('#last-solvable').click();
    await says(page, '#verdict', 'Many solutions');
    assert.deepEqual(await editorCells(page), solvable);
  });

  test('the tag gives the same puzzle, whatever the word and the clue hold', async () => {
    const page = await openMaker(site);
    for (const [kind, words, escaped] of [
      ['symbols', `"'<&é>`, '&#201;&#62;'],
      ['word', 'café: "><b>hot</b>', '&#60;b&#62;hot'],
    ]) {
      await page.select('#kind', kind);
      await pasteWords(page, words);
      await says(page, '#tag', escaped);
      const [pasted, made] = await page.evaluate(async () => {
        document.body.insertAdjacentHTML('beforeend', document.querySelector('#tag').textContent);
        const grids = [document.body.lastChild, document.querySelector('#preview')];
        await Promise.all(grids.map((grid) => grid.updateComplete));
        return grids.map((grid) => [grid.puzzle, grid.getAttribute('clue')]);
      });
      assert.deepEqual(pasted, made);
    }
  });

  test('the tag moves nothing when its script is late, keeps a game and shows small letters', async () => {
    const maker = await openMaker(site);
    await maker.click('#small-letters');
    await says(maker, '#tag', 'small-letters');
    const [script, ...rest] = (await text(maker, '#tag')).split('\n');
    const page = await site.open('test/fixtures/blank.html');
    const paste = () =>
      page.$eval('body', (body, tag) => (body.innerHTML = `${tag}<p>Below</p>`), rest.join(''));
    async function runScript() {
      await page.addScriptTag({ url: `/demo/build/${/src="(.+?)"/.exec(script)[1]}` });
      await loaded(page);
    }
    async function tops() {
      const found = [];
      for (const width of [320, 375, 1280]) {
        await page.setViewport({ width, height: 800 });
        found.push(await page.$eval('body > p', (below) => below.offsetTop));
      }
      return found;
    }
    await paste();
    const before = await tops();
    await runScript();
    assert.deepEqual(await tops(), before);
    for (const part of ['given', 'key', 'strip-letter']) {
      assert.equal(
        await page.$eval(`>>> [part~=${part}]`, (each) => getComputedStyle(each).textTransform),
        'lowercase',
      );
    }

    await play(page, 1);
    const { value, givens } = await gridState(page);
    await page.reload();
    await paste();
    await runScript();
    assert.notEqual(value, givens);
    assert.equal((await gridState(page)).value, value);
  });

  test('a link is opened again with its booklet, and the list and its settings are kept', async () => {
    const teacher = await openMaker(site);
    await pasteWords(teacher, SPELLINGS);
    await ready(teacher);
    await teacher.click('#allows-help');
    await teacher.click('#small-letters');
    const link = await text(teacher, '#link');
    const boards = (page) => page.$$eval('#booklet .board svg', (all) => all.map((board) => board.ariaLabel));
    const printed = await boards(teacher);

    const page = await openMaker(site);
    await page.locator('#earlier-link').fill(link.slice(0, -3));
    await page.keyboard.press('Enter');
    await says(page, '#link-problem', 'damaged');
    await page.keyboard.type(` ${link.slice(-3)}\n`);
    await says(page, '#summary', '4 puzzles ready');
    await page.reload();
    await ready(page);
    assert.deepEqual([await text(page, '#link'), await boards(page)], [link, printed]);
    assert.match(await text(page, '#booklet .answers'), /4\. ice cream/);
    const ticks = () =>
      page.$$eval('#allows-help, #small-letters', (boxes) => boxes.map((box) => box.checked));
    assert.deepEqual(await ticks(), [false, true]);
    await page.click('#close-link');
    assert.match(await page.$eval('#words', (field) => field.value), /^Planet/);
    assert.deepEqual(await ticks(), [true, false]);
  });

  test('a link that is too long for a chat message says so', async () => {
    const page = await openMaker(site);
    const [made] = (await linked(page)).puzzles;
    assert.equal(await page.$('#too-long'), null);
    const puzzles = new Array(16).fill({
      ...made,
      clue: 'The quick brown fox jumps over a lazy dog. '.repeat(3),
    });
    const link = writeLink({ title: '', allowsHelp: true, smallLetters: false, puzzles }, page.url());
    await page.evaluate((hash) => (location.hash = hash), new URL(link).hash);
    await says(page, '#too-long', 'too long for some chat programs');
  });

  for (const [viewport, scheme] of [
    [PHONE, 'dark'],
    [DESKTOP, 'light'],
  ]) {
    test(`the maker and a link’s page pass axe and fit ${viewport.width} px, ${scheme}`, async () => {
      async function assertFit(page) {
        assert.deepEqual(await axeViolations(page), []);
        const [width, room] = await page.$eval('html', (html) => [html.scrollWidth, html.clientWidth]);
        assert.ok(width === room && width <= viewport.width, `${width}`);
      }
      const maker = await openMaker(site, { viewport, scheme });
      const single = await text(maker, '#link');
      await pasteWords(maker, SPELLINGS);
      await ready(maker);
      await maker.click('#by-hand');
      await ready(maker);
      await assertFit(maker);
      for (const link of [single, await text(maker, '#link')]) {
        await assertFit(await openLink(site, link, { viewport, scheme }));
      }
    });
  }
});

inEachBrowser('the maker’s keys and storage', (site) => {
  test('givens placed by hand are judged at once, can be completed, and are never forgotten', async () => {
    const page = await plainByHand(site, 'music');
    await place(page, [0, 'm'], [1, 'u'], [8, 's']);
    await says(page, '#verdict', 'No solution');
    await page.keyboard.press('Delete');
    await page.locator('#complete').click();
    await says(page, '#verdict', 'One solution. Grade');
    const [{ puzzle }] = (await linked(page)).puzzles;
    const givens = formatPuzzle(puzzle);
    assert.match(givens, /^MU/);
    assert.equal(grade(puzzle), 'easy');
    assert.ok(givens.match(/\w/g).length <= 7, givens);

    const board = await editorCells(page);
    async function assertKept() {
      await says(page, '#verdict', 'One solution');
      assert.deepEqual(await editorCells(page), board);
    }
    for (const [stray, verdict] of [
      ['a', 'Many solutions'],
      ['m', 'more than once'],
    ]) {
      await typeWords(page, `music${stray}`);
      await says(page, '#verdict', verdict);
      await page.keyboard.press('Backspace');
      await assertKept();
    }
    await page.reload();
    await assertKept();
    await page.click('#link');
    await page.waitForSelector('#game');
    await page.evaluate(() => history.back());
    await page.waitForSelector('#editor');
    await assertKept();
    await page.click('#undo');
    await says(page, '#verdict', 'Many solutions');
  });

  test('two tabs share one draft, a draft of version 1 opens, and a later one is never written over', async () => {
    const [, { stored, fragment }] = JSON.parse(
      readFileSync(new URL('../fixtures/maker-drafts.json', import.meta.url)),
    );
    const page = await openMaker(site);
    const other = await page.browserContext().newPage();
    await other.goto(page.url());
    await pasteWords(other, 'drum, flute');
    await page.bringToFront();
    await says(page, '#summary', '2 puzzles ready');
    await other.close();

    async function reloadWith(draft) {
      await page.evaluate((value) => localStorage.setItem('music-grid-maker', value), draft);
      await page.reload();
    }
    await reloadWith(stored);
    await says(page, '#link', fragment);
    assert.match(await text(page, '#summary'), /Check “this”.*rude word/);

    const later = '{"version":4,"text":"drum"}';
    await reloadWith(later);
    await pasteWords(page, 'drum, flute, harp');
    await says(page, '#summary', '3 puzzles ready');
    assert.match(await text(page, '#not-saved'), /not being saved.*newer version/);
    assert.equal(await page.evaluate(() => localStorage.getItem('music-grid-maker')), later);
  });
});
