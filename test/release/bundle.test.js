import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { ESLint } from 'eslint';

const bundle = readFileSync('dist/music-grid.js');

test('the one file is at most 45,000 bytes gzipped', () => {
  const size = gzipSync(bundle).length;
  assert.ok(size <= 45_000, `it is ${size}`);
});

test('the one file is ASCII only', () => {
  assert.equal(
    bundle.findIndex((byte) => byte > 127),
    -1,
  );
});

test('the linter holds the direction of imports', async () => {
  const linter = new ESLint();
  for (const [layer, target, allowed] of [
    ['engine', '../game/game.js', false],
    ['engine', 'lit', false],
    ['game', '../element/play.js', false],
    ['explore', '../game/game.js', false],
    ['element', '../explore/index.js', false],
    ['game', '../engine/puzzle.js', true],
  ]) {
    const [{ errorCount }] = await linter.lintText(`import '${target}';`, {
      filePath: `src/${layer}/probe.ts`,
    });
    assert.equal(errorCount, allowed ? 0 : 1, `${layer} importing ${target}`);
  }
});
