import js from '@eslint/js';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import importX from 'eslint-plugin-import-x';
import lit from 'eslint-plugin-lit';
import globals from 'globals';
import typescript from 'typescript-eslint';

const DOM_GLOBALS = ['window', 'document', 'navigator', 'localStorage', 'customElements', 'HTMLElement'];

/** What each folder of src may import from the others. */
const LAYERS = {
  engine: [],
  game: ['engine'],
  formats: ['game', 'engine'],
  session: ['formats', 'game', 'engine'],
  element: ['i18n', 'session', 'formats', 'game', 'engine'],
  daily: ['element', 'i18n', 'session', 'formats', 'game', 'engine', 'index.ts', 'register.ts'],
  render: ['engine'],
  explore: ['engine'],
  cli: ['render', 'engine'],
  // A language's file takes the types of its messages from the elements.
  i18n: ['engine/errors.ts', 'element/wording', 'daily'],
};

const zones = Object.entries(LAYERS).map(([layer, below]) => ({
  target: `src/${layer}`,
  from: 'src',
  except: [layer, 'version.ts', ...below],
  message: 'Imports run one way: see docs/architecture.md.',
}));

const ASSIGNMENT_INSIDE_EXPRESSION = {
  selector: ':not(ExpressionStatement, ForStatement) > AssignmentExpression',
  message: 'Make the assignment a statement of its own.',
};
const noDom = {
  'no-restricted-globals': ['error', ...DOM_GLOBALS],
  'no-restricted-imports': ['error', { patterns: ['lit'] }],
};

export default [
  { ignores: ['dist', 'demo/build'] },
  js.configs.recommended,
  ...typescript.configs.strict,
  lit.configs['flat/recommended'],
  { rules: { eqeqeq: ['error', 'smart'] } },
  {
    files: ['src/**', 'demo/src/**', 'demo/offline/**'],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts'],
      'import-x/resolver-next': [createTypeScriptImportResolver({ project: 'demo/tsconfig.json' })],
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-restricted-paths': ['error', { zones: [...zones, { target: 'src', from: 'demo' }] }],
      'no-restricted-syntax': ['error', ASSIGNMENT_INSIDE_EXPRESSION],
    },
  },
  { files: ['src/{engine,game,formats,session,render,explore,cli}/**'], rules: noDom },
  {
    files: ['test/**', '**/*.mjs', 'demo/*.js'],
    languageOptions: { globals: { ...globals.browser, ...globals.node, ...globals.mocha } },
  },
];
