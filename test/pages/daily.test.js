// Every page here has a strict content security policy, with Trusted Types.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach, before, test } from 'node:test';
import { codeOf } from '../daily/support.js';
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
  tapMove,
  TAUGHT,
  textOf,
  waitFor,
  waitForMatch,
} from '../support/daily.js';
import { skipWarmUp } from '../support/puzzle-page.js';
import { axeViolations, startSite } from '../support/site.js';

const MONDAY = '2026-12-07T12:00Z';
const LIST = `<music-grid-daily start="2026-12-07" time-zone="Europe/Berlin">
  Violin: Four strings under the chin
  Encore: What the audience shouts
</music-grid-daily>`;

let site;
const pages = [];
before(async () => {
  site = await startSite();
});
after(() => site.close());
afterEach(async () => {
  const opened = pages.splice(0);
  for (const context of new Set(opened.map((page) => page.browserContext()))) await context.close();
  assert.deepEqual(
    opened.flatMap((page) => page.errors ?? []),
    [],
  );
});

/** `stored` is what the player's store holds, by the end of each key; by default the marks of earlier visits. */
async function open({ markup = LIST, time = MONDAY, stored = TAUGHT, scheme, first, ...more } = {}) {
  const prepare = async (page) => {
    await prepareDaily(page, { markup, time, ...more });
    await page.evaluateOnNewDocument((entries) => {
      for (const [end, text] of Object.entries(entries)) localStorage[`music-grid-daily::${end}`] ??= text;
    }, stored);
    if (first) await page.evaluateOnNewDocument(first);
  };
  const page = await site.open('host/game?reader=secret', { viewport: PHONE, scheme, prepare });
  pages.push(page);
  await ready(page);
  return page;
}

const solvedOn = (...dates) => ({
  ...TAUGHT,
  ...Object.fromEntries(dates.map((date) => [date, '[2,1,0,90,0,0,0,"VIOLIN","",1]'])),
});
const shown = (page) => page.evaluate(() => [window.daily.date, window.grid?.word]);
const waitForDate = (page, date) =>
  page.waitForSelector(`music-grid-daily >>> time[datetime="${date}"]`, { polling: 'raf' });
const makeAMove = async (page) => tapMove(page, (await movesLeft(page))[0]);

const allowClipboard = (page) =>
  page.browserContext().overridePermissions(site.origin, ['clipboard-read', 'clipboard-sanitized-write']);

function counts(page) {
  return page.evaluate(() => {
    const { played, solved, streak, bestStreak } = window.daily.stats;
    return { played, solved, streak, bestStreak };
  });
}

async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await ready(page);
  }
}

test('a first visit is a warm-up by touch, which the page does not take for the day, and it can be found again', async () => {
  const page = await open({ stored: {} });
  const tap = async (selector) => (await waitForMatch(page, `dialog music-grid >>> ${selector}`)).tap();
  for (const [start, letters] of [
    ['empty', 'P'],
    ['empty', 'A'],
    ['empty', 'I'],
    ['ring', 'PIANO'],
  ]) {
    await tap(`[part~=${start}]`);
    for (const letter of letters) await tap(`[part~=key]::-p-text(${letter})`);
    await click(page, 'daily-primary');
  }
  await waitForMatch(page, 'music-grid >>> [part~=given]');
  assert.deepEqual(
    await page.evaluate(() => window.log.map(([name]) => name).filter((name) => name !== 'day-change')),
    [],
  );
  assert.equal((await counts(page)).played, 0);

  await reload(page);
  assert.equal(await page.$('music-grid-daily >>> dialog'), null);
  await choose(page, 'help');
  await click(page, 'daily-open-warm-up');
  assert.match(await textOf(page, 'daily-warm-up'), /1 of 4/);
  assert.deepEqual(await axeViolations(page), []);
});

