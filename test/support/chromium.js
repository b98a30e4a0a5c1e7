import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { Cache, detectBrowserPlatform, install, resolveBuildId } from '@puppeteer/browsers';
import { Launcher } from 'chrome-launcher';

const isRoot = process.getuid?.() === 0;

export const chromiumArgs = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  // Each new window would load its address bar's menus as web pages, which takes longer than most tests do.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup',
  // Chromium refuses to start as root with its sandbox on.
  ...(isRoot ? ['--no-sandbox'] : []),
];

const cacheDir = fileURLToPath(new URL('../../node_modules/.cache/chrome', import.meta.url));

function installedChromium() {
  try {
    return Launcher.getFirstInstallation();
  } catch (error) {
    if (error.code === 'ERR_LAUNCHER_PATH_NOT_SET') return undefined;
    throw error;
  }
}

/** The one that CHROME_PATH names, else the machine's Chrome or Chromium, else one downloaded before. */
export function findChromium() {
  return installedChromium() ?? new Cache(cacheDir).getInstalledBrowsers()[0]?.executablePath;
}

export async function downloadChrome() {
  const buildId = await resolveBuildId('chrome', detectBrowserPlatform(), 'stable');
  await install({ browser: 'chrome', buildId, cacheDir });
}

export function installWithApt(...packages) {
  const aptGet = (...args) => {
    const command = [
      ...(isRoot ? [] : ['sudo']),
      'env',
      'DEBIAN_FRONTEND=noninteractive',
      'apt-get',
      ...args,
    ];
    execFileSync(command[0], command.slice(1), { stdio: 'inherit' });
  };
  aptGet('update');
  aptGet('install', '--yes', ...packages);
}
