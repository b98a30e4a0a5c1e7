// The exported site, on a host that the tests stop, stall and update.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { appendFileSync, cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import puppeteer from 'puppeteer-core';
import sirv from 'sirv';
import { exportSite } from '../../../demo/export.mjs';
import { TAUGHT } from '../../support/daily.js';
import { appears } from '../../support/puzzle-page.js';
import { LAUNCH_OPTIONS } from '../../support/site.js';

const PATH = '/games/our%20daily/';
const HOUR_MS = 60 * 60 * 1000;
const DAILY_GRID = 'music-grid-daily >>> music-grid';

const temporary = mkdtempSync(join(tmpdir(), 'music-grid-'));
const [FIRST, SECOND] = ['first', 'second'].map((name) => join(temporary, name));
await exportSite(FIRST);
const changed = join(temporary, 'demo');
cpSync('demo', changed, { recursive: true });
for (const script of ['music-grid-daily.js', 'embed.js']) {
  appendFileSync(`${changed}/build/${script}`, `\n;(window.newFiles ??= []).push('${script}');`);
}
for (const page of ['index.html', 'embed.html']) {
  appendFileSync(`${changed}/${page}`, `<script>(window.newFiles ??= []).push('${page}');</script>`);
}
await exportSite(SECOND, changed);

const browser = await puppeteer.launch(LAUNCH_OPTIONS.chromium());
after(async () => {
  await browser.close();
  rmSync(temporary, { recursive: true });
});

/**
 * Serves `host.folder` under a path, unless `host.answer(request, response)` takes the request. Like many static hosts, it lets
 * browsers keep each file for a while, and redirects index.html to its folder.
 */
