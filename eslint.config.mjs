import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import globals from 'globals';
import typescript from 'typescript-eslint';

const DOM_GLOBALS = ['window', 'document', 'navigator', 'localStorage', 'customElements', 'HTMLElement'];

/** Imports run one way: element -> game -> engine, and explore -> engine. */
function layer(name, mayImport, rules = {}) {
  const allowed = ['\\./', ...mayImport].join('|');
  const message = `src/${name} may not depend on this: see docs/architecture.md.`;
  return {
    files: [`src/${name}/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns: [{ regex: `^(?!${allowed})`, message }] }],
      ...rules,
    },
  };
}
const noDom = { 'no-restricted-globals': ['error', ...DOM_GLOBALS] };

export default [
  { ignores: ['dist', 'demo/build'] },
  js.configs.recommended,
  ...typescript.configs.strict,
  lit.configs['flat/recommended'],
  { rules: { eqeqeq: ['error', 'smart'] } },
  {
    files: ['src/**', 'demo/src/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  layer('engine', [], noDom),
  layer('game', ['\\.\\./engine/'], noDom),
  layer('explore', ['\\.\\./engine/'], noDom),
  layer('element', ['\\.\\./(engine|game)/', 'lit($|/)']),
  {
    files: ['test/**', '**/*.mjs'],
    languageOptions: { globals: { ...globals.browser, ...globals.node, ...globals.mocha } },
  },
];