test('a lesson is offered once before the first day that needs it, and is taken by keyboard with Step’s help', async () => {
  const page = await open({ time: '2026-12-09T12:00Z', stored: { visited: '1' } });
  assert.equal(
    await (await find(page, 'daily-technique')).evaluate((name) => name.textContent),
    'Only place',
  );
  assert.match(await textOf(page, 'daily-open-lesson'), /^Only place/);
  assert.deepEqual(await axeViolations(page), []);
  await press(page, 'Tab', 'Tab', 'Enter');
  assert.match(await textOf(page, 'daily-warm-up'), /1 of 3 .* Where can its N go\?/);
  await press(page, 'Tab', 'Tab', 'a');
  assert.match(await textOf(page, 'daily-warm-up'), /leads to a dead end/);
  assert.deepEqual(await axeViolations(page), []);
  await press(page, 'Backspace', 'End', 'n');
  assert.equal(await focusedName(page), 'Next');
  await press(page, 'Enter', 'p', 'Enter');
  await page.$eval('music-grid-daily >>> dialog music-grid', async (grid) => {
    for (let presses = 0; presses < 3; presses++) await (grid.showStep(), grid.updateComplete);
  });
  await ready(page);
  assert.equal(await focusedName(page), 'Play the puzzle');
  await press(page, 'Enter');
  assert.match(await focusedName(page), /^Row 1, column 1/i);
  assert.deepEqual(await page.evaluate(() => window.log), []);
  await reload(page);
  assert.equal(await page.$('music-grid-daily >>> dialog'), null);

  await setClock(page, '2026-12-13T12:00Z');
  await reload(page);
  assert.doesNotMatch(await textOf(page, 'daily-panel'), /Only place/);
  assert.match(await textOf(page, 'daily-panel'), /What if/);
  await click(page, 'daily-warm-up-skip');
  await reload(page);
  assert.equal(await page.$('music-grid-daily >>> dialog'), null);
});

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

test("with nothing given, it shows today's built-in puzzle, with board and pad on a phone's first screen", async () => {
  const page = await open({ markup: '<music-grid-daily></music-grid-daily>', time: '2026-12-06T12:00Z' });
  assert.equal(await textOf(page, 'daily-header'), 'Music Grid Sun, Dec 6No. 7 Level 7 What if');
  assert.match(await textOf(page, 'clue'), /^It opens Rhapsody in Blue/);
  const pad = await (await find(page, 'pad')).boundingBox();
  assert.ok(pad.y + pad.height <= PHONE.height, `The pad ends at ${pad.y + pad.height}.`);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
  assert.doesNotMatch(JSON.stringify(await page.accessibility.snapshot()), /clarinet/i);
});

test('the finish keeps the board, tells of the help and the streak, also after a reload, and offers another day', async () => {
  const markup = LIST.replace('start="2026-12-07"', 'start="2026-12-05" controls="pad step undo reset"');
  const page = await open({ markup, time: '2026-12-08T17:48Z', stored: solvedOn('2026-12-07') });
  await click(page, 'step');
  await makeAMove(page);
  await click(page, 'reset');
  await finish(page);
  const [{ word, stepsShown, date, number }] = await events(page, 'solved');
  assert.deepEqual([word, stepsShown, date, number], ['ENCORE', 0, '2026-12-08', 4]);
  assert.equal((await events(page, 'started'))[0].number, 4);
  assert.deepEqual(await events(page, 'word-found'), [{ word }]);
  for (let visit = 0; visit < 2; visit++) {
    await waitFor(page, 'board');
    assert.match(
      await textOf(page, 'daily-finish'),
      /^Time0:\d\dHardest stepLast letterStreak2 daysSteps: 1$/,
    );
    await click(page, 'daily-open-result');
    assert.equal(await focusedName(page), 'Solved, with a little help');
    assert.match(await textOf(page, 'daily-panel'), /ENCORE.*Clashes0.*Play Sun, Dec 6 · Level 7/);
    assert.equal(await textOf(page, 'daily-next'), 'Next puzzle in 5 hours, 12 minutes');
    if (visit === 0) await reload(page);
  }
  assert.deepEqual(await counts(page), { played: 2, solved: 2, streak: 2, bestStreak: 2 });

  await click(page, 'daily-play-day');
  await makeAMove(page);
  await reload(page);
  assert.deepEqual(await shown(page), ['2026-12-06', 'ENCORE']);
});

test('Share uses the share sheet, else the clipboard, else shows the lines; and Copy is always there', async () => {
  const page = await open({ stored: solvedOn('2026-12-07') });
  const lines = `🎵 Music Grid No. 1 · Level 1\n⏱️ 1:30 · No help\n🟩 🔥 Streak: 1 day\n${site.origin}host/game`;
  const sheetThat = (error) =>
    page.evaluate((name) => {
      navigator.share = async ({ text }) => {
        if (name) throw new DOMException('', name);
        window.sheet = text;
      };
    }, error);

  await sheetThat('AbortError');
  await click(page, 'daily-share');
  assert.deepEqual(await events(page, 'shared'), []);
  await sheetThat(null);
  await click(page, 'daily-share');
  assert.equal(await page.evaluate(() => window.sheet), lines);

  await allowClipboard(page);
  await sheetThat('NotAllowedError');
  for (const button of ['daily-share', 'daily-copy']) {
    if (button === 'daily-copy') await click(page, 'daily-open-result');
    await page.evaluate(() => navigator.clipboard.writeText(''));
    await click(page, button);
    await waitForMatch(page, '::-p-text(Copied.)');
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), lines);
  }
  assert.deepEqual(await events(page, 'shared'), Array(3).fill({ text: lines }));

  await page.browserContext().overridePermissions(site.origin, []);
  await click(page, 'daily-close');
  await click(page, 'daily-share');
  const area = await waitForMatch(page, 'textarea');
  assert.equal(await area.evaluate(({ value }) => value), lines);
  assert.deepEqual(await axeViolations(page), []);
});

