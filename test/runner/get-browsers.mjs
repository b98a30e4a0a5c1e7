// Installs whichever of the engines in BROWSERS (Chromium by default) this machine lacks.
import { spawnSync } from 'node:child_process';
import { BROWSERS } from '../support/browsers.js';
import { downloadChrome, findChromium, installWithApt } from '../support/chromium.js';

const has = (program) => spawnSync(program, ['--help']).error === undefined;
const missingFor = {
  chromium: () => (findChromium() ? [] : ['chromium']),
  firefox: () => (has(process.env.FIREFOX_PATH ?? 'firefox-esr') ? [] : ['firefox-esr']),
  webkit: () =>
    has('WebKitWebDriver') && has('xvfb-run') && has('xauth') ? [] : ['webkit2gtk-driver', 'xvfb', 'xauth'],
};

const packages = BROWSERS.flatMap((name) => missingFor[name]());
if (packages.length && has('apt-get')) {
  console.log(`The tests need a browser that is not here. Installing with apt: ${packages.join(', ')}.`);
  installWithApt(...packages);
} else if (`${packages}` === 'chromium') {
  console.log('No Chrome or Chromium is here. Downloading Chrome for Testing into node_modules/.cache.');
  await downloadChrome();
} else if (packages.length) {
  console.error(`There is no apt here. Install the equivalents of: ${packages.join(', ')}.`);
  process.exitCode = 1;
}
