// Web Test Runner's settings. run.mjs gives it the files.
import { fileURLToPath } from 'node:url';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { defaultReporter } from '@web/test-runner';
import { BROWSERS } from '../support/browsers.js';
import { freePort, launchers } from './launchers.mjs';
import { frameworkApps, hostPages, hostScripts, realInput, typeScriptSources } from './plugins.mjs';

/** Coverage counts only the scripts whose host is `hostname` to the letter. By now the server is listening. */
const lowerCaseHostname = {
  start({ config }) {
    config.hostname = config.hostname.toLowerCase();
  },
};

export default {
  rootDir: fileURLToPath(new URL('../..', import.meta.url)),
  nodeResolve: true,
  // Given "localhost" or "127.0.0.1" to the letter, the runner listens on every interface.
  hostname: 'LOCALHOST',
  port: await freePort(),
  // Real keys and a real pointer go to one page at a time.
  concurrency: 1,
  concurrentBrowsers: 1,
  browsers: await Promise.all(BROWSERS.map((name) => launchers[name]())),
  browserStartTimeout: 120_000,
  testsStartTimeout: 60_000,
  testsFinishTimeout: 300_000,
  testFramework: { config: { timeout: 60_000 } },
  reporters: [defaultReporter({ reportTestProgress: process.stdout.isTTY ?? false }), lowerCaseHostname],
  coverageConfig: { include: ['src/**'], reportDir: 'dist/coverage', reporters: ['html', 'text'] },
  filterBrowserLogs: ({ args }) => !`${args[0]}`.includes('Lit is in dev mode'),
  plugins: [
    typeScriptSources,
    esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' }),
    realInput,
    frameworkApps,
  ],
  middleware: [hostPages, hostScripts],
};
