// Times music-grid/explore beside two general solvers, in CPU time, and prints a Markdown table.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { byCadical, byDancingLinks } from './explore-peers.js';
import { median, printTable } from './measure.js';

const ONCE = fileURLToPath(new URL('explore-once.js', import.meta.url));
const CADICAL_SECONDS = 60;
const SEEDS = [1, 2, 3, 4, 5];

const cadical = { name: 'CaDiCaL', run: (size) => byCadical(size, CADICAL_SECONDS) };
const dancingLinks = { name: '`dancing-links`', run: byDancingLinks };
const PEERS = { 9: [cadical, dancingLinks], 10: [cadical], 12: [cadical] };

const once = (job) => JSON.parse(execFileSync(process.execPath, [ONCE, JSON.stringify(job)]));
const time = (ms) => (ms < 1000 ? `${ms.toFixed(0)} ms` : `${(ms / 1000).toFixed(1)} s`);

function answerOf(runs) {
  if (runs[0].status) return [...new Set(runs.map(({ status }) => status))].join(', ');
  const counts = runs.map(({ count }) => count);
  const range = [...new Set([Math.min(...counts), Math.max(...counts)])].join(' to ');
  return `${range}, ${runs.every(({ proven }) => proven) ? 'proven' : 'unproven'}`;
}

function askPeer({ name, run }, size, status) {
  const peer = run(size);
  if (!peer) return `${name} not installed`;
  if (peer.status) assert.equal(peer.status, status);
  return `${name} ${peer.status ? '' : 'over '}${time(peer.ms)}`;
}

function measure(name, size, peers = []) {
  const runs = SEEDS.map((seed) => once({ name, size, seed }));
  const most = (field) => Math.max(...runs.map((run) => run[field]));
  return [
    `\`${name}(${size})\``,
    answerOf(runs),
    time(median(runs.map(({ ms }) => ms))),
    time(most('ms')),
    time(most('longestTurn')),
    `${most('megabytes').toFixed(0)} MB`,
    peers.map((peer) => askPeer(peer, size, runs[0].status)).join(', '),
  ];
}

printTable(
  `The explorer, over ${SEEDS.length} seeds, each in a new process`,
  ['call', 'answer', 'median', 'slowest', 'longest turn', 'memory', 'peers'],
  [
    ...[9, 10, 12, 14, 16, 18, 20, 21, 22, 24, 26, 28, 30, 32].map((size) =>
      measure('fillBoard', size, PEERS[size]),
    ),
    ...[8, 10, 256].map((size) => measure('disjointQueens', size)),
  ],
);
