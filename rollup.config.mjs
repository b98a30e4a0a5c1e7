import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import esbuild, { minify as esbuildMinify } from 'rollup-plugin-esbuild';
import { licensePlugins, LICENSES } from './demo/licenses.mjs';
import { pages } from './demo/pages.mjs';

const { version } = JSON.parse(readFileSync('package.json'));
const OWN_NOTICE = `/*! music-grid ${version}: MIT licence. */`;
const NOTICE_WITH_LIBRARIES = `/*! music-grid ${version}: MIT licence.
 * Lit: Copyright (c) 2017 Google LLC. All rights reserved. SPDX-License-Identifier: BSD-3-Clause
 * Rude-word list: adapted from naughty-words, (c) Shutterstock, Inc., CC BY 4.0.
 * Licences: ${LICENSES} */`;

/** Terser leaves a tagged template as it is written. Lit reads an escape there as the character itself. */
const escapeNonAscii = {
  name: 'escape-non-ascii',
  renderChunk: (code) => ({
    code: code.replace(/[\x80-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
    map: null,
  }),
};

/** The smallest output, for the elements' files, which go into other people's pages. */
const minifyTightly = (notice) => [
  minifyTemplates(),
  escapeNonAscii,
  terser({
    ecma: 2022,
    compress: { passes: 2, inline: 1, keep_fargs: false },
    format: {
      preamble: notice,
      comments: false,
      // A page that declares no charset reads scripts as Latin-1.
      ascii_only: true,
      // Without its brackets, the function around the bundle is parsed twice.
      wrap_iife: true,
    },
  }),
];

/** A little larger, and many times quicker to build: for every other script. */
const minifyQuickly = (notice) => esbuildMinify({ target: 'es2022', banner: notice, legalComments: 'none' });

/** The TypeScript files directly in `folder`, without their extension. */
const namesIn = (folder) => readdirSync(folder).flatMap((file) => file.match(/^(.+)\.ts$/)?.[1] ?? []);

/** The files that a host page loads by a script tag. */
export function classicScripts() {
  const elements = [
    ['src/register.ts', 'music-grid'],
    ['src/daily/register.ts', 'music-grid-daily'],
  ].map(([input, tag]) => ({
    input,
    file: `${tag}.js`,
    notice: NOTICE_WITH_LIBRARIES,
    // A second copy must not run at all: under Trusted Types, Lit throws as it loads.
    guard: `if (globalThis.customElements && !customElements.get('${tag}'))`,
    minifier: minifyTightly,
  }));
  const locales = namesIn('src/i18n/locales').map((name) => ({
    input: `src/i18n/locales/${name}.ts`,
    file: `locales/${name}.js`,
    notice: OWN_NOTICE,
    guard: '',
    minifier: minifyQuickly,
  }));
  return [...elements, ...locales];
}

/** The demo imports `music-grid/...`, and gets the source. */
const packageSource = {
  name: 'package-source',
  resolveId(id) {
    if (!/^music-grid($|\/)/.test(id)) return null;
    const path = id.replace('music-grid', 'src');
    return resolve(existsSync(`${path}.ts`) ? `${path}.ts` : `${path}/index.ts`);
  },
};

/** Copies a bundle, since a second Rollup output would be minified a second time. */
const copyTo = (path) => ({
  name: 'copy-to',
  writeBundle({ file }) {
    cpSync(file, path);
    cpSync(`${file}.map`, `${path}.map`);
  },
});

/** The classic scripts go to each of `folders`, and the pages' scripts to demo/build. */
export function builds({ minify, folders }) {
  const licenses = Object.fromEntries(folders.map((folder) => [folder, licensePlugins(folder)]));
  const plugins = (minifier, notice) => [
    packageSource,
    esbuild({ target: 'es2022' }),
    nodeResolve({ browser: true }),
    minify && minifier(notice),
  ];
  const scripts = classicScripts().map(({ input, file, notice, guard, minifier }) => ({
    input,
    output: { file: `${folders[0]}/${file}`, format: 'iife', banner: `${notice}\n${guard}`, sourcemap: true },
    plugins: [
      plugins(minifier, notice),
      folders.map((folder) => licenses[folder]()),
      folders.slice(1).map((folder) => copyTo(`${folder}/${file}`)),
    ],
  }));
  const siteScript = (input, output, ...more) => ({
    input,
    output: { ...output, banner: NOTICE_WITH_LIBRARIES, sourcemap: true },
    plugins: [plugins(minifyQuickly, NOTICE_WITH_LIBRARIES), licenses['demo/build'](), more],
  });
  return [
    ...scripts,
    siteScript('demo/src/iframe/main.ts', { file: 'demo/build/embed.js', format: 'iife' }),
    // Each file directly in demo/src is the script of a page or a worker.
    siteScript(
      namesIn('demo/src').map((name) => `demo/src/${name}.ts`),
      { dir: 'demo/build', chunkFileNames: 'shared-[name].js' },
      pages,
    ),
  ];
}

export default ({ configQuick }) => builds({ minify: !configQuick, folders: ['dist', 'demo/build'] });
