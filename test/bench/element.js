// The built element in Chromium, beside a Lit element that draws nothing.
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { ROOT, startSite } from '../support/site.js';
import { median, printTable } from './measure.js';

const KEYS = 100;
const BETWEEN_KEYS_MS = 50;
const SETTLE_MS = 1500;
const site = await startSite();

const { outputFiles } = await build({
  stdin: {
    resolveDir: ROOT,
    contents: `import { html, LitElement } from 'lit';
      customElements.define('empty-lit', class extends LitElement {
        constructor() { super(); this.addEventListener('keydown', () => this.requestUpdate()); this.tabIndex = 0; }
        render() { return html\`\`; }
      });`,
  },
  bundle: true,
  write: false,
});

/** A fresh page, with time for the browser's own start-up to end. */
async function onFreshPage(measure) {
  const page = await site.open('test/fixtures/blank.html');
  await page.addScriptTag({ content: outputFiles[0].text });
  await setTimeout(SETTLE_MS);
  const result = await measure(page);
  await page.browserContext().close();
  return result;
}

/** From a real key's arrival until the update is done, and until the page is laid out. Means: the clock is coarse. */
async function keyToUpdate(page, markup) {
  const letter = await page.evaluate(async (html) => {
    document.body.innerHTML = html;
    const element = document.body.firstChild;
    await element.updateComplete;
    const cell = element.shadowRoot.querySelector('[part~=empty]');
    (cell ?? element).focus();
    let start;
    window.totals = [0, 0];
    addEventListener('keydown', () => (start = performance.now()), true);
    addEventListener('keydown', async () => {
      await element.updateComplete;
      window.totals[0] += performance.now() - start;
      element.getBoundingClientRect();
      window.totals[1] += performance.now() - start;
    });
    return cell?.textContent[0] ?? 'x';
  }, markup);
  for (let key = 0; key < KEYS; key++) {
    await page.keyboard.press(key % 2 ? 'Delete' : letter);
    await setTimeout(BETWEEN_KEYS_MS);
  }
  return (await page.evaluate('totals')).map((total) => (total / KEYS).toFixed(2));
}

async function timeToDraw(page, markup) {
  const draw = async (html) => {
    document.body.replaceChildren();
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    document.body.innerHTML = html;
    await Promise.all([...document.body.children].map((element) => element.updateComplete));
    document.body.getBoundingClientRect();
    return performance.now() - start;
  };
  const times = [];
  for (let round = 0; round < 9; round++) times.push(await page.evaluate(draw, markup));
  return median(times).toFixed(1);
}

/** The tasks over 50 ms that the browser reports, from the tag's arrival until the board is drawn. */
function longTasks(page, attributes) {
  return page.evaluate(async (html) => {
    const tasks = [];
    new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: 'longtask' });
    const pause = (ms) => new Promise((resolve) => window.setTimeout(resolve, ms));
    await pause(0);
    const start = performance.now();
    document.body.innerHTML = html;
    await document.body.firstChild.updateComplete;
    const total = performance.now() - start;
    await pause(300);
    return { total, tasks: tasks.map(({ duration }) => duration) };
  }, `<music-grid hint-level="letters" ${attributes}></music-grid>`);
}

const keyRows = [];
for (const [name, markup] of [
  ['empty Lit element', '<empty-lit></empty-lit>'],
  ['5×5, candidates shown', '<music-grid hint-level="letters"></music-grid>'],
  ['13×13, candidates shown', '<music-grid hint-level="letters" symbols="UNPROBLEMATIC"></music-grid>'],
]) {
  keyRows.push([name, ...(await onFreshPage((page) => keyToUpdate(page, markup)))]);
}
printTable(`Mean of ${KEYS} keys, ms`, ['element', 'key to update', 'with layout'], keyRows);

const slowKey = await onFreshPage(async (page) => {
  await page.emulateCPUThrottling(6);
  return keyToUpdate(page, '<music-grid hint-level="letters"></music-grid>');
});
printTable('The same with the processor slowed six times, ms', ['key to update', 'with layout'], [slowKey]);

const drawRows = [];
for (const tag of ['empty-lit', 'music-grid']) {
  const timeFor = (count) => onFreshPage((page) => timeToDraw(page, `<${tag}></${tag}>`.repeat(count)));
  drawRows.push([tag, await timeFor(10), await timeFor(100)]);
}
printTable('From markup to layout, median of 9, ms', ['element', '10 on a page', '100 on a page'], drawRows);

const workRows = [];
for (const [name, attributes] of [
  ['generate level 7 of a word', 'word="Clarinet" level="7"'],
  ['generate an expert 13×13', 'symbols="UNPROBLEMATIC" difficulty="expert"'],
  ['generate an expert 12×12', 'symbols="AMBIDEXTROUS" difficulty="expert"'],
  ['check a 13×13 that cannot be decided', `symbols="UNPROBLEMATIC" givens="${'UN'.padEnd(169, '.')}"`],
]) {
  const runs = [];
  while (runs.length < 5) runs.push(await onFreshPage((page) => longTasks(page, attributes)));
  const tasks = runs.flatMap((run) => run.tasks);
  workRows.push([name, median(runs.map(({ total }) => total)).toFixed(0), tasks.join(', ') || 'none']);
}
printTable('Long work on 5 fresh pages, ms', ['work', 'median in all', 'tasks over 50 ms'], workRows);
console.log(
  `\ndist/music-grid.js: ${gzipSync(readFileSync(`${ROOT}dist/music-grid.js`)).length} bytes gzipped`,
);
await site.close();
