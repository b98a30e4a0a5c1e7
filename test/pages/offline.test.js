// The exported site, on a host that the tests stop, stall and update.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { appendFileSync, cpSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { setTimeout as delay } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import sirv from 'sirv';
import { addServiceWorker, exportSite } from '../../demo/export.mjs';
import { appears } from '../support/puzzle-page.js';
import { LAUNCH_OPTIONS } from '../support/site.js';

const PATH = '/games/our%20daily/';
const HOUR_MS = 60 * 60 * 1000;
const DAILY_GRID = '#daily >>> music-grid';

const temporary = mkdtempSync(join(tmpdir(), 'music-grid-'));
const [FIRST, SECOND] = ['first', 'second'].map((name) => join(temporary, name));
await exportSite(FIRST);
cpSync(FIRST, SECOND, { recursive: true });
for (const script of ['music-grid-daily.js', 'embed.js']) {
  appendFileSync(`${SECOND}/build/${script}`, `\n;(window.newFiles ??= []).push('${script}');`);
}
for (const page of ['index.html', 'embed.html']) {
  appendFileSync(`${SECOND}/${page}`, `<script>(window.newFiles ??= []).push('${page}');</script>`);
}
await addServiceWorker(SECOND);

const browser = await puppeteer.launch(LAUNCH_OPTIONS.chromium());
after(async () => {
  await browser.close();
  rmSync(temporary, { recursive: true });
});

/**
 * Serves `host.folder` under a path, once `host.hold(request)` has resolved. Like many static hosts, it lets
 * browsers keep each file for a while, and redirects index.html to its folder.
 */
async function startHost(context) {
  const host = { folder: FIRST, hold: () => {} };
  const server = createServer(async (request, response) => {
    await host.hold(request);
    if (request.url === `${PATH}index.html`) return response.writeHead(308, { location: PATH }).end();
    request.url = request.url.replace(PATH, '/');
    const setHeaders = () => response.setHeader('Cache-Control', 'max-age=600');
    sirv(host.folder, { setHeaders })(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  host.address = `http://127.0.0.1:${server.address().port}${PATH}`;
  host.stop = () => server.close().closeAllConnections();
  context.after(host.stop);
  return host;
}

/** A player who has had the warm-up, on a page of a new profile. */
async function newPlayer(context) {
  const profile = await browser.createBrowserContext();
  context.after(() => profile.close());
  const page = await profile.newPage();
  await page.evaluateOnNewDocument(() => localStorage.setItem('music-grid-daily::visited', '1'));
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

const makeMove = (page) =>
  page.$eval(DAILY_GRID, async (grid) => {
    for (const before = grid.value; grid.value === before; await grid.updateComplete) grid.showStep();
    while (grid.elapsedMs === 0) await new Promise(requestAnimationFrame);
  });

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

test('a network that neither answers nor fails gives way to the copy, after one wait', async (context) => {
  const { host, page } = await afterFirstVisit(context);
  const asked = [];
  host.hold = (request) => new Promise(() => asked.push(request.url));
  await visit(page, `${host.address}?again`);
  assert.deepEqual(
    asked.filter((url) => /\.css|build\//.test(url)),
    [],
  );
});

test('a new release leaves a game alone, comes with the next visit, and is then the copy', async (context) => {
  const { host, page } = await afterFirstVisit(context);
  await visit(page, host.address);
  await makeMove(page);
  const board = await boardOf(page);
  host.folder = SECOND;

  const secondTab = await page.browserContext().newPage();
  await visit(secondTab, host.address);
  assert.deepEqual(await filesOfSecondRelease(secondTab), NEW_FRONT_PAGE);
  await updateWorker(secondTab);
  await secondTab.close();

  await leaveAndReturn(page, 2 * HOUR_MS);
  await updateWorker(page);
  assert.deepEqual([await filesOfSecondRelease(page), await boardOf(page)], [[], board]);

  await goOffline(host, page);
  await visit(page, host.address);
  assert.deepEqual([await filesOfSecondRelease(page), await boardOf(page)], [NEW_FRONT_PAGE, board]);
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

test('a release that arrives in part leaves the last whole one as the copy', async (context) => {
  const { host, page } = await afterFirstVisit(context);
  host.folder = SECOND;
  host.hold = (request) => {
    request.url = request.url.replace('music-grid-daily.js', 'not-uploaded-yet.js');
  };
  await updateWorker(page);
  await goOffline(host, page);
  await visit(page, host.address);
  assert.deepEqual(await filesOfSecondRelease(page), []);
});

test('embed.html and its scripts come from the network, however slow it is', async (context) => {
  const { host, page } = await afterFirstVisit(context);
  host.folder = SECOND;
  // Longer than the front page waits. The worker's update is held back, so the copy stays the old one.
  host.hold = ({ url }) =>
    url.endsWith('worker.js') ? new Promise(() => {}) : url.includes('.html') && delay(3300);
  await visit(page, `${host.address}embed.html?daily`);
  assert.equal(await page.evaluate(() => navigator.serviceWorker.controller.state), 'activated');
  assert.deepEqual(await filesOfSecondRelease(page), ['embed.html', 'embed.js', 'music-grid-daily.js']);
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
  await appears(page, '>>> [part~=daily-panel]');
  assert.deepEqual(await page.evaluate(() => navigator.serviceWorker.getRegistrations()), []);
  assert.deepEqual(await page.evaluate(() => caches.keys()), []);
  assert.deepEqual(
    requests.filter((url) => !url.endsWith('icon.svg')),
    [],
  );
});
