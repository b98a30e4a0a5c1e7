// Installs the package outside the checkout, as its users do, and tries it there.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { rollup } from 'rollup';
import { appears } from './puzzle-page.js';
import { ROOT, startSite } from './site.js';

const { devDependencies, version } = JSON.parse(readFileSync(`${ROOT}package.json`));

/** A new project with `source` and React installed. It lasts as long as the test of `context`. */
export async function createProject(context, source) {
  const folder = mkdtempSync(join(tmpdir(), 'music-grid-'));
  const write = (file, text) => writeFileSync(join(folder, file), text);
  const run = (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: 'utf8' });
  const site = await startSite(folder);
  context.after(async () => {
    await site.close();
    rmSync(folder, { recursive: true });
  });
  write('package.json', '{ "type": "module" }');
  write('favicon.ico', '');
  const react = ['react', 'react-dom', '@types/react'].map((name) => `${name}@${devDependencies[name]}`);
  run('npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', source, ...react);
  return { folder, write, run, site };
}

/** The checks are subtests of `context`. */
export async function checkInstall(context, { folder, write, run, site }) {
  await context.test('the command tells its version, and solves the puzzle', () => {
    const command = (...args) => run('npx', '--no-install', 'music-grid', ...args);
    assert.equal(command('--version').trim(), version);
    assert.match(command('solve', '....M/....U/...../...../S.I..').replace(/[ /\n]/g, ''), /IUCSMCSMIUMIUCS/);
  });

  await context.test('it solves the puzzle in Node, where the element is safe to import', () => {
    write(
      'solve.js',
      `import 'music-grid';
        import 'music-grid/daily';
        import 'music-grid/locales/de';
        import { formatPuzzle, parsePuzzle, solve } from 'music-grid/engine';
        console.log(formatPuzzle(solve(parsePuzzle('....M/....U/...../...../S.I..'))));`,
    );
    assert.equal(run(process.execPath, 'solve.js').trim(), 'IUCSM/CSMIU/MIUCS/UCSMI/SMIUC');
  });

  await context.test('the engine and the explorer bring in no Lit', async () => {
    write(
      'plain.js',
      "export * as engine from 'music-grid/engine'; export * as explore from 'music-grid/explore';",
    );
    const { watchFiles } = await rollup({ input: join(folder, 'plain.js'), plugins: [nodeResolve()] });
    assert.ok(watchFiles.some((file) => file.endsWith('solve.js')));
    assert.deepEqual(
      watchFiles.filter((file) => /node_modules.@?lit/.test(file)),
      [],
    );
  });

  await context.test('the one file plays in a page', async () => {
    write(
      'tag.html',
      '<script src="node_modules/music-grid/dist/music-grid.js"></script><music-grid></music-grid>',
    );
    const page = await site.open('tag.html');
    await page.click('>>> [part~=cell]');
    await page.keyboard.type('i');
    assert.deepEqual([await page.$eval('music-grid', (grid) => grid.value[0]), page.errors], ['I', []]);
  });

  await context.test("it carries Lit's licence", () => {
    const read = (path) => readFileSync(join(folder, 'node_modules', path), 'utf8');
    assert.ok(read('music-grid/dist/THIRD-PARTY-LICENSES.txt').includes(read('lit-html/LICENSE').trim()));
  });

  await context.test('the daily speaks German, by script tags and through a bundler', async () => {
    write('daily.js', "import 'music-grid/daily'; import 'music-grid/locales/de';");
    const bundle = await rollup({ input: join(folder, 'daily.js'), plugins: [nodeResolve()] });
    await bundle.write({ file: join(folder, 'bundled.js'), format: 'iife' });
    const dist = 'node_modules/music-grid/dist';
    for (const scripts of [['bundled.js'], [`${dist}/music-grid-daily.js`, `${dist}/locales/de.js`]]) {
      const tags = scripts.map((path) => `<script src="${path}"></script>`).join('');
      write(
        'daily.html',
        `<meta charset="utf-8">${tags}<music-grid-daily lang="de" start="2020-01-06"></music-grid-daily>`,
      );
      const page = await site.open('daily.html');
      await appears(page, '>>> music-grid >>> [part~=given]');
      assert.match(await page.$eval('music-grid-daily', (daily) => daily.shadowRoot.textContent), /Menü/);
      assert.deepEqual(page.errors, []);
    }
  });

  await context.test(
    "a typed application and the manual's TypeScript compile, and the application runs",
    async () => {
      copyFileSync(`${ROOT}test/fixtures/consumer.ts`, join(folder, 'consumer.ts'));
      write('manual.ts', readFileSync(`${ROOT}docs/embedding.md`, 'utf8').match(/^```ts\n([^]*?)^```/m)[1]);
      write(
        'view.tsx',
        `export const grid = <music-grid hintLevel="count" size={7} onsolved={(event) => event.detail.moves} />;
        export const daily = <music-grid-daily time-zone="UTC" onsolved={(event) => event.detail.date} />;
        // @ts-expect-error: there is no such level
        export const wrong = <music-grid hintLevel="all" />;`,
      );
      const options = '--strict --target es2022 --module nodenext --jsx react-jsx'.split(' ');
      run(
        process.execPath,
        `${ROOT}node_modules/typescript/bin/tsc`,
        ...options,
        'consumer.ts',
        'manual.ts',
        'view.tsx',
      );
      const bundle = await rollup({ input: join(folder, 'consumer.js'), plugins: [nodeResolve()] });
      await bundle.write({ file: join(folder, 'app.js') });
      write('app.html', '<body><script type="module" src="app.js"></script>');
      const page = await site.open('app.html');
      await page.waitForSelector('[data-result]');
      assert.deepEqual(
        [await page.evaluate('document.body.dataset.result'), page.errors],
        ['true letters impossible', []],
      );
    },
  );
}
