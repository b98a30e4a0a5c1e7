// Three small sites, each built from the installed package as the manual says.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { buildSync } from 'esbuild';
import { appears, solveBySteps } from '../support/puzzle-page.js';
import { PHONE, ROOT } from '../support/site.js';

const HEAD = '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">';

/** Opens a page without its script, sees that a board is drawn, and that nothing moves when the script comes. */
async function openWithLateScript(site, path, script) {
  const page = await site.open(path, { viewport: PHONE });
  const places = () =>
    page.$$eval('music-grid, footer', (nodes) => nodes.map((node) => node.getBoundingClientRect().toJSON()));
  const picture = 'music-grid :is(svg, img)';
  assert.ok(await (await page.$(picture)).isVisible());
  const before = await places();
  await page.addScriptTag({ url: script });
  await appears(page, '>>> [part~=given]');
  assert.deepEqual([await places(), await (await page.$(picture)).isVisible()], [before, false]);
  return page;
}

export async function staticPage({ folder, write, run, site }) {
  const options = ['--level', '2', '--seed', '2027', '--clue', 'Four <strings>', '--format', 'html'];
  const tag = run('npx', '--no-install', 'music-grid', 'make', 'Violin', ...options);
  assert.doesNotMatch(tag, /violin/i);
  write('static.html', `${HEAD}${tag}<footer>More tomorrow.</footer>`);
  copyFileSync(join(folder, 'node_modules/music-grid/dist/music-grid.js'), join(folder, 'music-grid.js'));

  const page = await openWithLateScript(site, 'static.html', 'music-grid.js');
  assert.equal(await page.$eval('>>> [part~=clue]', (clue) => clue.textContent.trim()), 'Four <strings>');
  await page.$eval('music-grid', (grid) =>
    grid.addEventListener('solved', ({ detail }) => (document.title = detail.word)),
  );
  await solveBySteps(page);
  assert.deepEqual([await page.title(), page.errors], ['VIOLIN', []]);
}

export async function reactPage({ folder, write, run, site }) {
  write(
    'puzzle.jsx',
    `import 'music-grid';
    import { useEffect, useRef, useState } from 'react';
    export function Puzzle({ html }) {
      const holder = useRef(null);
      const [word, setWord] = useState();
      useEffect(() => {
        const listening = new AbortController();
        holder.current.addEventListener('solved', ({ detail }) => setWord(detail.word), listening);
        document.title = 'hydrated';
        return () => listening.abort();
      }, []);
      return <><div ref={holder} dangerouslySetInnerHTML={{ __html: html }} /><footer>{word ?? 'Good luck'}</footer></>;
    }`,
  );
  write(
    'server.jsx',
    `import { generate } from 'music-grid/engine';
    import { renderHtml } from 'music-grid/render';
    import { renderToString } from 'react-dom/server';
    import { Puzzle } from './puzzle.jsx';
    const html = renderHtml(generate({ word: 'Encore', level: 2, seed: '1' }), { clue: 'Once more' });
    console.log(renderToString(<div id="app" data-html={html}><Puzzle html={html} /></div>));`,
  );
  write(
    'client.jsx',
    `import { hydrateRoot } from 'react-dom/client';
    import { Puzzle } from './puzzle.jsx';
    const app = document.querySelector('#app');
    // React's development build reports any difference from the server's markup here.
    console.error = (...message) => reportError(new Error(message.join(' ')));
    hydrateRoot(app, <Puzzle html={app.dataset.html} />);`,
  );
  const bundle = { absWorkingDir: folder, bundle: true, jsx: 'automatic', outdir: '.' };
  buildSync({ ...bundle, entryPoints: ['server.jsx'], format: 'esm', packages: 'external' });
  buildSync({ ...bundle, entryPoints: ['client.jsx'] });
  write('react.html', HEAD + run(process.execPath, 'server.js'));

  const page = await openWithLateScript(site, 'react.html', 'client.js');
  await page.waitForFunction(() => document.title === 'hydrated');
  await solveBySteps(page);
  await page.waitForFunction(() => document.querySelector('footer').textContent === 'ENCORE');
  assert.deepEqual(page.errors, []);
}

export async function checkedForm({ folder, write, site }, context) {
  const examples = readFileSync(`${ROOT}docs/embedding.md`, 'utf8').matchAll(/^```js\n([^]*?)^```/gm);
  write('form.js', [...examples].find(([, code]) => code.includes('createServer('))[1]);
  const server = spawn(process.execPath, ['form.js'], {
    cwd: folder,
    env: { ...process.env, PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  context.after(() => server.kill());
  const [address] = await Promise.race([once(createInterface(server.stdout), 'line'), once(server, 'exit')]);

  const page = await site.open(address);
  await appears(page, '>>> [part~=given]');
  const unsolved = await page.$eval('music-grid', (grid) => grid.value);
  assert.equal(await page.$eval('form', (form) => form.checkValidity()), false);
  await solveBySteps(page);
  await Promise.all([page.waitForNavigation(), page.click('form > button')]);
  assert.deepEqual(
    [await page.evaluate(() => document.body.textContent), page.errors],
    ['That is right.', []],
  );

  for (const fields of [{ answer: unsolved }, { answer: 'VIOLIN' }, {}]) {
    const response = await fetch(address, { method: 'POST', body: new URLSearchParams(fields) });
    assert.match(await response.text(), /That is not the solution/);
  }
}
