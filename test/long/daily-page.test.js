import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { codeOf } from '../daily/support.js';
import {
  allowClipboard,
  counts,
  LIST,
  makeAMove,
  open,
  press,
  shown,
  site,
  solvedOn,
  waitForDate,
} from '../support/daily-site.js';
import {
  choose,
  click,
  events,
  find,
  finish,
  focusedName,
  movesLeft,
  PHONE,
  prepareDaily,
  ready,
  reload,
  setClock,
  solveBoard,
  textOf,
  waitFor,
  waitForMatch,
} from '../support/daily.js';
import { axeViolations } from '../support/site.js';

test('an installed app with no results offers to import them, takes no focus, and then warms up once', async () => {
  // Chromium cannot emulate this media feature.
  const first = () => {
    const { matchMedia } = window;
    window.matchMedia = (query) => matchMedia(query.replace('display-mode: standalone', 'width > 0px'));
  };
  const page = await open({ stored: {}, first });
  await waitFor(page, 'daily-import-offer');
  assert.equal(await page.evaluate(() => document.activeElement.localName), 'body');
  assert.deepEqual(await axeViolations(page), []);
  await click(page, 'daily-primary');
  assert.equal(await focusedName(page), 'Warm-up');
  await press(page, 'Escape');
  await makeAMove(page);
  await reload(page);
  assert.equal(await page.$('music-grid-daily >>> dialog'), null);
});

test('a day from the calendar gives way to today once it is finished and left for the night', async () => {
  const page = await open({ time: '2026-12-08T12:00Z', stored: solvedOn('2026-12-07') });
  await choose(page, 'calendar');
  await click(page, 'daily-on-time');
  await click(page, 'daily-open-result');
  await setClock(page, '2026-12-11T12:00Z');
  await waitForDate(page, '2026-12-11');
  assert.equal(await page.evaluate(() => window.daily.getAttribute('date')), null);
  assert.equal(await find(page, 'daily-panel'), null);
});

test('levels and the heading are shown, and a begun day keeps its puzzle when the levels change', async () => {
  const page = await open({
    markup: LIST.replace('start', 'heading="<i>Harbour" start'),
    time: '2026-12-08T12:00Z',
  });
  await makeAMove(page);
  const begun = await page.evaluate(() => window.grid.value);
  await page.evaluate(() => window.daily.setAttribute('levels', '3 4 2 2 3 3 4'));
  await ready(page);
  assert.equal(await page.evaluate(() => window.grid.value), begun);
  assert.equal(await textOf(page, 'daily-header'), '<i>Harbour Tue, Dec 8No. 2 Level 2 Last letter');
  assert.ok((await (await find(page, 'daily-title')).boundingBox()).width > 100);

  await page.evaluate(() => void (window.daily.date = '2026-12-07'));
  await ready(page);
  assert.equal(await textOf(page, 'daily-grade'), 'Level 3');
  assert.equal(await page.evaluate(() => window.grid.puzzle.level), 3);
  await solveBoard(page);
  await choose(page, 'stats');
  const table = await (
    await find(page, 'daily-times')
  ).evaluate(({ innerText }) => innerText.replace(/\s+/g, ' '));
  assert.match(table, /Level 2 0 – – Level 3 1 0:\d\d 0:\d\d Level 4 0 – –$/);
});

test('a fixed day plays its code, and the same code on another date is a new game', async () => {
  const code = codeOf('Violin', 'Four strings', 2);
  const markup = `<music-grid-daily start="2026-12-07" levels="7">2026-12-07 ${code}<br>2026-12-08 ${code}</music-grid-daily>`;
  const page = await open({ markup, lang: 'tr', time: '2026-12-08T12:00Z' });
  const boardOn = async (date) => {
    await page.evaluate((value) => void (window.daily.date = value), date);
    await ready(page);
    return page.evaluate(() => window.grid.value);
  };
  const givens = await boardOn(null);
  assert.deepEqual(
    [await textOf(page, 'daily-grade'), await textOf(page, 'clue')],
    ['Level 2', 'Four strings'],
  );
  await makeAMove(page);
  const begun = await boardOn(null);
  assert.notEqual(begun, givens);
  assert.equal(await boardOn('2026-12-07'), givens);
  await page.evaluate(() => void (window.daily.words = 'Tango: x'));
  assert.equal(await boardOn('2026-12-08'), begun);
  await finish(page);
  await click(page, 'daily-open-result');
  assert.equal(await textOf(page, 'daily-word'), 'VIOLIN');
});

