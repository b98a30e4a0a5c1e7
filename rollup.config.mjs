import { readdirSync } from 'node:fs';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { minify } from '@swc/core';
import { transform } from 'esbuild';

// Properties that only the bundle's own code reads, so their names can be shortened. None may be public,
// saved, a message's key or placeholder, or also a property of the platform or of Lit that the code uses.
const INTERNAL_NAMES =
  `action anchor board busy cancel candidates cell cellOf cells chain character clock commit cursor
  deal everySymbol feedback fit focused follow fullLines game hover input job kind level lines locked marks
  mask masks nodes notesMode onDoubleClick onGame onKey onPadKey onPadMouseDown onPick onPointerLeave
  onPointerMove onProblem origin padStop peers play position problem refresh running say select
  selected spend supposed sync tabStop tallied targets technique tell tellForm text tone underMouse wanted
  write`.split(/\s+/);

/** ASCII only, because a page that declares no charset reads scripts as Latin-1. */
function shrink({ module = false, preamble = '' } = {}) {
  const compress = {
    ecma: 2022,
    passes: 3,
    const_to_let: true,
    pure_getters: true,
    unsafe_methods: true,
    unsafe_arrows: true,
  };
  const format = { asciiOnly: true, comments: false, preamble };
  return { name: 'shrink', renderChunk: (code) => minify(code, { module, ecma: 2022, compress, format }) };
}

const shortenInternalNames = {
  name: 'shorten-internal-names',
  renderChunk: async (code) =>
    (await transform(code, { mangleProps: new RegExp(`^(${INTERNAL_NAMES.join('|')})$`) })).code,
};

// The element's properties are views of its attributes, so Lit's reactive properties go unused. Rollup cannot
// shake methods off a class, so these are emptied here. Some names are minified, and hold for this version only.
const REACTIVE_ELEMENT_VERSION = '2.1.2';
const UNCALLED_METHODS = `addInitializer attributeChangedCallback createProperty getPropertyDescriptor
  getPropertyOptions removeController C _$AK _$E_ _$ET _$Eu`.split(/\s+/);

const dropUncalledLitMethods = {
  name: 'drop-uncalled-lit-methods',
  transform(code, id) {
    if (!/reactive-element\.js$/.test(id)) return null;
    if (!code.includes(`"${REACTIVE_ELEMENT_VERSION}"`))
      this.error('Lit has changed: check UNCALLED_METHODS.');
    const methods = this.parse(code).body.find(({ type }) => type === 'ClassDeclaration').body.body;
    return methods
      .filter(({ key }) => UNCALLED_METHODS.includes(key.name))
      .reduceRight((kept, { value }) => `${kept.slice(0, value.start)}(){}${kept.slice(value.end)}`, code);
  },
};

const element = {
  input: 'dist/lib/register.js',
  output: ['dist', 'demo/build'].map((folder) => ({
    file: `${folder}/music-grid.js`,
    format: 'iife',
    // A second copy must not run at all: under Trusted Types, Lit throws as it loads.
    banner: "if (globalThis.customElements && !customElements.get('music-grid'))",
  })),
  plugins: [
    nodeResolve(),
    minifyTemplates(),
    dropUncalledLitMethods,
    shortenInternalNames,
    shrink({ preamble: '/*! music-grid: MIT. Lit: Google LLC, BSD-3-Clause. */' }),
  ],
};

// Each file directly in demo/src is the script of a page or a worker.
const demo = {
  input: readdirSync('demo/src')
    .filter((file) => file.endsWith('.ts'))
    .map((file) => `dist/demo/${file.replace(/ts$/, 'js')}`),
  output: { dir: 'demo/build', chunkFileNames: 'shared-[name].js' },
  plugins: [nodeResolve(), shrink({ module: true })],
};

export default [element, demo];