async function startHost(context) {
  const host = { folder: FIRST, answer: () => false };
  const server = createServer((request, response) => {
    if (host.answer(request, response)) return;
    if (request.url === `${PATH}index.html`) return response.writeHead(308, { location: PATH }).end();
    request.url = request.url.replace(PATH, '/');
    const setHeaders = () => response.setHeader('Cache-Control', 'max-age=600');
    sirv(host.folder, { dev: true, setHeaders })(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  host.address = `http://127.0.0.1:${server.address().port}${PATH}`;
  host.stop = () => server.close().closeAllConnections();
  context.after(host.stop);
  return host;
}

/** A player who has had the warm-up and the lessons, on a page of a new profile. */
async function newPlayer(context) {
  const profile = await browser.createBrowserContext();
  context.after(() => profile.close());
  const page = await profile.newPage();
  await page.evaluateOnNewDocument((taught) => {
    for (const key in taught) localStorage.setItem(`music-grid-daily::${key}`, taught[key]);
  }, TAUGHT);
  return page;
}

async function visit(page, address) {
  await page.goto(address);
  await appears(page, 'music-grid-daily >>> [part~=given]');
}

async function afterFirstVisit(context) {
  const [host, page] = [await startHost(context), await newPlayer(context)];
  await visit(page, host.address);
  await waitForWorker(page);
  return { host, page };
}

const waitForWorker = (page) =>
  page.waitForFunction(async () => {
    const { active, installing, waiting } = await navigator.serviceWorker.ready;
    return active.state === 'activated' && !installing && !waiting;
  });

/** The browser looks for a new worker by itself a few seconds after a load. This saves the wait. */
async function updateWorker(page) {
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await waitForWorker(page);
}

/** Without this, the browser's own cache could pass for the offline copy. */
async function goOffline(host, page) {
  host.stop();
  await (await page.createCDPSession()).send('Network.clearBrowserCache');
}

const filesOfSecondRelease = (page) => page.evaluate(() => window.newFiles?.sort() ?? []);
const NEW_FRONT_PAGE = ['index.html', 'music-grid-daily.js'];
const boardOf = (page) => page.$eval(DAILY_GRID, (grid) => grid.value);

async function makeMove(page) {
  const grid = await page.$(DAILY_GRID);
  await grid.evaluate(async (element) => {
    for (let press = 0; press < 3; press++, await element.updateComplete) element.showStep();
  });
  await page.waitForFunction((element) => element.elapsedMs > 0, { polling: 'raf' }, grid);
}

/** Another app comes to the front, and the player returns. */
async function leaveAndReturn(page, awayMs) {
  const otherTab = await page.browserContext().newPage();
  await page.waitForFunction(() => document.hidden, { polling: 20 });
  await page.evaluate((ms) => {
    const { now } = Date;
    Date.now = () => now() + ms;
  }, awayMs);
  await otherTab.close();
  await page.bringToFront();
}

test('the browser finds the site installable, with an app that starts under its path', async (context) => {
  const host = await startHost(context);
  // Chromium installs nothing from a private profile.
  const page = await browser.newPage();
  context.after(() => page.close());
  await page.goto(host.address);
  const devTools = await page.createCDPSession();
  assert.deepEqual(await devTools.send('Page.getInstallabilityErrors'), { installabilityErrors: [] });
  const { errors, manifest } = await devTools.send('Page.getAppManifest');
  assert.deepEqual(
    [errors, manifest.scope, manifest.startUrl],
    [[], host.address, `${host.address}index.html`],
  );
  for (const { url, sizes } of manifest.icons) {
    const size = await page.evaluate(async (icon) => {
      const { width, height } = await createImageBitmap(await (await fetch(icon)).blob());
      return `${width}x${height}`;
    }, url);
    assert.equal(size, sizes);
  }
});

test('after one visit, today and any later day are played with no network', async (context) => {
  const { host, page } = await afterFirstVisit(context);
  await makeMove(page);
  const today = await boardOf(page);
  await goOffline(host, page);
  const failures = [];
  page.on('requestfailed', (request) => failures.push(request.url()));
  for (const address of ['index.html', '?from=a-friend', '']) {
    await visit(page, host.address + address);
    assert.equal(await boardOf(page), today, address);
  }

  await page.evaluateOnNewDocument(
    (ms) => {
      // As when the app is started anew. In the same tab, the day under way would stay.
      sessionStorage.clear();
      const { now } = Date;
      Date.now = () => now() + ms;
    },
    400 * 24 * HOUR_MS,
  );
  await visit(page, host.address);
  const later = await boardOf(page);
  await makeMove(page);
  assert.equal(new Set([today, later, await boardOf(page)]).size, 3);

  await page.goto(`${host.address}make.html`);
  await page.waitForSelector('textarea');
  assert.deepEqual(failures, []);
});

test('a host that answers 503, or never answers, leaves every kind of page whole', async (context) => {
  const { host, page } = await afterFirstVisit(context);
  await (await page.createCDPSession()).send('Network.clearBrowserCache');
  for (const answer of [(_request, response) => response.writeHead(503).end(), () => true]) {
    host.answer = answer;
    for (const address of ['?again', 'embed?daily']) await visit(page, host.address + address);
  }
});

test('every script is there with no network, for a page that loads it late or offers it', async (context) => {
  const { host, page } = await afterFirstVisit(context);
  await goOffline(host, page);
  const scripts = readdirSync(FIRST, { recursive: true }).filter((path) => /build.*\.js$/.test(path));
  assert.ok(
    scripts.includes('build/music-grid.js') && scripts.some((path) => path.endsWith('explore-worker.js')),
  );
  const lengths = await page.evaluate(
    (paths) => Promise.all(paths.map(async (path) => (await (await fetch(path)).blob()).size)),
    scripts,
  );
  assert.deepEqual(
    lengths,
    scripts.map((path) => readFileSync(`${FIRST}/${path}`).length),
  );
});

test('a new release leaves an open page its game and its own scripts, and serves the next visit', async (context) => {
  const { host, page } = await afterFirstVisit(context);
  await makeMove(page);
  const board = await boardOf(page);
  host.folder = SECOND;
  await leaveAndReturn(page, 2 * HOUR_MS);
  await updateWorker(page);
  await goOffline(host, page);
  assert.deepEqual([await filesOfSecondRelease(page), await boardOf(page)], [[], board]);
  const script = await page.$eval('script[src$="daily.js"]', async ({ src }) => (await fetch(src)).text());
  assert.equal(script, readFileSync('demo/build/music-grid-daily.js', 'utf8'));

  await visit(page, host.address);
  assert.deepEqual([await filesOfSecondRelease(page), await boardOf(page)], [NEW_FRONT_PAGE, board]);
});

test("with no worker, a reload pairs the new page with new scripts, whatever the browser's cache holds", async (context) => {
  const [host, page] = [await startHost(context), await newPlayer(context)];
  await visit(page, `${host.address}embed.html?daily`);
  host.folder = SECOND;
  await page.reload();
  await appears(page, 'music-grid-daily >>> [part~=given]');
  assert.deepEqual(await filesOfSecondRelease(page), ['embed.html', 'embed.js', 'music-grid-daily.js']);
});

test('an app that is never closed takes a new release when its player comes back', async (context) => {
  const { host, page } = await afterFirstVisit(context);
  host.folder = SECOND;
  await leaveAndReturn(page, 1000);
  await updateWorker(page);
  assert.deepEqual(await filesOfSecondRelease(page), []);
  await Promise.all([page.waitForNavigation(), leaveAndReturn(page, 2 * HOUR_MS)]);
  assert.deepEqual(await filesOfSecondRelease(page), NEW_FRONT_PAGE);
});

test('a release that arrives in part is not used, until all of it is there', async (context) => {
  const { host, page } = await afterFirstVisit(context);
  host.folder = SECOND;
  const instead = (name, status, body) => (request, response) =>
    request.url.endsWith(name) && response.writeHead(status).end(body);
  for (const answer of [
    instead('desk.js', 404),
    instead('desk.js', 200, '/* The upload broke off'),
    instead('make.html', 200, readFileSync(`${FIRST}/make.html`)),
  ]) {
    host.answer = answer;
    await updateWorker(page);
    await visit(page, host.address);
    assert.deepEqual(await filesOfSecondRelease(page), []);
  }
  host.answer = instead(
    'make.html',
    200,
    `${readFileSync(`${SECOND}/make.html`)}<!-- The host adds this. -->`,
  );
  await updateWorker(page);
  await visit(page, host.address);
  assert.deepEqual(await filesOfSecondRelease(page), NEW_FRONT_PAGE);
});

test('the store keeps two releases, and leaves what is not its own', async (context) => {
  const { host, page } = await afterFirstVisit(context);
  await page.evaluate(async (scope) => {
    for (const name of await caches.keys()) await caches.delete(name);
    for (const name of [`workbox-precache-v2-${scope}`, `music-grid-release-1-${scope}`, 'the-blog'])
      await caches.open(name);
  }, host.address);
  host.folder = SECOND;
  await updateWorker(page);
  const folder = readdirSync(SECOND).find((name) => name.startsWith('release-'));
  assert.deepEqual(await page.evaluate(() => caches.keys()), [
    `music-grid-release-1-${host.address}`,
    'the-blog',
    `music-grid-${folder}-${host.address}`,
  ]);
});

test("the demo's own server takes over from an exported site, and then nothing is cached", async (context) => {
  const { host, page } = await afterFirstVisit(context);
  host.folder = 'demo';
  await updateWorker(page);
  await visit(page, host.address);
  await goOffline(host, page);
  await assert.rejects(page.goto(host.address), /ERR_CONNECTION_REFUSED/);
});

test('the elements, and the page for frames, register nothing and make no request', async (context) => {
  const [host, page] = [await startHost(context), await newPlayer(context)];
  await visit(page, `${host.address}embed.html?daily`);
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.$eval('music-grid-daily >>> music-grid', (grid) => grid.reveal());
  await appears(page, '>>> [part~=daily-finish]');
  assert.deepEqual(await page.evaluate(() => navigator.serviceWorker.getRegistrations()), []);
  assert.deepEqual(await page.evaluate(() => caches.keys()), []);
  assert.deepEqual(
    requests.filter((url) => !url.endsWith('icon.svg')),
    [],
  );
});