test('progress goes to another browser as a file and as text, and bad text is refused', async (context) => {
  const folder = mkdtempSync(join(tmpdir(), 'daily-progress-'));
  context.after(() => rmSync(folder, { recursive: true }));
  const time = '2026-12-08T12:00Z';
  const [old, fresh] = [await open({ time, stored: solvedOn('2026-12-07') }), await open({ time })];
  await makeAMove(old);
  await choose(old, 'stats');
  const browser = await old.browser().target().createCDPSession();
  const browserContextId = old.browserContext().id;
  await browser.send('Browser.setDownloadBehavior', {
    behavior: 'allow',
    downloadPath: folder,
    browserContextId,
    eventsEnabled: true,
  });
  const downloaded = new Promise((resolve) => {
    browser.on('Browser.downloadProgress', ({ state }) => state === 'completed' && resolve());
  });
  await click(old, 'daily-save-file');
  await downloaded;
  const file = join(folder, 'music-grid-progress-2026-12-08.txt');

  await fresh.evaluate(() =>
    addEventListener('input', () => reportError(new Error('A field raised `input`.'))),
  );
  await choose(fresh, 'stats');
  const openFile = async (path, answer) => {
    const [chooser] = await Promise.all([fresh.waitForFileChooser(), click(fresh, 'daily-open-file')]);
    await chooser.accept([path]);
    await waitForMatch(fresh, `::-p-text(${answer})`);
  };
  writeFileSync(join(folder, 'large.txt'), Buffer.alloc(1_000_001));
  await openFile(join(folder, 'large.txt'), 'too long');
  await openFile(file, 'Days added or updated: 2.');
  assert.deepEqual(await counts(fresh), { played: 2, solved: 1, streak: 1, bestStreak: 1 });
  assert.equal(await fresh.evaluate(() => window.grid.value), await old.evaluate(() => window.grid.value));

  await click(old, 'daily-close');
  await solveBoard(old);
  await choose(old, 'stats');
  await allowClipboard(old);
  await click(old, 'daily-copy-text');
  await waitForMatch(old, '::-p-text(Copied.)');
  const text = await old.evaluate(() => navigator.clipboard.readText());
  assert.notEqual(text, readFileSync(file, 'utf8'));
  await click(fresh, 'daily-paste-text');
  for (const [pasted, answer] of [
    [text.slice(0, -3), 'part of it is missing'],
    [text.slice(-3), 'Days added or updated: 1.'],
    ['', 'here already'],
  ]) {
    await fresh.focus('music-grid-daily >>> textarea');
    await fresh.keyboard.sendCharacter(pasted);
    await click(fresh, 'daily-import');
    await waitForMatch(fresh, `::-p-text(${answer})`);
  }
  await click(fresh, 'daily-close');
  assert.match(await textOf(fresh, 'daily-figures'), /Streak2 days$/);
  assert.equal(await fresh.evaluate(() => window.grid.value), await old.evaluate(() => window.grid.value));
  assert.deepEqual([await events(fresh, 'solved'), await events(fresh, 'revealed')], [[], []]);
});

test('the days that release 1 stored open on their boards, and a finished one that is imported shows its result', async () => {
  const { now, days, stored, progress } = JSON.parse(readFileSync('test/fixtures/daily-without-levels.json'));
  const markup = '<music-grid-daily></music-grid-daily>';
  const [here, elsewhere] = [await open({ markup, time: now }), await open({ markup, time: now })];
  await here.evaluate((entries) => void Object.assign(localStorage, entries), stored);
  await reload(here);
  await elsewhere.evaluate((text) => window.daily.importProgress(text), progress);
  for (const { date, label, value, word, isFinished } of days) {
    for (const page of [here, elsewhere]) {
      await page.evaluate((day) => Object.assign(window.daily, { date: day }).updateComplete, date);
      assert.equal(await textOf(page, 'daily-grade'), label);
      if (page === elsewhere && isFinished) assert.equal(await textOf(page, 'daily-word'), word);
      else assert.equal(await page.evaluate(() => window.grid.value), value, date);
    }
  }
});

