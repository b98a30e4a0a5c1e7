import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import globals from 'globals';
import typescript from 'typescript-eslint';

const DOM_GLOBALS = ['window', 'document', 'navigator', 'localStorage', 'customElements', 'HTMLElement'];

/**
 * What each folder of src may import besides itself: a package, a folder, or one file.
 * Imports run one way: daily -> element -> session -> formats -> game -> engine <- render, explore.
 */
const LAYERS = {
  engine: [],
  game: ['engine'],
  formats: ['game', 'engine', 'daily', 'session/store.js'],
  session: ['formats', 'game', 'engine'],
  render: ['engine'],
  explore: ['engine'],
  cli: ['node:util', 'node:fs', 'node:process', 'node:stream', 'version.js', 'render', 'engine'],
  i18n: ['lit', 'engine/errors.js'],
  element: ['lit', 'version.js', 'formats', 'i18n', 'session', 'game', 'engine'],
  daily: [
    'lit',
    'version.js',
    'i18n',
    'element',
    'session',
    'formats',
    'game',
    'engine',
    'index.js',
    'register.js',
  ],
};
const SRC = fileURLToPath(new URL('src', import.meta.url));

/** Holds `LAYERS`. It resolves each import to its file, so that folders may nest to any depth. */
const layers = {
  create(context) {
    const fromSrc = (path) => relative(SRC, path).replaceAll(sep, '/');
    const [layer] = fromSrc(context.filename).split('/');
    const check = ({ source, importKind }) => {
      if (!source || (layer === 'i18n' && importKind === 'type')) return;
      const name = String(source.value);
      const target = name.startsWith('.') ? fromSrc(resolve(dirname(context.filename), name)) : name;
      if ([layer, ...(LAYERS[layer] ?? [])].some((open) => `${target}/`.startsWith(`${open}/`))) return;
      context.report({
        node: source,
        message: `src/${layer} may not depend on this: see docs/architecture.md.`,
      });
    };
    return { 'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration': check };
  },
};

/** The files of this project that `file` loads. An import of types alone loads nothing. */
function filesImportedBy(file, code = readFileSync(file, 'utf8')) {
  const imports = code.matchAll(/^(?:import|export) (?!type )(?:[^;']* from )?'(\.[^']*)\.js';/gm);
  return Array.from(imports, ([, path]) => resolve(dirname(file), `${path}.ts`)).filter(existsSync);
}

const noImportCircle = {
  create: (context) => ({
    Program(node) {
      // A set's loop also visits what is added during it.
      const reached = new Set(filesImportedBy(context.filename, context.sourceCode.text));
      for (const file of reached) {
        const imported = filesImportedBy(file);
        if (imported.includes(context.filename)) {
          context.report({
            node,
            message: `Imports lead to ${relative('.', file)}, and from there back here.`,
          });
        }
        for (const next of imported) reached.add(next);
      }
    },
  }),
};

const ASSIGNMENT_INSIDE_EXPRESSION = {
  selector: ':not(ExpressionStatement, ForStatement) > AssignmentExpression',
  message: 'Make the assignment a statement of its own.',
};
const noDom = { 'no-restricted-globals': ['error', ...DOM_GLOBALS] };

export default [
  { ignores: ['dist', 'demo/build'] },
  js.configs.recommended,
  ...typescript.configs.strict,
  lit.configs['flat/recommended'],
  { plugins: { project: { rules: { layers, 'no-import-circle': noImportCircle } } } },
  { rules: { eqeqeq: ['error', 'smart'] } },
  {
    files: ['src/**', 'demo/src/**', 'demo/offline/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'project/no-import-circle': 'error',
      'no-restricted-syntax': ['error', ASSIGNMENT_INSIDE_EXPRESSION],
    },
  },
  { files: ['src/*/**'], rules: { 'project/layers': 'error' } },
  { files: ['src/{engine,game,formats,session,render,explore}/**'], rules: noDom },
  {
    files: ['test/**', '**/*.mjs', 'demo/*.js'],
    languageOptions: { globals: { ...globals.browser, ...globals.node, ...globals.mocha } },
  },
];
