// The editor's desk, used as an editor would. Its rules are tested without a browser in test/site/desk.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import { DEFAULT_CONTROLS } from '../../src/daily/settings.js';
import { setClock } from '../support/daily.js';
import { holderOf, text, texts, writeOwnPage } from '../support/own-page.js';
import { appears, skipWarmUp, solveBySteps } from '../support/puzzle-page.js';
import { axeViolations, DESKTOP, pageCount, PHONE, startSite } from '../support/site.js';

const site = await startSite();
const folder = mkdtempSync(join(tmpdir(), 'desk-'));
after(async () => {
  await site.close();
  rmSync(folder, { recursive: true });
});

const RELEASED = JSON.parse(readFileSync('test/fixtures/released-snippets.json'));
const MARKUP_CLUE = '</music-grid-daily> <b>&</b> "more"';
const LIST_WORDS = ['Harbour', 'Anchor', 'Seagull', 'Island', 'Compass', 'Lantern'];
const LIST = `Harbour: ${MARKUP_CLUE}\nAnchor: It holds the ship\nSeagull: It steals chips`;

/** The manual's recipes for counting players, with a stand-in for the site's analytics. */
const [TAG_RECIPE, FRAME_RECIPE] = readFileSync('docs/desk.md', 'utf8')
  .match(/<script>[^]*?<\/script>/g)
  .map((recipe) => `<script>counted = []; gtag = (...call) => counted.push(call)</script>${recipe}`);

/** Opens a page in a fresh browser, at noon on that date. */
function openOn(date, path = 'demo/desk.html', options = {}) {
  const prepare = async (page) => {
    await page.emulateTimezone('Europe/London');
    await setClock(page, `${date}T12:00Z`);
  };
  return site.open(path, { ...options, prepare });
}

/** Pastes over what a field holds. */
async function type(page, selector, pasted) {
  await page.$eval(selector, (field) => (field.focus(), field.select()));
  await page.keyboard.sendCharacter(pasted);
}

async function fill(page, selector, pasted) {
  await type(page, selector, pasted);
  await page.keyboard.press('Tab');
}

/** Presses "Copy the HTML", and returns what the clipboard then holds. */
async function copy(page) {
  await page
    .browserContext()
    .overridePermissions(site.origin, ['clipboard-read', 'clipboard-sanitized-write']);
  await click(page, '#copy');
  await page.waitForSelector('#bar ::-p-text(Copied.)');
  return page.evaluate('navigator.clipboard.readText()');
}

/** Brings the target out from under the bar first. */
async function click(page, selector) {
  await page.$eval(selector, (target) => target.scrollIntoView({ block: 'center' }));
  await page.click(selector);
}

const openDay = (page, date) => click(page, `[data-date="${date}"]`);
const wordsOn = (page) => texts(page, '#days .word');

/** Waits until every board is made. */
async function snippetOn(page) {
  return (await page.waitForSelector('#code')).evaluate((code) => code.textContent);
}

async function closeDay(page) {
  await page.keyboard.press('Escape');
  await page.waitForSelector('#day-heading', { hidden: true });
}

async function plan(date, options) {
  const page = await openOn(date, 'demo/desk.html', options);
  await fill(page, '#words', LIST);
  await click(page, '#add-words');
  await snippetOn(page);
  return page;
}

async function openPasted(date, html, options) {
  const page = await openOn(date, 'demo/desk.html', options);
  await click(page, '#come-back summary');
  await fill(page, '#pasted', html);
  await click(page, '#open-pasted');
  await snippetOn(page);
  return page;
}

