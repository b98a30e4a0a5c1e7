import { execFileSync } from 'node:child_process';
import { Launcher } from 'chrome-launcher';

const isRoot = process.getuid?.() === 0;

export const chromiumArgs = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  // Chromium refuses to start as root with its sandbox on.
  ...(isRoot ? ['--no-sandbox'] : []),
];

/** The Chrome or Chromium on this machine, or the one that CHROME_PATH names. */
export function findChromium() {
  try {
    return Launcher.getFirstInstallation();
  } catch (error) {
    if (error.code === 'ERR_LAUNCHER_PATH_NOT_SET') return undefined;
    throw error;
  }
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
