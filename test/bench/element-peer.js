// Script, tag and layout of an 8×8 on a fresh page, and of ten more, beside the chess board gchessboard.
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { buildSync } from 'esbuild';
import { formatPuzzle, generate } from 'music-grid/engine';
import { ROOT, startSite } from '../support/site.js';
import { median, printTable } from './measure.js';

const PAGES = 11;
const SETTLE_MS = 700;
const symbols = 'HARMONICS';
const ours = readFileSync(`${ROOT}dist/music-grid.js`, 'utf8');
const gridTag = (attributes) =>
  `<music-grid symbols="${symbols}" givens="${formatPuzzle(generate({ symbols }))}" ${attributes}></music-grid>`;
const [theirs] = buildSync({
  stdin: { resolveDir: ROOT, contents: "import 'gchessboard'" },
  bundle: true,
  minify: true,
  write: false,
}).outputFiles;

const CONTENDERS = [
  {
    name: 'gchessboard',
    script: theirs.text,
    tag: '<g-chess-board fen="start" interactive></g-chess-board>',
  },
  { name: 'music-grid', script: ours, tag: gridTag('') },
  { name: 'music-grid, with counts', script: ours, tag: gridTag('hint-level="count"') },
  { name: 'music-grid, board alone', script: ours, tag: gridTag('controls="none"') },
];

/** Runs in the page. */
async function timeFirstAndTen(script, tag) {
  const time = async (html, before) => {
    await new Promise((resolve) => requestAnimationFrame(() => window.setTimeout(resolve, 200)));
    const start = performance.now();
    before?.();
    document.body.insertAdjacentHTML('beforeend', html);
    await Promise.all([...document.body.children].map((element) => element.updateComplete));
    document.body.getBoundingClientRect();
    return performance.now() - start;
  };
  const load = () => document.head.append(Object.assign(document.createElement('script'), { text: script }));
  return [await time(tag, load), await time(tag.repeat(10))];
}

const site = await startSite();
const times = CONTENDERS.map(() => []);
// They take turns, so that a busy moment costs all alike.
for (let round = 0; round < PAGES; round++) {
  for (const [index, { script, tag }] of CONTENDERS.entries()) {
    const page = await site.open(
      'data:text/html,<!doctype html><style>body>*{width:432px}</style><p>A page.',
    );
    await setTimeout(SETTLE_MS);
    times[index].push(await page.evaluate(timeFirstAndTen, script, tag));
    await page.browserContext().close();
  }
}
await site.close();

const medians = times.map((runs) => [0, 1].map((part) => median(runs.map((run) => run[part]))));
printTable(
  `An 8×8, median of ${PAGES} fresh pages, ms (and times the peer's)`,
  ['element', 'script, tag and layout', 'ten more'],
  CONTENDERS.map(({ name }, index) => [
    name,
    ...medians[index].map((ms, part) => `${ms.toFixed(0)} (${(ms / medians[0][part]).toFixed(2)})`),
  ]),
);
