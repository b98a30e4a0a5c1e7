import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import typescript from 'typescript';
import { VERSION } from '../../dist/lib/version.js';
import { classicScripts } from '../../rollup.config.mjs';

const read = (path) => readFileSync(path, 'utf8');
const gzipped = (file) => gzipSync(readFileSync(`dist/${file}`)).length;
const LIT_NOTICE = /^\/\*![^]{0,99}Lit: Copyright \(c\) 2017 Google LLC.*BSD-3-Clause/;
const siteFiles = readdirSync('demo/build');

/** The packages that a built script holds code of, by its source map. */
const librariesIn = (script) =>
  JSON.parse(read(`${script}.map`)).sources.flatMap(
    (source) => source.match(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? [],
  );

// These two guard against growth that nobody noticed. docs/performance.md has the sizes.
test('the one file is at most 64,000 bytes gzipped', () => {
  const size = gzipped('music-grid.js');
  assert.ok(size <= 64_000, `it is ${size}`);
});

test('the daily adds at most 35,000 bytes gzipped', () => {
  const added = gzipped('music-grid-daily.js') - gzipped('music-grid.js');
  assert.ok(added <= 35_000, `it adds ${added}`);
});

for (const { file } of classicScripts()) {
  test(`${file} is ASCII only`, () => {
    assert.equal(
      readFileSync(`dist/${file}`).findIndex((byte) => byte > 127),
      -1,
    );
  });
}

test("the version is package.json's, in the modules and in each script's banner", () => {
  const { version } = JSON.parse(read('package.json'));
  assert.equal(VERSION, version);
  for (const { file } of classicScripts())
    assert.ok(read(`dist/${file}`).startsWith(`/*! music-grid ${version}:`), file);
});

test('a language file holds no library', () => {
  for (const file of readdirSync('dist/locales').filter((name) => name.endsWith('.js'))) {
    assert.deepEqual(librariesIn(`dist/locales/${file}`), [], file);
  }
});

test("the one file's source map leads to the TypeScript", () => {
  const lines = read('dist/music-grid.js').split('\n');
  const definition = /customElements\.define\("music-grid"/;
  const line = lines.findIndex((text) => definition.test(text));
  const map = new SourceMap(JSON.parse(read('dist/music-grid.js.map')));
  const { originalSource, originalLine } = map.findEntry(line, lines[line].search(definition));
  assert.match(read(`dist/${originalSource}`).split('\n')[originalLine], /customElements\.define/);
});

test("the elements' files and the site's scripts open with Lit's notice", () => {
  const scripts = siteFiles.filter((file) => file.endsWith('.js')).map((file) => `demo/build/${file}`);
  for (const script of ['dist/music-grid.js', 'dist/music-grid-daily.js', ...scripts]) {
    assert.match(read(script).slice(0, 400), LIT_NOTICE, script);
  }
});

test('the published modules and their types import no package but Lit, the types for React apart', () => {
  const imported = readdirSync('dist/lib', { recursive: true })
    .filter((file) => /\.[jt]s$/.test(file) && file !== 'jsx.d.ts')
    .flatMap((file) => typescript.preProcessFile(read(`dist/lib/${file}`)).importedFiles)
    .map(({ fileName }) => fileName.split('/')[0])
    .filter((name) => !name.startsWith('node:'));
  assert.deepEqual(new Set(imported), new Set(['.', '..', 'lit']));
});

test("the elements' files hold no library but Lit", () => {
  for (const script of ['dist/music-grid.js', 'dist/music-grid-daily.js']) {
    assert.deepEqual(
      librariesIn(script).filter((name) => !/^@?lit/.test(name)),
      [],
      script,
    );
  }
});

for (const folder of ['dist', 'demo/build']) {
  test(`${folder} credits the list of rude words`, () => {
    assert.match(
      read(`${folder}/THIRD-PARTY-LICENSES.txt`),
      /Shutterstock[^]*creativecommons.org\/licenses\/by\/4.0/,
    );
  });

  test(`${folder} has the whole licence of each library that its scripts hold`, () => {
    const maps = readdirSync(folder).filter((file) => file.endsWith('.js.map'));
    const libraries = new Set(maps.flatMap((file) => librariesIn(`${folder}/${file.slice(0, -4)}`)));
    assert.ok(libraries.has('lit-html'));
    for (const library of libraries) {
      const file = readdirSync(`node_modules/${library}`).find((name) => /^licen[cs]e/i.test(name));
      const text = read(`node_modules/${library}/${file}`).trim();
      assert.ok(read(`${folder}/THIRD-PARTY-LICENSES.txt`).includes(text), library);
    }
  });
}
