// demo/embed.html, alone and in a frame.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { EVENT_NAMES } from '../../demo/src/iframe/event-names.js';
import { scriptsFor } from '../../demo/src/snippets/embed.js';
import { appears, skipWarmUp, offScreen, PLAYING_PARTS, solveBySteps } from '../support/puzzle-page.js';
import { axeViolations, PAGE_BROWSERS, ROOT, startSite } from '../support/site.js';

const site = await startSite();
after(() => site.close());

const GERMAN_DAILY =
  '#daily&lang=de-AT&start=2020-01-06&levels=2&heading=Notengitter&words=Geige:+Vier+Saiten';

/** The parent keeps the frame's messages in `messages`, and with `grows` gives it the height that it asks for. */
async function openFramed(address, { host = site, width = 400, height = 700, sandbox, grows } = {}) {
  const page = await host.open('test/fixtures/blank.html');
  const frameElement = await page.evaluateHandle(
    (attributes, grows) => {
      const frame = Object.assign(document.createElement('iframe'), attributes);
      window.messages = [];
      addEventListener('message', ({ data }) => {
        window.messages.push(data);
        if (grows && data.type === 'height') frame.height = data.height;
      });
      document.body.append(frame);
      return new Promise((resolve) => frame.addEventListener('load', () => resolve(frame)));
    },
    { src: `${site.origin}demo/embed.html${address}`, width, height, ...(sandbox && { sandbox }) },
    grows,
  );
  return { page, frame: await frameElement.contentFrame() };
}

async function message(page, type) {
  const found = await page.waitForFunction(
    (type) => window.messages.findLast((each) => each.type === type),
    {},
    type,
  );
  return found.jsonValue();
}

async function openAlone(address, options) {
  const page = await site.open(`demo/embed.html${address}`, options);
  await appears(page, '>>> [part~=given]');
  return page;
}

const attributesOf = (page) =>
  page.$eval('main > :last-child', (puzzle) =>
    Object.fromEntries(Array.from(puzzle.attributes, ({ name, value }) => [name, value])),
  );

test('a frame plays the puzzle of its address, and posts its events', async () => {
  const { page, frame } = await openFramed('?hint-level=count');
  await (await appears(frame, '>>> [part~=cell]')).click();
  await page.keyboard.type('im');
  assert.deepEqual(await message(page, 'change'), {
    source: 'music-grid',
    type: 'change',
    detail: { grid: 'I...M/....U/...../...../S.I..' },
  });
  assert.equal((await message(page, 'invalid-move')).detail.reason, 'conflict');
  await solveBySteps(frame);
  assert.equal((await message(page, 'solved')).detail.hintLevel, 'count');
  assert.deepEqual(page.errors, []);
  await page.close();
});

for (const browser of PAGE_BROWSERS) {
  test(`a German daily plays in a sandboxed frame with no storage, in ${browser}`, async (context) => {
    // A server of its own, so that the frame is from another origin.
    const host = await startSite(ROOT, { browser });
    context.after(() => host.close());
    const { page, frame } = await openFramed(GERMAN_DAILY, { host, sandbox: 'allow-scripts' });
    await assert.rejects(frame.evaluate('localStorage.length'));
    await skipWarmUp(frame);
    assert.match(await frame.$eval('>>> [part~=controls]', (controls) => controls.textContent), /Notizen/);
    await solveBySteps(frame);
    assert.equal((await message(page, 'solved')).detail.word, 'GEIGE');
    const { levels, heading, 'share-url': shareUrl } = await attributesOf(frame);
    // The browser tells only the parent's site, and its home page would be the wrong link.
    assert.deepEqual([levels, heading, shareUrl], ['2', 'Notengitter', '']);
    assert.deepEqual(page.errors, []);
  });
}

for (const [width, height] of [
  [320, 480],
  [800, 480],
]) {
  for (const address of ['#word=Christmas&clue=The+day+itself', GERMAN_DAILY]) {
    test(`${address} fits ${width}×${height}`, async () => {
      const { page, frame } = await openFramed(address, { width, height });
      if (address === GERMAN_DAILY) await skipWarmUp(frame);
      assert.deepEqual(await offScreen(frame, 'main', [...PLAYING_PARTS, 'controls']), []);
      await page.close();
    });
  }
}

