import { existsSync, readdirSync } from 'node:fs';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import esbuild from 'rollup-plugin-esbuild';

const NOTICE = `/*! music-grid: MIT licence.
 * Includes Lit. Copyright (c) 2017 Google LLC. All rights reserved. SPDX-License-Identifier: BSD-3-Clause
 * The full texts are in THIRD-PARTY-LICENSES.txt, in the package and on the site. */`;

const namesIn = (folder) =>
  (existsSync(folder) ? readdirSync(folder) : []).flatMap((file) => file.match(/^(.+)\.ts$/)?.[1] ?? []);

/** A second copy must not run at all: under Trusted Types, Lit throws as it loads. */
const unlessDefined = (tag) => `if (globalThis.customElements && !customElements.get('${tag}'))`;

/** The files that a script tag loads. */
export function classicScripts() {
  return [
    { input: 'src/register.ts', file: 'music-grid.js', guard: unlessDefined('music-grid') },
    { input: 'src/daily/register.ts', file: 'music-grid-daily.js', guard: unlessDefined('music-grid-daily') },
    ...namesIn('src/locales').map((name) => ({
      input: `src/locales/${name}.ts`,
      file: `locales/${name}.js`,
      guard: '',
    })),
  ].filter(({ input }) => existsSync(input));
}

/** The demo uses the package by its public names, and gets its source. */
const packageSource = {
  name: 'package-source',
  resolveId(id) {
    const entry = id.match(/^music-grid(\/\w+)?$/);
    return entry ? this.resolve(`./src${entry[1] ?? ''}/index.ts`) : null;
  },
};

export default ({ configQuick: quick }) => {
  const plugins = [
    packageSource,
    esbuild({ target: 'es2022' }),
    nodeResolve({ browser: true }),
    !quick && minifyTemplates(),
    !quick && terser({ ecma: 2022, format: { ascii_only: true, comments: false, preamble: NOTICE } }),
  ];
  return [
    ...classicScripts().map(({ input, file, guard }) => ({
      input,
      output: ['dist', 'demo/build'].map((folder) => ({
        file: `${folder}/${file}`,
        format: 'iife',
        banner: guard,
        sourcemap: true,
      })),
      plugins,
    })),
    {
      input: namesIn('demo/src').map((name) => `demo/src/${name}.ts`),
      output: { dir: 'demo/build', chunkFileNames: 'shared-[name].js', sourcemap: true },
      plugins,
    },
  ];
};