/** Presses a button, and returns the path of the file that is saved. */
async function download(page, press) {
  const browser = await page.browser().target().createCDPSession();
  await browser.send('Browser.setDownloadBehavior', {
    behavior: 'allow',
    downloadPath: folder,
    browserContextId: page.browserContext().id,
    eventsEnabled: true,
  });
  const begun = new Promise((resolve) => browser.once('Browser.downloadWillBegin', resolve));
  const done = new Promise((resolve) => {
    browser.on('Browser.downloadProgress', ({ state }) => state === 'completed' && resolve());
  });
  await press();
  await done;
  return join(folder, (await begun).suggestedFilename);
}

async function expectCounted(page, detail) {
  await page.waitForFunction('counted.length >= 2');
  assert.deepEqual(await page.evaluate('counted'), [
    ['event', 'puzzle_started', detail],
    ['event', 'puzzle_solved', detail],
  ]);
}

test('an editor opens a CSV file, mends a bad line, and changes, plays and moves a day', async () => {
  const page = await openOn('2027-01-04');
  const csv = join(folder, 'words.csv');
  writeFileSync(
    csv,
    '\ufeffClue,Word\r\n"Boats, asleep",Harbour\r\nA parent,Mom\r\nIt holds the ship,Anchor\r\n',
  );
  await (await page.$('#word-file')).uploadFile(csv);
  await page.waitForSelector('#understood');
  assert.match(await text(page, '#understood tbody'), /^3 Mom A parent .*3 to 13 different letters/);
  await click(page, '#add-words');
  assert.equal(await page.$eval(':focus', (field) => field.value), 'Mom: A parent');
  await fill(page, '#words', 'Mother: A parent');
  await click(page, '#add-words');
  await snippetOn(page);
  assert.equal(await text(page, '.day .clue'), 'Boats, asleep');
  assert.deepEqual(
    [await wordsOn(page), (await page.$$('.day svg')).length],
    [['HARBOUR', 'ANCHOR', 'MOTHER'], 3],
  );
  assert.match(await text(page, '#runs-out'), /runs out on Thursday 7 January 2027.*built-in words/);

  await openDay(page, '2027-01-05');
  await fill(page, '#day-word', 'Aha');
  assert.match(await text(page, '#day-word-problem'), /3 to 13 different letters/);
  await fill(page, '#day-word', 'Beacon');
  assert.equal(await page.$eval('#day-clue', (field) => field.value), '');
  await click(page, '#keep-clue');
  assert.equal(await page.$eval('#day-clue', (field) => field.value), 'It holds the ship');
  await fill(page, '#day-clue', MARKUP_CLUE);
  await page.select('#day-level', '1');
  const givens = async () =>
    (await appears(page, '#day music-grid')).evaluate((grid) => grid.getAttribute('givens'));
  const firstBoard = await givens();
  await click(page, '#deal-again');
  assert.notEqual(await givens(), firstBoard);
  await appears(page, '#day >>> [part~=given]');
  assert.equal(await text(page, '#day >>> [part~=clue]'), MARKUP_CLUE);
  await click(page, '#day >>> [part~=empty]');
  await page.$eval('#move-to', (field) => (field.value = '2027-01-06'));
  await click(page, '#move-day');

  await page.reload();
  assert.deepEqual(await wordsOn(page), ['HARBOUR', 'MOTHER', 'BEACON']);
  assert.equal(await text(page, '[data-date="2027-01-06"] .level'), 'No. 3 · Level 1');
  assert.deepEqual(page.errors, []);
  await page.close();
});

