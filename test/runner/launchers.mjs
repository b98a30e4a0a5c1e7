import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { chromeLauncher } from '@web/test-runner-chrome';
import { webdriverLauncher } from '@web/test-runner-webdriver';
import { LAUNCH_OPTIONS, withFonts } from '../support/site.js';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export const launchers = {
  chromium() {
    const launchOptions = LAUNCH_OPTIONS.chromium();
    // The pages of earlier test files would stay alive for Back, and slow the later ones.
    launchOptions.args.push('--disable-back-forward-cache');
    return chromeLauncher({ launchOptions });
  },

  firefox() {
    const launcher = chromeLauncher({ launchOptions: LAUNCH_OPTIONS.firefox() });
    return Object.assign(launcher, { name: 'Firefox' });
  },

  /** WebKitGTK has no headless mode: without a display, run under `xvfb-run`. */
  async webkit() {
    const port = await freePort();
    const driver = spawn('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], {
      stdio: 'ignore',
      env: withFonts(),
    });
    await once(driver, 'spawn');
    driver.unref();
    process.on('exit', () => driver.kill());
    return webdriverLauncher({
      hostname: '127.0.0.1',
      port,
      capabilities: { browserName: 'MiniBrowser', 'wdio:enforceWebDriverClassic': true },
    });
  },
};
