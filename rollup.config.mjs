import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import esbuild from 'rollup-plugin-esbuild';
import license from 'rollup-plugin-license';
import { pages } from './demo/pages.mjs';

const LICENSES = 'THIRD-PARTY-LICENSES.txt';
const OWN_NOTICE = '/*! music-grid: MIT licence. */';
const NOTICE_WITH_LIT = `/*! music-grid: MIT licence.
 * Lit: Copyright (c) 2017 Google LLC. All rights reserved. SPDX-License-Identifier: BSD-3-Clause
 * The licences of bundled libraries are in ${LICENSES}, in the package and on the site. */`;

const FORMAT = {
  // A page that declares no charset reads scripts as Latin-1.
  ascii_only: true,
  // Without its brackets, the function around the bundle is parsed twice.
  wrap_iife: true,
  comments: false,
};

const namesIn = (folder) =>
  (existsSync(folder) ? readdirSync(folder) : []).flatMap((file) => file.match(/^(.+)\.ts$/)?.[1] ?? []);

/** A second copy must not run at all: under Trusted Types, Lit throws as it loads. */
const unlessDefined = (tag) => `if (globalThis.customElements && !customElements.get('${tag}'))`;

/** The files that a script tag loads. */
export function classicScripts() {
  const elements = [
    ['src/register.ts', 'music-grid'],
    ['src/daily/register.ts', 'music-grid-daily'],
  ].map(([input, tag]) => ({ input, file: `${tag}.js`, notice: NOTICE_WITH_LIT, guard: unlessDefined(tag) }));
  const locales = namesIn('src/locales').map((name) => ({
    input: `src/locales/${name}.ts`,
    file: `locales/${name}.js`,
    notice: OWN_NOTICE,
    guard: '',
  }));
  return [...elements, ...locales].filter(({ input }) => existsSync(input));
}

/** The demo uses the package by its public names, and gets its source. */
const packageSource = {
  name: 'package-source',
  resolveId(id) {
    if (!/^music-grid($|\/)/.test(id)) return null;
    const path = id.replace('music-grid', 'src');
    return resolve(existsSync(`${path}.ts`) ? `${path}.ts` : `${path}/index.ts`);
  },
};

/** Plugins that keep one file in `folder` with the licence of every library in the bundles that use them. */
function licenseFile(folder) {
  const texts = new Map([['music-grid', readFileSync('LICENSE', 'utf8')]]);
  const output = (libraries) => {
    for (const { name, licenseText } of libraries) {
      if (!licenseText) throw new Error(`${name} is bundled, and has no licence file to pass on.`);
      texts.set(name, licenseText);
    }
  };
  const writeBundle = () => {
    const sections = [...texts].map(([name, text]) => `== ${name} ==\n\n${text.trim()}\n`);
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${folder}/${LICENSES}`, sections.join('\n'));
  };
  return () => [license({ thirdParty: { output } }), { name: 'license-file', writeBundle }];
}

/** A second output would be minified a second time. */
const copyTo = (path) => ({
  name: 'copy-to',
  writeBundle({ file }) {
    cpSync(file, path);
    cpSync(`${file}.map`, `${path}.map`);
  },
});

/** The classic scripts go to each of `folders`, and the pages' scripts to demo/build. */
export function builds({ minify, folders }) {
  const licenses = Object.fromEntries(folders.map((folder) => [folder, licenseFile(folder)]));
  const plugins = (notice) => [
    packageSource,
    esbuild({ target: 'es2022' }),
    nodeResolve({ browser: true }),
    minify && minifyTemplates(),
    minify && terser({ ecma: 2022, format: { ...FORMAT, preamble: notice } }),
  ];
  const scripts = classicScripts().map(({ input, file, notice, guard }) => ({
    input,
    output: { file: `${folders[0]}/${file}`, format: 'iife', banner: `${notice}\n${guard}`, sourcemap: true },
    plugins: [
      plugins(notice),
      folders.map((folder) => licenses[folder]()),
      folders.slice(1).map((folder) => copyTo(`${folder}/${file}`)),
    ],
  }));
  // Each file directly in demo/src is the script of a page or a worker.
  const demo = {
    input: namesIn('demo/src').map((name) => `demo/src/${name}.ts`),
    output: {
      dir: 'demo/build',
      chunkFileNames: 'shared-[name].js',
      banner: NOTICE_WITH_LIT,
      sourcemap: true,
    },
    plugins: [plugins(NOTICE_WITH_LIT), licenses['demo/build'](), pages],
  };
  const frame = {
    input: 'demo/src/embed/main.ts',
    output: { file: 'demo/build/embed.js', format: 'iife', banner: NOTICE_WITH_LIT, sourcemap: true },
    plugins: plugins(NOTICE_WITH_LIT),
  };
  return [...scripts, frame, demo];
}

export default ({ configQuick }) => builds({ minify: !configQuick, folders: ['dist', 'demo/build'] });