test('an editor launches a German tag, and changes it a week later from a fresh browser', async () => {
  const desk = await plan('2027-01-04');
  await fill(desk, '#words', '13 Jan Lantern: A light');
  await click(desk, '#add-words');
  await desk.select('#lang', 'de');
  await desk.select('#theme', 'dark');
  await fill(desk, '#heading', 'Hafengitter');
  await fill(desk, '#share-url', 'our page');
  await desk.waitForSelector('#obstacle');
  await desk.waitForSelector('#progress', { hidden: true });
  await type(desk, '#share-url', 'hafen.example/raetsel');
  const first = await copy(desk);
  assert.match(first, /share-url="https:\/\/hafen/);
  assert.doesNotMatch(first, /harbour|anchor|seagull|lantern|chips/i);

  const reader = await openOn('2027-01-04', await writeOwnPage(desk, 'desk-tag', TAG_RECIPE));
  await skipWarmUp(reader);
  assert.equal(await text(reader, '>>> [part~=clue]'), MARKUP_CLUE);
  assert.match(await text(reader, '>>> [part~=daily-header]'), /^Hafengitter .*Nr\. 1\b/);
  assert.equal(
    await reader.$eval('music-grid-daily', (daily) => getComputedStyle(daily).colorScheme),
    'dark',
  );
  await solveBySteps(reader);
  await expectCounted(reader, { date: '2027-01-04', number: 1 });
  assert.deepEqual(reader.errors, []);
  await reader.setJavaScriptEnabled(false);
  await reader.reload();
  assert.equal(await reader.$eval('body', (body) => body.innerText), '');

  const later = await openPasted('2027-01-11', first);
  assert.match(
    await text(later, '#opened'),
    /No\. 1 is Monday 4 January 2027.*up to Monday 11 January 2027 are locked/,
  );
  assert.match(await text(later, '#instructions'), /^Replace the script file first/);
  await fill(later, '#words', 'Beacon: A fire on a hill');
  await click(later, '#add-words');
  await openDay(later, '2027-01-13');
  await fill(later, '#day-word', 'Candle');
  await closeDay(later);
  const second = await snippetOn(later);
  assert.deepEqual(second.split('\n').slice(3, 6), first.split('\n').slice(3, 6));
  assert.deepEqual(await texts(later, '#changed-coming li, #added'), [
    '13 Jan 2027: LANTERN becomes CANDLE.',
    'You have added 1 day: 12 Jan 2027.',
  ]);

  await openDay(later, '2027-01-05');
  assert.ok(await later.$('#day-clue:disabled'));
  await click(later, '#unlock');
  await fill(later, '#day-clue', 'It holds fast');
  await closeDay(later);
  assert.match(await text(later, '#changed-live li'), /^5 Jan 2027: ANCHOR has a new clue/);
  await click(later, '#copy');
  assert.match(await text(later, '#bar .message'), /^Nothing was copied/);
  await click(later, '#agree');
  const third = await copy(later);
  assert.notEqual(third, second);

  // The first editor comes back to her own browser, which knows nothing of all that.
  await desk.reload();
  await desk.waitForSelector('#site-check');
  assert.equal(await desk.$('#copy'), null);
  await type(desk, '#site-tag', RELEASED.tag.html);
  assert.match(await text(desk, '#site-tag-problem'), /another daily/);
  await type(desk, '#site-tag', third);
  assert.match(
    await text(desk, '#news'),
    /^Taken over from your site: \d days from 5 Jan 2027 to 13 Jan 2027/,
  );
  assert.equal(await snippetOn(desk), third);
  await type(desk, '#heading', 'Kaigitter');
  assert.equal(await copy(desk), third.replace('Hafengitter', 'Kaigitter'));
  assert.deepEqual([desk.errors, later.errors], [[], []]);
  await Promise.all([desk.close(), reader.close(), later.close()]);
});

test('"Copy the HTML" straight after a first day is typed copies the daily from that day', async () => {
  const desk = await plan('2027-01-04');
  await copy(desk);
  await click(desk, '#move-launch');
  await desk.focus('#start');
  await desk.keyboard.type('0202');
  await desk.waitForFunction(() => document.getElementById('start').value === '2027-02-02');
  assert.match(await copy(desk), /start="2027-02-02"/);
  assert.match(await text(desk, '#bar .message'), /^Copied/);
  await desk.close();
});

test('the iframe, on another site, counts players, links to its page, and takes its progress to a tab of its own', async () => {
  // The new tab has the real clock, so the daily begins in the past.
  const desk = await plan('2026-01-05');
  await click(desk, '[name=method][value=iframe]');
  await snippetOn(desk);
  const address =
    site.origin.replace('127.0.0.1', 'localhost') + (await writeOwnPage(desk, 'desk-iframe', FRAME_RECIPE));
  const reader = await openOn('2026-01-06', address);
  const frame = await holderOf(reader);
  await skipWarmUp(frame);
  assert.equal(await frame.$eval('music-grid-daily', (daily) => daily.shareUrl), address);
  await solveBySteps(frame);
  await expectCounted(reader, { date: '2026-01-06', number: 2 });

  const opened = reader
    .browserContext()
    .waitForTarget((target) => target.type() === 'page' && target.url().includes('embed.html'));
  await (await appears(frame, '>>> .link[part~=daily-own-tab]')).click();
  const tab = await (await opened).page();
  await tab.waitForFunction("Object.keys(localStorage).some((key) => key.includes('2026-01-06'))");
  assert.equal(await tab.$eval('music-grid-daily', (daily) => daily.shareUrl), address);
  assert.deepEqual([desk.errors, reader.errors], [[], []]);
  await Promise.all([desk.close(), reader.close(), tab.close()]);
});

test("the desk takes over the Embed page's old draft, and leaves it as it was", async () => {
  const page = await openOn('2026-12-27', 'test/fixtures/blank.html');
  await page.evaluate(
    (draft) => localStorage.setItem('music-grid-site:embedding', draft),
    RELEASED.tag.draft,
  );
  await page.goto(`${site.origin}demo/embedding.html`);
  await Promise.all([page.waitForNavigation(), page.click('#list-moved a')]);
  await page.waitForSelector('#never-published');
  assert.deepEqual((await wordsOn(page)).slice(1, 3), ['HARBOUR', 'VIOLIN']);
  assert.equal(await page.evaluate("localStorage['music-grid-site:embedding']"), RELEASED.tag.draft);
  await page.close();
});

test('the artwork, the proof and the saved file leave the desk whole', async () => {
  const page = await plan('2027-01-04');
  const zip = unzipSync(readFileSync(await download(page, () => click(page, '#save-zip'))));
  assert.equal(Object.keys(zip).length, 6);
  await openDay(page, '2027-01-05');
  const solution = await download(page, () => click(page, '#save-solution'));
  assert.equal(readFileSync(solution, 'utf8'), strFromU8(zip['2027-01-05-solution.svg']));
  await fill(page, '#day-clue', 'It holds fast');
  await closeDay(page);
  assert.match(await text(page, '#print .stale-artwork'), /saved for 5 Jan 2027 is out of date/);

  assert.ok(await page.$('#only-here'));
  const fresh = await openOn('2027-01-04');
  await (await fresh.$('#daily-file')).uploadFile(await download(page, () => click(page, '#save-file')));
  await fresh.waitForSelector('#never-published');
  assert.equal(await page.$('#only-here'), null);
  await click(fresh, '#not-on-site');
  assert.equal(await snippetOn(fresh), await snippetOn(page));

  await click(page, '#show-proof');
  assert.deepEqual(
    await page.$$eval('#proof article:nth-of-type(2) svg', (pictures) =>
      pictures.map(({ ariaLabel }) => ariaLabel),
    ),
    ['Music Grid No. 2 · Level 2', 'Music Grid No. 1 · The answer'],
  );
  assert.equal(pageCount(await page.pdf({ format: 'A4' })), 2);
  await page.goBack();
  await page.waitForSelector('#show-proof');
  await Promise.all([page.close(), fresh.close()]);
});

test('a stored plan of version 1 opens on its boards, and a damaged one is named', async () => {
  const { today, key, file, boards } = JSON.parse(
    readFileSync('test/fixtures/desk-plans-1.json'),
  ).withoutLevels;
  const page = await openOn(today, 'test/fixtures/blank.html');
  const items = {
    [key]: JSON.stringify({ ...file, days: file.days.slice(0, 2), published: undefined }),
    [`${key}2`]: '{"format"',
  };
  await page.evaluate((each) => void Object.assign(localStorage, each), items);
  await page.goto(`${site.origin}demo/desk.html`);
  await page.waitForSelector('.unreadable');
  await openDay(page, '2026-12-14');
  assert.equal(
    await page.$eval('#day music-grid', (grid) => grid.getAttribute('givens')),
    boards[0].split(' | ')[4],
  );
  assert.deepEqual(page.errors, []);
  await page.close();
});

test('a clue in wide letters stays inside the artwork', async () => {
  const page = await openOn('2027-01-04');
  const clues = ['WWW MMM @@@ %%%', 'ÆŒ æœ ŴŴ ——', 'ЖЩШЮ жщшюф', 'OQGDH dbpqh 0088', 'سش صض', '漢字 ＷＭ'];
  await fill(
    page,
    '#words',
    clues.map((clue, index) => `${LIST_WORDS[index]}: ${`${clue} `.repeat(8)}`).join('\n'),
  );
  await fill(page, '#heading', 'WŒЩO'.repeat(15));
  for (const weekday of [3, 4, 5]) await page.select(`#level-${weekday}`, '1');
  await click(page, '#add-words');
  await snippetOn(page);
  await click(page, '#show-proof');
  const outside = await page.$$eval('#proof svg text[direction]', (lines) =>
    lines.flatMap((line) => (line.getBBox().width > 600 ? [line.textContent] : [])),
  );
  assert.deepEqual([(await page.$$('#proof article')).length, outside], [6, []]);
  await page.close();
});

test("the preview shows a first day that is still to come, with the daily's own buttons, and follows an edit", async () => {
  const page = await plan('2027-01-04');
  await page.focus('#start');
  await page.keyboard.type('02022027\n');
  assert.match(await text(page, '#publish figcaption'), /Tuesday 2 February 2027/);
  await click(page, '#looks summary');
  await click(page, '#own-controls');
  assert.match(await snippetOn(page), new RegExp(`controls="${DEFAULT_CONTROLS}" lang="en"`));

  await appears(page, '#preview >>> [part~=given]');
  assert.equal(await text(page, '#preview >>> [part~=clue]'), MARKUP_CLUE);
  await page.$eval('#preview >>> music-grid', (grid) => grid.fillNotes());
  const games = (await page.evaluate('Object.keys(localStorage)')).filter((key) => !key.includes(':desk:'));
  assert.ok(games.length > 1 && games.every((key) => key.includes('embedding-preview')), `${games}`);
  await openDay(page, '2027-02-02');
  await fill(page, '#day-clue', 'A new clue');
  await appears(page, '#preview >>> music-grid[clue="A new clue"]');
  await page.close();
});

for (const [viewport, scheme] of [
  [PHONE, 'dark'],
  [DESKTOP, 'light'],
]) {
  test(`the desk and a day pass axe and fit ${viewport.width} px, ${scheme}`, async () => {
    const page = await openPasted('2026-12-27', RELEASED.styledTag.html, { viewport, scheme });
    await fill(page, '#words', 'Mom: Too few letters\n04/01/2027 Anchor: Either way\nTrumpet: Again');
    await click(page, '#looks summary');
    await appears(page, '#preview >>> [part~=given]');
    assert.deepEqual(await axeViolations(page), []);
    assert.equal(await page.evaluate('document.documentElement.scrollWidth'), viewport.width);
    await openDay(page, '2026-12-25');
    await appears(page, '#day >>> [part~=given]');
    assert.deepEqual(await axeViolations(page), []);
    assert.ok(await page.$eval('#day', (dialog) => dialog.scrollWidth === dialog.clientWidth));
    await page.close();
  });
}