test('a frame that is given the height it asks for shows its board at full width, from any height', async () => {
  const heights = [];
  for (const height of [300, 1500]) {
    const { page, frame } = await openFramed('#word=Encore&clue=More', { height, grows: true });
    await appears(frame, '>>> [part~=given]');
    await frame.waitForFunction((first) => innerHeight !== first, {}, height);
    const { width } = await (await frame.$('>>> [part~=board]')).boundingBox();
    assert.ok(width > 360 && (await frame.evaluate('innerHeight')) < 750, `${width}`);
    heights.push((await message(page, 'height')).height);
    await page.close();
  }
  assert.equal(heights[0], heights[1]);
});

test('whatever the address holds stays text', async () => {
  const markup = '<img src=x onerror="window.ran=1">';
  const extras = {
    onclick: 'window.ran=1',
    style: 'display:none',
    lang: '../../x',
    accent: 'red;display:none',
    theme: markup,
  };
  for (const parameters of [
    { word: 'Encore', clue: markup },
    { start: '2020-01-06', words: `Encore: ${markup}` },
  ]) {
    const page = await openAlone(`?${new URLSearchParams({ ...parameters, ...extras })}`);
    assert.equal(await page.$eval('>>> [part~=clue]', (clue) => clue.textContent.trim()), markup);
    const { onclick, style } = await attributesOf(page);
    assert.deepEqual(
      [onclick, style, await page.$('>>> img'), page.errors],
      [undefined, undefined, null, []],
    );
    await page.close();
  }
});

test('a bad accent and a bad line are reported to the parent, and readers get their puzzle', async () => {
  const { page, frame } = await openFramed('#start=2020-01-06&accent=reddish&words=Violin:+a%0AMom:+b');
  await skipWarmUp(frame);
  const errors = await page.evaluate(() => window.messages.filter(({ type }) => type === 'config-error'));
  assert.deepEqual(
    errors.map(({ detail }) => detail.line ?? detail.attribute),
    ['accent', 2],
  );
  await page.close();
});

test('an address is read as people type it', async () => {
  const givens = 'U.S#SU/#..C#./..#.M./C..#../U#...#/SC#..C';
  const page = await openAlone(`?Givens=${givens}&amp;muted=false&accent=#c00&theme=Dark`);
  const { style, ...attributes } = await attributesOf(page);
  assert.deepEqual(attributes, { givens });
  assert.match(style, /color-scheme: dark;.*#cc0000/);
  await page.close();
});

test("a framed daily's own tab has its list, and links to the page that held the frame", async () => {
  const { page, frame } = await openFramed(GERMAN_DAILY);
  await appears(frame, '>>> [part~=given]');
  const tab = await openAlone(await frame.evaluate('location.hash'));
  assert.deepEqual(await attributesOf(tab), await attributesOf(frame));
  assert.equal((await attributesOf(tab))['share-url'], page.url());
  await Promise.all([page.close(), tab.close()]);
});

test('a change of the fragment changes the puzzle', async () => {
  const page = await openAlone('#word=Encore');
  await page.evaluate("location.hash = 'word=Violin&level=3'");
  await page.waitForFunction("document.querySelector('[word=Violin]')?.puzzle?.level === 3");
  await page.close();
});

for (const look of ['theme=light&accent=yellow', 'theme=dark&accent=navy', 'accent=0f0&lang=ar']) {
  test(`${look} passes axe`, async () => {
    const page = await openAlone(`#word=Encore&clue=More&${look}`);
    await page.click('>>> [part~=empty]');
    await solveBySteps(page);
    assert.deepEqual(await axeViolations(page), []);
    await page.close();
  });
}

test('the frame knows every language and every event', async () => {
  for (const file of readdirSync('src/i18n/locales').filter((name) => name.endsWith('.ts'))) {
    const lang = file.replace('.ts', '');
    assert.deepEqual(scriptsFor({ tag: 'music-grid', lang }), ['music-grid.js', `locales/${lang}.js`]);
  }
  const { events } = JSON.parse(readFileSync('test/fixtures/public-names.json'));
  assert.deepEqual(
    events.filter((name) => !EVENT_NAMES.includes(name)),
    [],
  );
});
