import { readFileSync } from 'node:fs';
import { build } from 'esbuild';

const WEBDRIVER_KEYS = {
  ...{
    Backspace: '\uE003',
    Tab: '\uE004',
    Enter: '\uE006',
    Shift: '\uE008',
    Control: '\uE009',
    Alt: '\uE00A',
  },
  ...{ End: '\uE010', Home: '\uE011', Delete: '\uE017', Meta: '\uE03D' },
  ...{ ArrowLeft: '\uE012', ArrowUp: '\uE013', ArrowRight: '\uE014', ArrowDown: '\uE015' },
};

const byPuppeteer = {
  async keys({ keyboard }, chords) {
    for (const keys of chords) {
      for (const key of keys) await keyboard.down(key);
      for (const key of keys.toReversed()) await keyboard.up(key);
    }
  },
  mouse: ({ mouse }, { x, y, clicks }) => (clicks ? mouse.click(x, y, { count: clicks }) : mouse.move(x, y)),
};

const byWebDriver = {
  async keys(driver, chords) {
    for (const keys of chords) {
      const strokes = (type, list) => list.map((key) => ({ type, value: WEBDRIVER_KEYS[key] ?? key }));
      const actions = [...strokes('keyDown', keys), ...strokes('keyUp', keys.toReversed())];
      await driver.performActions([{ type: 'key', id: 'keyboard', actions }]);
    }
  },
  mouse(driver, { x, y, clicks }) {
    const click = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
    const actions = [{ type: 'pointerMove', duration: 0, x, y }, ...Array(clicks).fill(click).flat()];
    return driver.performActions([{ type: 'pointer', id: 'mouse', actions }]);
  },
};

/** The stock commands can neither double-click nor hold a modifier in every engine. */
export const realInput = {
  name: 'real-input',
  async executeCommand({ command, payload, session: { browser, id } }) {
    if (!(command in byPuppeteer)) return undefined;
    if (browser.type === 'puppeteer') await byPuppeteer[command](browser.getPage(id), payload);
    else await byWebDriver[command](browser.driver, payload);
    return true;
  },
};

/** Bundles the React and Vue apps of test/fixtures, with the package, as their own build tools would. */
export const frameworkApps = {
  name: 'framework-apps',
  async serve({ path }) {
    if (!/^\/test\/fixtures\/\w+-app\.js$/.test(path)) return undefined;
    const { outputFiles } = await build({
      entryPoints: [`.${path}`],
      bundle: true,
      format: 'esm',
      write: false,
      define: { 'process.env.NODE_ENV': '"production"' },
    });
    return outputFiles[0].text;
  },
};

/** A page with the markup and policy that a test asks for. Neither it nor the script declares a charset. */
export function hostPages(context, next) {
  if (context.path === '/host/page') {
    if (context.query.policy) context.set('Content-Security-Policy', context.query.policy);
    context.body = Buffer.from(`<!doctype html>${context.query.html}`);
    context.set('Content-Type', 'text/html');
  } else if (context.path === '/host/music-grid.js') {
    context.body = readFileSync('dist/music-grid.js');
    context.set('Content-Type', 'text/javascript');
  } else {
    return next();
  }
}
