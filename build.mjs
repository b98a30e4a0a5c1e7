// Builds the package into dist and the demo into demo/build.
import { exec } from 'node:child_process';
import { rmSync } from 'node:fs';
import { promisify } from 'node:util';

for (const folder of ['dist/lib', 'dist/locales', 'demo/build']) {
  rmSync(folder, { recursive: true, force: true });
}

// None of these reads what another writes, so they run side by side.
const STEPS = ['rollup --config --silent', 'tsc --project tsconfig.package.json', 'cem analyze --quiet'];

for (const { reason: failure } of await Promise.allSettled(STEPS.map((step) => promisify(exec)(step)))) {
  if (!failure) continue;
  console.error(failure.message, failure.stdout);
  process.exitCode = 1;
}
