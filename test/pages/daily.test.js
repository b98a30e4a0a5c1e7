import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  allowClipboard,
  counts,
  LIST,
  makeAMove,
  open,
  pages,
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
  PHONE,
  ready,
  reload,
  setClock,
  solveBoard,
  textOf,
  waitFor,
  waitForMatch,
} from '../support/daily.js';
import { skipWarmUp } from '../support/puzzle-page.js';
import { axeViolations } from '../support/site.js';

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
  await click(page, 'daily-next-lesson');
  assert.match(await textOf(page, 'daily-warm-up'), /^Pair/);
  await press(page, 'Escape');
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
      /^Time0:\d\dHardest stepLast letterStreak2 daysStep used 1×$/,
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

test('a word keeps its apostrophe, filled notes count as help, and the menu leads to the rules', async () => {
  const page = await open({ markup: LIST.replace('Violin', 'Don’t') });
  await choose(page, 'help');
  await click(page, 'daily-rules');
  await click(page, 'help-close');
  await page.evaluate(() => window.grid.fillNotes());
  await finish(page);
  assert.match(await textOf(page, 'status'), /DON['’]T/);
  assert.equal(await textOf(page, 'daily-help'), 'Possible letters shown');
  await click(page, 'daily-open-result');
  assert.equal(await textOf(page, 'daily-word'), "DON'T");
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
