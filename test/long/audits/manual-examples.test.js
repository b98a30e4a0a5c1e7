// Runs the examples of the README and the manual.
import assert from 'node:assert/strict';
import { execFileSync, execSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { buildSync } from 'esbuild';
import { parsePuzzle } from 'music-grid/engine';
import { elementReference } from '../../../docs/element.mjs';
import { readLink } from '../../../demo/src/formats/link/link.js';
import { readResult } from '../../../dist/lib/formats/daily-result.js';
import { readSave } from '../../../dist/lib/formats/saved-game/saved-game.js';
import { appears } from '../../support/puzzle-page.js';
import { ROOT, startSite } from '../../support/site.js';

const { scripts } = JSON.parse(readFileSync('package.json'));
const site = await startSite();
after(() => site.close());

/** The examples stand in a copy of the site, with the built scripts beside them. */
const FOLDER = 'dist/examples';
cpSync('demo', FOLDER, { recursive: true });
cpSync('demo/build', FOLDER, { recursive: true });

function openExample(html) {
  writeFileSync(
    `${FOLDER}/index.html`,
    `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">${html}`,
  );
  return site.open(`${FOLDER}/index.html`);
}

/** `holder` is the page, or its frame. */
async function expectSolvable(page, holder = page) {
  await appears(holder, '>>> [part~=given]');
  const solved = await holder.$$eval('music-grid, music-grid-daily', (puzzles) =>
    Promise.all(
      puzzles.map(async (puzzle) => {
        // A daily opens with its warm-up, and on some days then offers a lesson.
        for (let panel = 0; panel < 2; panel++, await puzzle.updateComplete) {
          puzzle.shadowRoot.querySelector('[part~=daily-warm-up-skip]')?.click();
        }
        const grid = puzzle.shadowRoot.querySelector('music-grid') ?? puzzle;
        await grid.updateComplete;
        for (let press = 0; press < 3 * 169 && !grid.solved; press++) {
          grid.showStep();
          await grid.updateComplete;
        }
        return grid.solved;
      }),
    ),
  );
  assert.deepEqual([new Set(solved), page.errors], [new Set([true]), []]);
  await page.close();
}

const expectBoard = async (html) => expectSolvable(await openExample(html));

async function expectFrame(html) {
  const page = await openExample(html);
  await expectSolvable(page, await (await page.$('iframe')).contentFrame());
}

function expectHtml(code) {
  if (code.includes('<iframe')) return expectFrame(code);
  const script = code.includes('<music-grid-daily') ? 'music-grid-daily.js' : 'music-grid.js';
  return expectBoard((code.includes(script) ? '' : `<script src="${script}"></script>`) + code);
}

function expectApp(contents) {
  const { outputFiles } = buildSync({
    stdin: { contents, loader: 'jsx', resolveDir: ROOT },
    ...{ bundle: true, write: false, jsx: 'automatic', alias: { vue: 'vue/dist/vue.esm-bundler.js' } },
  });
  writeFileSync(`${FOLDER}/app.js`, outputFiles[0].text);
  return expectBoard('<div id="app"></div><script src="app.js"></script>');
}

const RUNNERS = {
  html: expectHtml,
  jsx: expectApp,
  /** A comment after `console.log(...)` is what it prints. */
  js(code) {
    if (code.includes("import 'music-grid'")) return expectApp(code);
    const printed = execFileSync(process.execPath, ['--input-type=module', '--eval', code], {
      encoding: 'utf8',
    });
    for (const [, promised] of code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)) {
      assert.ok(printed.split('\n').includes(promised), `${promised} is not among:\n${printed}`);
    }
  },
  sh(code) {
    for (const [line] of code.matchAll(/^music-grid .*/gm)) {
      assert.ok(execSync(line.replaceAll('music-grid ', 'node dist/lib/cli/main.js ')).length, line);
    }
    for (const [, name] of code.matchAll(/npm (?:run (?=\S)|(?=start|test))([\w:]+)/g))
      assert.ok(name in scripts, name);
  },
  /** A saved game, or else a day's result. */
  json(code) {
    const { givens } = JSON.parse(code);
    assert.ok(givens ? readSave(code, { kind: 'givens', givens: parsePuzzle(givens) }) : readResult(code));
  },
  url: (code) => assert.equal(typeof readLink(code.trim().split('#')[1]), 'object'),
  grid: (code) => assert.deepEqual(parsePuzzle(code), parsePuzzle('....M/....U/...../...../S.I..')),
};

for (const file of [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
]) {
  const text = readFileSync(file, 'utf8');
  for (const [index, [, language, code]] of [...text.matchAll(/^```(\w+)\n([^]*?)^```/gm)].entries()) {
    // Diagrams are text. test/package type-checks the TypeScript, and runs the servers.
    if (!['text', 'ts'].includes(language) && !code.includes('createServer('))
      test(`${file}: example ${index + 1}, ${language}`, () => RUNNERS[language](code));
  }
}

test('docs/element.md is what `npm run docs` writes', () => {
  assert.equal(readFileSync('docs/element.md', 'utf8'), elementReference());
});
