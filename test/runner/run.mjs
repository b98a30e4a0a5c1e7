// Hands each test file to its runner: `node --test` if it imports `node:test`, and else Web Test Runner.
//
//   run.mjs            the whole suite          run.mjs PATH...   those files or folders
//   run.mjs --logic    the pure logic           Any other flag goes to the runner.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { text } from 'node:stream/consumers';
import { BROWSERS } from '../support/browsers.js';

/** Firefox and WebKit run only what can differ between engines: input, layout, forms, storage and seeds. */
const IN_EVERY_ENGINE = /keyboard|pointer|input|drawing|layout|host-|form|persist|keeping-work|storage|seeds/;

const commandLine = process.argv.slice(2);
const paths = commandLine.filter((argument) => !argument.startsWith('-'));
const flags = commandLine.filter((argument) => argument.startsWith('-') && argument !== '--logic');

const runsInNode = (file) => readFileSync(file, 'utf8').includes("from 'node:test'");
const filesAt = (path) =>
  path.endsWith('.js')
    ? [path]
    : readdirSync(path, { recursive: true })
        .filter((file) => file.endsWith('.test.js'))
        .map((file) => `${path}/${file}`.replaceAll('\\', '/'));

const suite = filesAt('test').filter((file) => !/^test\/(long|package)\//.test(file));
const logic = suite.filter((file) => runsInNode(file) && !/^test\/(pages|release)\//.test(file));
const files = commandLine.includes('--logic') ? logic : paths.length ? paths.flatMap(filesAt) : suite;
const nodeFiles = files.filter(runsInNode);
const browserFiles = files.filter((file) => !runsInNode(file));

const failedReports = [];

/** The suite's runners work side by side, so their reports are held back. Named files report as they run. */
async function run(name, args, env) {
  const stdio = ['inherit', paths.length ? 'inherit' : 'pipe', 'inherit'];
  const child = spawn(process.execPath, args, { env: { ...process.env, ...env }, stdio });
  const [report, [status]] = await Promise.all([child.stdout && text(child.stdout), once(child, 'close')]);
  console.log(`${name}: ${status === 0 ? 'passed' : 'FAILED'} after ${process.uptime().toFixed(0)} s`);
  if (status !== 0) failedReports.push(report);
}

async function runInNode() {
  if (!nodeFiles.length) return;
  const reporter = `--test-reporter=${paths.length ? 'spec' : './test/runner/failures.mjs'}`;
  const options = ['--import=tsx', '--test', `--test-concurrency=${availableParallelism()}`, reporter];
  await run('Node', [...options, ...flags, ...nodeFiles], { TSX_TSCONFIG_PATH: 'test/tsconfig.json' });
}

async function runInBrowsers() {
  const runner = ['node_modules/@web/test-runner/dist/bin.js', '--config', 'test/runner/browser.mjs'];
  const SCRIPTS = files.some((file) => file.includes('test/built')) ? 'built' : 'source';
  for (const name of BROWSERS) {
    const own = browserFiles.filter(
      (file) => paths.length || name === 'chromium' || IN_EVERY_ENGINE.test(file),
    );
    if (own.length) await run(name, [...runner, ...flags, ...own], { BROWSERS: name, SCRIPTS });
  }
}

if (!files.length) throw new Error(`There is no test in ${paths.join(', ')}.`);
console.log(`Running ${nodeFiles.length} files in Node, and ${browserFiles.length} in a browser.`);
await Promise.all([runInNode(), runInBrowsers()]);
for (const report of failedReports) if (report) console.log(report);
process.exitCode = failedReports.length ? 1 : 0;
