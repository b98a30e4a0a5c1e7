// Gives each size a bounded effort: node test/bench/explore-push.js [--millions 30] [--seed text] [size ...]
import { parseArgs } from 'node:util';
import { fillBoard } from 'music-grid/explore';
import { assertQueens } from '../explore/rule.js';

const { values, positionals } = parseArgs({
  options: { millions: { type: 'string', default: '30' }, seed: { type: 'string' } },
  allowPositionals: true,
});
const sizes = positionals.length ? positionals.map(Number) : [18, 21, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40];

console.log('| size | answer | seconds | million nodes | most symbols placed |\n|--:|---|--:|--:|--:|');
for (const size of sizes) {
  let progress = { nodes: 0, placed: 0 };
  const start = performance.now();
  const { status, grid } = await fillBoard(size, {
    workLimit: values.millions * 1e6,
    seed: values.seed,
    onProgress: (latest) => (progress = latest),
  });
  const seconds = (performance.now() - start) / 1000;
  if (grid) assertQueens(grid, size, size);
  console.log(
    `| ${size} | ${status} | ${seconds.toFixed(1)} | ${(progress.nodes / 1e6).toFixed(1)} | ${progress.placed} |`,
  );
}
