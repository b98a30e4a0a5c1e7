// Web Test Runner. BROWSERS names the engines to use: any of chromium, firefox and webkit.
import { fileURLToPath } from 'node:url';
import { launchers } from './launchers.mjs';
import { frameworkApps, hostPages, realInput } from './plugins.mjs';

export default {
  rootDir: fileURLToPath(new URL('../..', import.meta.url)),
  files: 'test/{engine,game,element}/*.test.js',
  nodeResolve: true,
  // Given "localhost" or "127.0.0.1" to the letter, the runner listens on every interface.
  hostname: 'LOCALHOST',
  // Real keys and a real pointer go to one page at a time.
  concurrency: 1,
  concurrentBrowsers: 1,
  browsers: await Promise.all(
    (process.env.BROWSERS ?? 'chromium').split(',').map((name) => launchers[name]()),
  ),
  browserStartTimeout: 120_000,
  testsStartTimeout: 60_000,
  testsFinishTimeout: 300_000,
  testFramework: { config: { timeout: 60_000 } },
  filterBrowserLogs: ({ args }) => !`${args[0]}`.includes('Lit is in dev mode'),
  plugins: [realInput, frameworkApps],
  middleware: [hostPages],
};
