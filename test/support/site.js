// For tests that drive whole pages from Node: a loopback server, a browser and axe.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import axe from 'axe-core';
import puppeteer from 'puppeteer-core';
import sirv from 'sirv';
import { BROWSERS } from './browsers.js';
import { chromiumArgs, findChromium } from './chromium.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const PHONE = { width: 320, height: 640, hasTouch: true, isMobile: true };
export const DESKTOP = { width: 1200, height: 900 };

/** The engines of BROWSERS that Puppeteer can drive. Chromium is always among them. */
export const PAGE_BROWSERS = ['chromium', ...(BROWSERS.includes('firefox') ? ['firefox'] : [])];

/**
 * The environment of a browser. With `'wide'` it has only the DejaVu fonts, as on a new Debian machine, so that a
 * layout which leans on narrow letters fails everywhere. With `'system'` it has the machine's own.
 */
export function withFonts(fonts = process.env.FONTS ?? 'wide') {
  const isWide = fonts === 'wide' && existsSync('/usr/share/fonts/truetype/dejavu');
  return { ...process.env, ...(isWide && { FONTCONFIG_FILE: `${ROOT}test/support/wide-fonts.conf` }) };
}

export const LAUNCH_OPTIONS = {
  // Puppeteer takes flags out of the list that it is given.
  chromium: (fonts) => ({ executablePath: findChromium(), args: [...chromiumArgs], env: withFonts(fonts) }),
  firefox: (fonts) => ({
    browser: 'firefox',
    executablePath: process.env.FIREFOX_PATH ?? '/usr/bin/firefox-esr',
    env: withFonts(fonts),
  }),
};

/**
 * Serves `folder` and starts a browser, `'chromium'` or `'firefox'`. The demo is at `demo/index.html`,
 * so always under a sub-path.
 */
export async function startSite(folder = ROOT, { browser: engine = 'chromium', fonts } = {}) {
  const server = createServer(sirv(folder, { dev: true })).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${server.address().port}/`;
  const browser = await puppeteer.launch(LAUNCH_OPTIONS[engine](fonts));
  return {
    origin,
    /**
     * A page with storage of its own. `page.errors` collects its uncaught errors and failed requests.
     * `prepare(page)` runs before it loads. Firefox takes only the size of `viewport`, and no `scheme`.
     */
    async open(path, { viewport = DESKTOP, scheme = 'light', prepare } = {}) {
      const page = await (await browser.createBrowserContext()).newPage();
      page.errors = [];
      page.on('pageerror', (error) => page.errors.push(error.message));
      page.on('response', (response) => response.status() >= 400 && page.errors.push(response.url()));
      if (engine === 'chromium') {
        await page.setViewport(viewport);
        await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: scheme }]);
      } else {
        await page.setViewport({ width: viewport.width, height: viewport.height });
      }
      // The service worker would store the whole site for each page. offline.test.js has pages with one.
      await page.evaluateOnNewDocument('delete Navigator.prototype.serviceWorker');
      await prepare?.(page);
      await page.goto(new URL(path, origin).href);
      return page;
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

/** One line for each violation, with the contrast of single letters checked too. */
export async function axeViolations(page) {
  await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const checks = { 'color-contrast': { options: { ignoreLength: true } } };
    const { violations } = await window.axe.run(document, { checks });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`),
    );
  });
}

export function pageCount(pdf) {
  return Buffer.from(pdf)
    .toString('latin1')
    .match(/\/Type \/Page\b/g).length;
}
