// Runs the test files that are named, each kind by its own runner. Flags such as --watch are passed on.
import { spawnSync } from 'node:child_process';

const RUNNERS = [
  [/test\/built\//, 'wtr --config test/runner/built.mjs'],
  [
    /test\/(daily|explore|long|maker|pages)\//,
    'tsx --tsconfig test/tsconfig.json --test --test-reporter=spec',
  ],
  [/test\/(release|package)\//, 'tsx --test --test-reporter=spec'],
  [/test\//, 'wtr --config test/runner/config.mjs'],
];

const flags = process.argv.slice(2).filter((argument) => argument.startsWith('-'));
const files = process.argv.slice(2).filter((argument) => !argument.startsWith('-'));
const runnerOf = (file) => RUNNERS.find(([pattern]) => pattern.test(file))?.[1];

if (!files.length || !files.every(runnerOf)) {
  console.error('Name a file in test/, as in: npm run test:file test/engine/solve.test.js');
  process.exit(1);
}
for (const runner of new Set(files.map(runnerOf))) {
  const [program, ...options] = runner.split(' ');
  const own = files.filter((file) => runnerOf(file) === runner);
  const { status } = spawnSync(program, [...options, ...flags, ...own], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
