// The built element in Chromium, beside a Lit element that draws nothing.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { ROOT, startSite } from '../support/site.js';
import { median, printTable } from './measure.js';

const KEYS = 100;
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

async function openPage() {
  const page = await site.open('test/fixtures/blank.html');
  await page.addScriptTag({ content: outputFiles[0].text });
  return page;
}

/** From a real key's arrival until the update is done and the page is laid out again. A mean: the clock is coarse. */
async function keyToUpdate(markup) {
  const page = await openPage();
  const letter = await page.evaluate(async (html) => {
    document.body.innerHTML = html;
    const element = document.body.firstChild;
    await element.updateComplete;
    const cell = element.shadowRoot.querySelector('[part~=empty]');
    (cell ?? element).focus();
    let start;
    window.times = [];
    addEventListener('keydown', () => (start = performance.now()), true);
    addEventListener('keydown', async () => {
      await element.updateComplete;
      element.getBoundingClientRect();
      window.times.push(performance.now() - start);
    });
    return cell?.textContent[0] ?? 'x';
  }, markup);
  for (let key = 0; key < KEYS; key++) await page.keyboard.press(key % 2 ? 'Delete' : letter);
  const times = await page.evaluate('times');
  return [times.reduce((sum, time) => sum + time) / times.length, Math.max(...times)].map((time) =>
    time.toFixed(2),
  );
}

async function timeToDraw(tag, count) {
  const page = await openPage();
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
  for (let round = 0; round < 9; round++)
    times.push(await page.evaluate(draw, `<${tag}></${tag}>`.repeat(count)));
  return median(times).toFixed(1);
}

/** The longest wait of a message that is posted again and again, on a fresh page. */
async function longestTask(attributes) {
  const page = await openPage();
  return page.evaluate(async (html) => {
    const { port1, port2 } = new MessageChannel();
    const start = performance.now();
    let [last, longest] = [start, 0];
    const beat = () => new Promise((resolve) => ((port1.onmessage = resolve), port2.postMessage(0)));
    let done = false;
    document.body.innerHTML = html;
    document.body.firstChild.updateComplete.then(() =>
      requestAnimationFrame(() => setTimeout(() => (done = true))),
    );
    while (!done) {
      await beat();
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
    }
    return [longest.toFixed(0), (last - start).toFixed(0)];
  }, `<music-grid hint-level="letters" ${attributes}></music-grid>`);
}

printTable(
  `Key to update, ${KEYS} keys, ms`,
  ['element', 'mean', 'worst'],
  [
    ['empty Lit element', ...(await keyToUpdate('<empty-lit></empty-lit>'))],
    ['5×5, candidates shown', ...(await keyToUpdate('<music-grid hint-level="letters"></music-grid>'))],
    [
      '13×13, candidates shown',
      ...(await keyToUpdate('<music-grid hint-level="letters" symbols="UNPROBLEMATIC"></music-grid>')),
    ],
  ],
);
const rows = [];
for (const tag of ['empty-lit', 'music-grid'])
  rows.push([tag, await timeToDraw(tag, 10), await timeToDraw(tag, 100)]);
printTable('From markup to layout, median of 9, ms', ['element', '10 on a page', '100 on a page'], rows);
printTable(
  'Long work, ms',
  ['work', 'longest task', 'in all'],
  [
    ['generate an expert 13×13', ...(await longestTask('symbols="UNPROBLEMATIC" difficulty="expert"'))],
    ['generate an expert 12×12', ...(await longestTask('symbols="AMBIDEXTROUS" difficulty="expert"'))],
    [
      'check a 13×13 that cannot be decided',
      ...(await longestTask(`symbols="UNPROBLEMATIC" givens="${'UN'.padEnd(169, '.')}"`)),
    ],
  ],
);
console.log(
  `\ndist/music-grid.js: ${gzipSync(readFileSync(`${ROOT}dist/music-grid.js`)).length} bytes gzipped`,
);
await site.close();
