// Times music-grid/explore beside two general solvers, and prints Markdown tables.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { fillBoard } from 'music-grid/explore';
import { byCadical, byDancingLinks } from './explore-peers.js';

const ONCE = fileURLToPath(new URL('explore-once.js', import.meta.url));
const CADICAL_SECONDS = 25;
const SEEDS = [1, 2, 3, 4, 5];

const once = (job) => JSON.parse(execFileSync(process.execPath, [ONCE, JSON.stringify(job)]));
const time = (ms) => (ms < 1000 ? `${ms.toFixed(ms < 10 ? 1 : 0)} ms` : `${(ms / 1000).toFixed(1)} s`);
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);

function table(title, ...headings) {
  console.log(`\n${title}\n`);
  row(...headings);
  row(...headings.map(() => '---'));
}

const fills = new Map();
table(
  `\`fillBoard\`, over ${SEEDS.length} seeds, each in a new process`,
  'size',
  'answer',
  'median',
  'slowest',
);
for (const size of [9, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32]) {
  const runs = SEEDS.map((seed) => once({ name: 'fillBoard', size, seed })).sort((a, b) => a.ms - b.ms);
  const median = runs[runs.length >> 1];
  fills.set(size, median);
  row(size, [...new Set(runs.map(({ status }) => status))].join(', '), time(median.ms), time(runs.at(-1).ms));
}

/** The median once the JavaScript engine has compiled the search. */
async function warmMedian(size) {
  const times = [];
  for (const seed of [...SEEDS, ...SEEDS]) {
    const start = performance.now();
    await fillBoard(size, { seed });
    times.push(performance.now() - start);
  }
  return times.slice(SEEDS.length).sort((a, b) => a - b)[SEEDS.length >> 1];
}

async function compare(size, name, peer) {
  if (!peer) return row(size, name, 'not installed', '', '');
  if (peer.status) assert.equal(fills.get(size).status, peer.status);
  const over = peer.status ? '' : 'over ';
  const against = (ms) => `${time(ms)}, ${over}${Math.floor(peer.ms / ms)}×`;
  row(size, name, over + time(peer.ms), against(fills.get(size).ms), against(await warmMedian(size)));
}

const PEERS = 'Beside general solvers, which get the first row fixed';
table(PEERS, 'size', 'peer', 'its time', '`fillBoard`, first call', 'later calls');
for (const size of [9, 10, 12]) await compare(size, 'CaDiCaL', byCadical(size, CADICAL_SECONDS));
await compare(9, '`dancing-links`', byDancingLinks(9));

table('`disjointQueens`', 'size', 'count', 'proven', 'time', 'peak memory');
for (const size of [8, 9, 10, 54, 256]) {
  const { count, proven, ms, megabytes } = once({ name: 'disjointQueens', size });
  row(size, count, proven ? 'yes' : 'no', time(ms), `${megabytes.toFixed(0)} MB`);
}

table('Aborted after two seconds', 'search', 'stops within', 'longest turn', 'peak memory');
for (const [name, size] of [
  ['fillBoard', 15],
  ['fillBoard', 27],
  ['fillBoard', 46],
  ['disjointQueens', 256],
]) {
  const { status, ms, longestTurn, megabytes } = once({ name, size, abortAfter: 2000 });
  assert.equal(status, 'aborted');
  row(`\`${name}(${size})\``, time(Math.max(0, ms - 2000)), time(longestTurn), `${megabytes.toFixed(0)} MB`);
}
