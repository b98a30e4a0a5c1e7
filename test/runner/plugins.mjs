import { existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { build } from 'esbuild';
import { classicScripts } from '../../rollup.config.mjs';

const WEBDRIVER_KEYS = {
  ...{
    Backspace: '\uE003',
    Tab: '\uE004',
    Enter: '\uE006',
    Shift: '\uE008',
    Control: '\uE009',
    Alt: '\uE00A',
  },
  ...{ Escape: '\uE00C', End: '\uE010', Home: '\uE011', Delete: '\uE017', Meta: '\uE03D' },
  ...{ ArrowLeft: '\uE012', ArrowUp: '\uE013', ArrowRight: '\uE014', ArrowDown: '\uE015' },
};

const byPuppeteer = {
  async keys({ keyboard }, chords) {
    for (const keys of chords) {
      for (const key of keys) await keyboard.down(key);
      for (const key of keys.toReversed()) await keyboard.up(key);
    }
  },
  mouse: ({ mouse }, { x, y, clicks, holdMs }) =>
    clicks ? mouse.click(x, y, { count: clicks, delay: holdMs }) : mouse.move(x, y),
};

const byWebDriver = {
  async keys(driver, chords) {
    for (const keys of chords) {
      const strokes = (type, list) => list.map((key) => ({ type, value: WEBDRIVER_KEYS[key] ?? key }));
      const actions = [...strokes('keyDown', keys), ...strokes('keyUp', keys.toReversed())];
      await driver.performActions([{ type: 'key', id: 'keyboard', actions }]);
    }
  },
  mouse(driver, { x, y, clicks, holdMs }) {
    const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
    const click = holdMs ? [down, { type: 'pause', duration: holdMs }, up] : [down, up];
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

/** Lets a test import `src/x.js` and get `src/x.ts`, as the source itself does. */
export const typeScriptSources = {
  name: 'typescript-sources',
  resolveImport({ source, context }) {
    const typeScript = source.replace(/\.js$/, '.ts');
    const path = posix.join('.', posix.dirname(context.path), typeScript);
    return source.startsWith('.') && existsSync(path) ? typeScript : undefined;
  },
};

/** Host pages get the built scripts in a run that includes test/built. Any other run needs no build. */
const isBuilt = process.env.SCRIPTS === 'built';

// The package's `sideEffects` names the built files, so it must not be held against the source.
const FROM_SOURCE = { tsconfig: 'demo/tsconfig.json', ignoreAnnotations: true };
// Left to itself esbuild finds test/tsconfig.json, whose paths lead to the source.
const FROM_BUILD = { tsconfigRaw: {} };

async function bundle(entry, options) {
  const { outputFiles } = await build({ entryPoints: [entry], bundle: true, write: false, ...options });
  return outputFiles[0].text;
}

/** Bundles the apps of test/fixtures with the package, as their own tools would. */
export const frameworkApps = {
  name: 'framework-apps',
  serve({ path }) {
    if (!/^\/test\/fixtures\/[\w-]+-app\.js$/.test(path)) return undefined;
    return bundle(`.${path}`, {
      format: 'esm',
      define: { 'process.env.NODE_ENV': '"production"' },
      ...(isBuilt ? FROM_BUILD : FROM_SOURCE),
    });
  },
};

/** A page with the markup and policy that a test asks for. It declares no charset. */
export function hostPages(context, next) {
  if (context.path !== '/host/page') return next();
  if (context.query.policy) context.set('Content-Security-Policy', context.query.policy);
  context.body = Buffer.from(`<!doctype html>${context.query.html}`);
  context.set('Content-Type', 'text/html');
}

/** The classic scripts, beside the host page. They declare no charset either. */
export async function hostScripts(context, next) {
  const script = classicScripts().find(({ file }) => context.path === `/host/${file}`);
  if (!script) return next();
  context.body = isBuilt
    ? readFileSync(`dist/${script.file}`)
    : Buffer.from(`${script.guard} {${await bundle(script.input, FROM_SOURCE)}}`);
  context.set('Content-Type', 'text/javascript');
}
