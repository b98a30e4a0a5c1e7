// Runs test files, each by the runner that it needs, as many at a time as the machine has cores.
//
//   run.mjs            the whole suite          run.mjs PATH...   those files or folders
//   run.mjs --logic    the pure logic           Any other flag, such as --watch, goes to the runner.
//
// BROWSERS names the engines to use: any of chromium (the default), firefox and webkit.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { relative } from 'node:path';
import { BROWSERS } from '../support/browsers.js';
import { runsIn, runsInNode, SUITE, testFilesIn, testsLogic, testsTheBuild } from './test-files.mjs';

const WEB_TEST_RUNNER = 'node_modules/@web/test-runner/dist/bin.js';

const commandLine = process.argv.slice(2);
const paths = commandLine.filter((argument) => !argument.startsWith('-'));
const flags = commandLine.filter((argument) => argument.startsWith('-') && argument !== '--logic');

function filesAt(path) {
  if (!existsSync(path)) return [];
  const fromRoot = relative('.', path).replaceAll('\\', '/');
  return statSync(path).isDirectory() ? testFilesIn(fromRoot) : [fromRoot];
}

function chosenFiles() {
  if (commandLine.includes('--logic')) return SUITE.filter(testsLogic);
  const wrong = paths.find((path) => filesAt(path).length === 0);
  if (wrong) {
    console.error(`There is no test at ${wrong}. Name one as in: npm run test:file test/engine`);
    process.exit(1);
  }
  return paths.length ? paths.flatMap(filesAt) : SUITE;
}

function nodeJob(file) {
  return {
    name: file,
    args: ['--import=tsx', '--test-reporter=spec', ...flags, file],
    // The tests' tsconfig leads `music-grid/...` to the source. Without it, the name leads to the build.
    env: { TSX_TSCONFIG_PATH: testsTheBuild(file) ? 'tsconfig.json' : 'test/tsconfig.json' },
  };
}

/** Each job starts a browser of its own, since a browser gives real input to one page at a time. */
function browserJobs(browser, files) {
  // A file that was asked for by name runs in every engine that was asked for.
  const own = files.filter((file) => paths.length || runsIn(browser, file));
  return [
    ['source', own.filter((file) => !testsTheBuild(file))],
    ['built', own.filter(testsTheBuild)],
  ]
    .filter(([, group]) => group.length)
    .map(([version, group]) => ({
      name: `${browser}, on the ${version} files`,
      args: [WEB_TEST_RUNNER, '--config', `test/runner/${version}.mjs`, ...flags, ...group],
      env: { BROWSERS: browser },
    }));
}

/** Unless the job is the only one, its output is held until it ends, so that jobs do not interleave. */
async function run({ name, args, env }, isOnlyJob) {
  const start = performance.now();
  const child = spawn(process.execPath, args, {
    env: { ...process.env, ...env },
    stdio: isOnlyJob ? 'inherit' : ['ignore', 'pipe', 'pipe'],
  });
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (chunk) => output.push(chunk));
  const [exitCode] = await once(child, 'close');
  if (!isOnlyJob) console.log(`\n=== ${name}\n${Buffer.concat(output)}`);
  return { name, passed: exitCode === 0, seconds: (performance.now() - start) / 1000 };
}

const files = chosenFiles();
const nodeFiles = files.filter(runsInNode);
const browserFiles = files.filter((file) => !runsInNode(file));
// The slow jobs go first, so that no core is left alone with one at the end.
const jobs = [
  ...BROWSERS.flatMap((browser) => browserJobs(browser, browserFiles)),
  ...nodeFiles.filter((file) => !testsLogic(file)).map(nodeJob),
  ...nodeFiles.filter(testsLogic).map(nodeJob),
];

const waiting = [...jobs];
const results = [];
async function work() {
  while (waiting.length) results.push(await run(waiting.shift(), jobs.length === 1));
}
await Promise.all(Array.from({ length: availableParallelism() }, work));

// Failures come last, where they are seen.
results.sort((a, b) => b.passed - a.passed || a.seconds - b.seconds);
for (const { name, passed, seconds } of results) {
  console.log(`${passed ? 'passed' : 'FAILED'} ${seconds.toFixed(0).padStart(4)} s  ${name}`);
}
process.exitCode = results.every(({ passed }) => passed) ? 0 : 1;