test('by keyboard alone, a missed day is found in the calendar and made up, without mending the streak', async () => {
  const page = await open({ time: '2027-01-01T12:00Z', stored: solvedOn('2026-12-27', '2026-12-29') });
  await press(page, 'Tab', 'Tab', 'Enter');
  assert.equal(await focusedName(page), 'Menu');
  await press(page, 'Escape', 'Enter', 'Tab', 'Tab', 'Enter');
  assert.equal(await focusedName(page), 'Past puzzles');
  await press(page, 'Tab', 'Tab', 'Tab', 'Tab', 'ArrowRight');
  assert.equal(await focusedName(page), 'Friday, January 1, 2027: Not played');
  await press(page, 'PageUp');
  assert.equal(await focusedName(page), 'Monday, December 7, 2026: Not played');
  await press(page, 'ArrowDown', 'ArrowDown', 'End');
  assert.equal(await focusedName(page), 'Sunday, December 27, 2026: Solved on the day');
  await press(page, 'ArrowRight', 'Enter');
  assert.deepEqual(await shown(page), ['2026-12-28', 'ENCORE']);

  for (const { row, column, symbol } of await movesLeft(page)) {
    const [atRow, atColumn] = (await focusedName(page)).match(/\d+/g).map((count) => count - 1);
    const keys = [
      ...Array(Math.abs(row - atRow)).fill(row > atRow ? 'ArrowDown' : 'ArrowUp'),
      ...Array(Math.abs(column - atColumn)).fill(column > atColumn ? 'ArrowRight' : 'ArrowLeft'),
    ];
    await press(page, ...keys, symbol);
  }
  assert.match(await textOf(page, 'daily-finish'), /(under|over) usual.*No help$/);
  assert.deepEqual(await counts(page), { played: 3, solved: 3, streak: 0, bestStreak: 1 });
});

test('the timer stops behind a panel, and it and the board survive a reload and an edit of the list', async () => {
  const page = await open();
  const game = () => page.evaluate(() => ({ value: window.grid.value, clue: window.grid.clue }));
  await makeAMove(page);
  await choose(page, 'stats');
  const { paused, elapsedMs } = await page.evaluate(() => ({
    paused: window.grid.paused,
    elapsedMs: window.grid.elapsedMs,
  }));
  assert.ok(paused && elapsedMs > 0);
  await click(page, 'daily-close');
  assert.equal(await page.evaluate(() => window.grid.paused), false);

  const begun = await game();
  page.markup = LIST.replace('Violin: Four strings', 'Tango: A dance');
  await reload(page);
  assert.deepEqual(await game(), begun);
  assert.ok((await page.evaluate(() => window.grid.elapsedMs)) >= elapsedMs);
});

test('two tabs that finish different days keep both, and each sees the other', async () => {
  const time = '2026-12-08T12:00Z';
  const first = await open({ time });
  const second = await first.browserContext().newPage();
  await second.setViewport(PHONE);
  await prepareDaily(second, { markup: LIST.replace('start', 'date="2026-12-07" start'), time });
  await second.goto(first.url());
  await ready(second);
  await solveBoard(second);
  await choose(second, 'calendar');
  await first.bringToFront();
  await solveBoard(first);
  await second.bringToFront();
  await waitFor(second, 'daily-on-time');
  for (const page of [first, second]) {
    assert.deepEqual(await counts(page), { played: 2, solved: 2, streak: 1, bestStreak: 1 });
  }
});

test('a list that a publishing system has put into markup is read line by line', async () => {
  for (const list of [
    '<p>Tango: x<br>\n<b>Polka</b>: y</p>\n<p>MOM: z</p>',
    '<table><tr><td>Tango<td>x<tr>\n<td><p>Polka</p></td>\n<td>y<tr><td>MOM<td>z</table>',
  ]) {
    const markup = `<music-grid-daily start="2026-12-06">${list}</music-grid-daily>`;
    const page = await open({ markup });
    assert.deepEqual(await shown(page), ['2026-12-07', 'POLKA']);
    assert.deepEqual(
      (await events(page, 'config-error')).map(({ line }) => line),
      [3],
    );
  }
});

test('where the store is blocked it plays to the finish, which says so and offers to save', async () => {
  const first = () =>
    Object.defineProperty(window, 'localStorage', {
      get: () => {
        throw new DOMException('', 'SecurityError');
      },
    });
  const page = await open({ first });
  await click(page, 'daily-warm-up-skip');
  await solveBoard(page);
  assert.equal((await counts(page)).streak, 1);
  assert.match(await textOf(page, 'daily-not-stored'), /could not store your result/);
  await page.browserContext().overridePermissions(site.origin, []);
  await click(page, 'daily-copy-text');
  const area = await waitForMatch(page, 'textarea');
  assert.equal(
    await area.evaluate(({ value }) => value),
    await page.evaluate(() => window.daily.exportProgress()),
  );
});
