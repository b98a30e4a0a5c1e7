// Slow by design: the server builds the whole site three times.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { appendFileSync, cpSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { test } from 'node:test';

test(
  "the demo's server serves on loopback, and rebuilds on a change",
  { timeout: 180_000 },
  async (context) => {
    const copy = mkdtempSync(join(tmpdir(), 'music-grid-'));
    for (const path of ['src', 'demo', 'LICENSE', 'package.json', 'tsconfig.json', 'rollup.config.mjs']) {
      cpSync(path, join(copy, path), { recursive: true });
    }
    symlinkSync(resolve('node_modules'), join(copy, 'node_modules'));
    const server = spawn(process.execPath, ['demo/serve.mjs'], {
      cwd: copy,
      env: { ...process.env, PORT: '0' },
    });
    context.after(async () => {
      server.kill();
      await once(server, 'exit');
      rmSync(copy, { recursive: true });
    });
    const lines = on(createInterface(server.stdout), 'line');
    const [address] = `${(await lines.next()).value}`.match(/http:\/\/127\.0\.0\.1:\d+\//);
    const served = async (path) => (await fetch(address + path)).text();
    assert.match(await served(''), /<music-grid/);

    appendFileSync(join(copy, 'src/register.ts'), "console.log('a new line');");
    await lines.next();
    assert.match(await served('build/music-grid.js'), /a new line/);

    appendFileSync(join(copy, 'demo/pages/shared/masthead.html'), '<p>A new masthead</p>');
    await lines.next();
    assert.match(await served('make.html'), /A new masthead/);
  },
);