test('an untouched puzzle moves on at midnight in summer time; one under way stays, and still counts', async () => {
  const page = await open({ time: '2027-03-28T21:59Z' });
  await setClock(page, '2027-03-28T22:00Z');
  await waitForDate(page, '2027-03-29');
  assert.deepEqual(await events(page, 'day-change'), [{ date: '2027-03-29', number: 113 }]);
  await ready(page);

  await makeAMove(page);
  await setClock(page, '2027-03-29T22:00Z');
  await waitFor(page, 'daily-today');
  assert.deepEqual(await shown(page), ['2027-03-29', 'VIOLIN']);
  assert.deepEqual(await axeViolations(page), []);
  await finish(page);
  assert.deepEqual(await counts(page), { played: 1, solved: 1, streak: 1, bestStreak: 1 });
  await click(page, 'daily-open-result');
  await click(page, 'daily-play-today');
  assert.deepEqual(await shown(page), ['2027-03-30', 'ENCORE']);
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

test('in another site’s frame it offers a tab of its own, where the progress arrives', async () => {
  const address = `${site.origin.replace('127.0.0.1', 'localhost')}demo/embed.html?daily&start=2020-01-06`;
  const host = await site.open('test/fixtures/blank.html');
  pages.push(host);
  await host.setContent(`<iframe src="${address}" width="400" height="700"></iframe>`);
  const frame = await host.waitForFrame((each) => each.url() === address);
  await skipWarmUp(frame);
  await frame.$eval('music-grid-daily >>> music-grid', (grid) => grid.showStep());
  const progress = await frame.$eval('music-grid-daily', (daily) => daily.exportProgress());
  await (await waitFor(frame, 'daily-open-menu')).click();
  await (await waitFor(frame, 'daily-own-tab')).click();
  const target = await host
    .browserContext()
    .waitForTarget((each) => each.type() === 'page' && each.url() === address);
  const tab = await target.page();
  await waitFor(tab, 'board');
  assert.match(progress, /^MusicGrid1,\w+,\w+/);
  assert.equal(await tab.$eval('music-grid-daily', (daily) => daily.stats.played), 1);
});

test('it fills a box exactly, and without one keeps its height from its first drawing on', async () => {
  const page = await open({ time: '2026-12-13T12:00Z', stored: { visited: '1' } });
  const heights = (height) =>
    page.evaluate(async (box) => {
      const daily = document.createElement('music-grid-daily');
      daily.style.height = box;
      document.querySelector('main').replaceChildren(daily);
      const card = () => daily.shadowRoot.querySelector('[part~=daily-card]').offsetHeight;
      await new Promise(requestAnimationFrame);
      const first = card();
      await daily.updateComplete;
      return [first, card(), daily.scrollHeight];
    }, height);
  for (const box of [420, 900]) assert.deepEqual(await heights(`${box}px`), [box, box, box]);
  assert.equal(new Set(await heights('')).size, 1);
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

test('the solution is shown only after a warning, starts no game, and no later solve makes up for it', async () => {
  const page = await open({ markup: LIST.replace('start', 'controls="pad reveal" start') });
  await click(page, 'reveal');
  await click(page, 'daily-primary');
  assert.deepEqual(await events(page, 'revealed'), []);
  await choose(page, 'give-up');
  await click(page, 'daily-reveal');
  assert.equal(await textOf(page, 'daily-help'), 'Solution shown');
  assert.deepEqual(await events(page, 'started'), []);
  await page.evaluate(() => window.grid.reset());
  await solveBoard(page);
  assert.deepEqual(await counts(page), { played: 1, solved: 0, streak: 0, bestStreak: 0 });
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

test('a bad line is reported once, to the author only; clues stay text; the list may change', async () => {
  const markup = LIST.replace('Violin', 'MOM').replace('What', '&lt;img src=x&gt;');
  const page = await open({ markup });
  const [error] = await events(page, 'config-error');
  assert.deepEqual(
    [error.code, error.line, error.text],
    ['word-letters', 1, 'MOM: Four strings under the chin'],
  );
  assert.deepEqual(await shown(page), ['2026-12-07', 'PIANO']);
  assert.doesNotMatch(JSON.stringify(await page.accessibility.snapshot()), /MOM/);

  await setClock(page, '2026-12-08T12:00Z');
  await waitForDate(page, '2026-12-08');
  assert.equal(await textOf(page, 'clue'), '<img src=x> the audience shouts');
  assert.deepEqual(await events(page, 'config-error'), [error]);
  assert.deepEqual(await page.evaluate(() => window.daily.errors), [error]);

  await page.evaluate(() => void (window.daily.firstChild.data = 'Tango: x\nPolka: y'));
  await ready(page);
  assert.deepEqual(await shown(page), ['2026-12-08', 'POLKA']);
  await page.evaluate(() => void (window.daily.words = 'Waltz: x'));
  await ready(page);
  assert.deepEqual(await shown(page), ['2026-12-08', 'WALTZ']);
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

test('a day after today or before the start has no board', async () => {
  const page = await open();
  for (const [date, text] of [
    ['2026-12-08', 'This puzzle comes out on Tuesday, December 8, 2026.'],
    ['2026-12-06', 'The first puzzle is that of Monday, December 7, 2026.'],
  ]) {
    await page.evaluate((value) => window.daily.setAttribute('date', value), date);
    assert.equal(await textOf(page, 'daily-unavailable'), text);
    assert.equal(await find(page, 'board'), null);
  }
  assert.equal((await events(page, 'config-error')).at(-1).code, 'date-out-of-range');
  assert.deepEqual(await axeViolations(page), []);
  await click(page, 'daily-today');
  assert.deepEqual(await shown(page), ['2026-12-07', 'VIOLIN']);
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

test("the page's parts, custom properties, options and messages reach the grid", async () => {
  const page = await open({
    markup: LIST.replace('start', 'controls="pad new" mistakes="allow" music start'),
  });
  await page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(
      'music-grid-daily { --music-grid-accent: rgb(128, 0, 0) } ::part(given) { opacity: 0.9 }',
    );
    document.adoptedStyleSheets = [sheet];
    window.daily.messages = { 'daily-number': '#{number}', pad: 'Keys' };
  });
  await ready(page);
  const style = async (part, name) =>
    (await find(page, part)).evaluate((element, own) => getComputedStyle(element)[own], name);
  assert.equal(await style('given', 'opacity'), '0.9');
  assert.equal(await textOf(page, 'daily-number'), '#1');
  assert.equal(await (await find(page, 'pad')).evaluate((pad) => pad.ariaLabel), 'Keys');
  assert.equal(await page.evaluate(() => window.grid.mistakes), 'allow');
  assert.equal(await page.evaluate(() => window.grid.hasAttribute('music')), true);
  assert.equal(await find(page, 'new'), null);
  await finish(page);
  assert.equal(await style('daily-share', 'backgroundColor'), 'rgb(128, 0, 0)');
});

test('it speaks German in a German page, to the reader and to the author', async () => {
  const markup = LIST.replace('Violin', 'Frühstück').replace('Encore', 'Mama');
  const page = await open({ markup, lang: 'de-AT', scripts: ['locales/de.js'], time: '2027-01-04T12:00Z' });
  assert.equal(await textOf(page, 'daily-header'), 'Music Grid Mo., 4. Jän.Nr. 29 Stufe 1 Letzter Buchstabe');
  assert.match((await events(page, 'config-error'))[0].message, /^Zeile 2.*Buchstaben/);
  await finish(page);
  await click(page, 'daily-open-result');
  assert.equal(await textOf(page, 'daily-word'), 'FRÜHSTÜCK');
  assert.equal(await textOf(page, 'daily-next'), 'Nächstes Rätsel in 11 Stunden');
});

for (const scheme of ['light', 'dark']) {
  test(`the board and every panel pass axe in ${scheme}`, async () => {
    const outcomes = [0, 1, 2, 3].map((outcome) => [
      `2026-12-1${outcome}`,
      `[2,${outcome},0,90,1,2,0,"VIOLIN","",1]`,
    ]);
    const page = await open({ scheme, time: '2026-12-14T12:00Z', stored: Object.fromEntries(outcomes) });
    const violations = await axeViolations(page);
    const visits = [
      'open-menu',
      'open-give-up',
      'close open-menu open-stats',
      'close open-menu open-help',
      'close open-menu open-calendar',
      'late',
      'open-result',
    ];
    // The markup is the same in both, so the second scheme needs only the screens with colours of their own.
    for (const parts of scheme === 'dark' ? visits : ['open-menu open-calendar', 'late']) {
      for (const part of parts.split(' ')) await click(page, `daily-${part}`);
      violations.push(...(await axeViolations(page)));
    }
    assert.deepEqual(violations, []);
  });
}
