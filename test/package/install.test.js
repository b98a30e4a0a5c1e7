// Packs the build once, and checks that tarball.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { checkInstall, createProject } from '../support/install.js';
import { ROOT } from '../support/site.js';
import { checkedForm, reactPage, staticPage } from './sites.js';

// Without `--ignore-scripts`, packing would build again.
const PACK = ['pack', '--silent', '--ignore-scripts', '--pack-destination', 'dist'];
const tarball = `${ROOT}dist/${execFileSync('npm', PACK, { encoding: 'utf8' }).trim().split('\n').pop()}`;
const ENTRY_POINTS = ['.', 'element', 'engine', 'render', 'explore', 'daily', 'jsx', 'locales/de'];

for (const [tool, ...options] of [
  ['publint', '--strict'],
  ['attw', '--profile', 'esm-only', '--entrypoints', ...ENTRY_POINTS],
]) {
  test(`${tool} finds no fault in the package`, () => {
    const { status, stdout } = spawnSync(`node_modules/.bin/${tool}`, [tarball, ...options]);
    assert.equal(status, 0, `${stdout}`);
  });
}

test('installed from the tarball', async (context) => {
  const project = await createProject(context, tarball);
  await checkInstall(context, project);
  await context.test('a static page, from the command', () => staticPage(project));
  await context.test('a React page, drawn on a server', () => reactPage(project));
  await context.test("a form, checked by the manual's server", (subtest) => checkedForm(project, subtest));
});
