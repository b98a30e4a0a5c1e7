import { readdirSync } from 'node:fs';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';

// A page that declares no charset reads scripts as Latin-1, so every bundle is ASCII only.
const minify = (options) => terser({ ecma: 2020, format: { ascii_only: true }, ...options });

const element = {
  input: 'dist/lib/register.js',
  output: ['dist', 'demo/build'].map((folder) => ({
    file: `${folder}/music-grid.js`,
    format: 'iife',
    // A second copy must not run at all: under Trusted Types, Lit throws as it loads.
    banner: "if (globalThis.customElements && !customElements.get('music-grid'))",
  })),
  plugins: [nodeResolve(), minifyTemplates(), minify({ compress: { passes: 3 } })],
};

// Each file directly in demo/src is the script of a page or a worker.
const demo = {
  input: readdirSync('demo/src')
    .filter((file) => file.endsWith('.ts'))
    .map((file) => `dist/demo/${file.replace(/ts$/, 'js')}`),
  output: { dir: 'demo/build', chunkFileNames: 'shared-[name].js' },
  plugins: [nodeResolve(), minify({ module: true })],
};

export default [element, demo];
