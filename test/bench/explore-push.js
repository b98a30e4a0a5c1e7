// Gives each size a bounded effort: node test/bench/explore-push.js [--millions 30] [--seed text] [size ...]
// With `--millions Infinity` it runs until it has a board. `--print` shows each board found.
import { parseArgs } from 'node:util';
import { fillBoard } from 'music-grid/explore';
import { assertQueens } from '../explore/rule.js';
import { cpuMs } from './explore-clock.js';

const { values, positionals } = parseArgs({
  options: {
    millions: { type: 'string', default: '30' },
    seed: { type: 'string' },
    print: { type: 'boolean' },
  },
  allowPositionals: true,
});
const sizes = positionals.length ? positionals.map(Number) : [18, 21, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40];

console.log('| size | answer | CPU seconds | million nodes | most symbols placed |\n|--:|---|--:|--:|--:|');
for (const size of sizes) {
  let progress = { nodes: 0, placed: 0 };
  const start = cpuMs();
  const { status, grid } = await fillBoard(size, {
    workLimit: values.millions * 1e6,
    seed: values.seed,
    onProgress: (latest) => (progress = latest),
  });
  const seconds = (cpuMs() - start) / 1000;
  if (grid) assertQueens(grid, size, size);
  console.log(
    `| ${size} | ${status} | ${seconds.toFixed(1)} | ${(progress.nodes / 1e6).toFixed(1)} | ${progress.placed} |`,
  );
  if (grid && values.print) console.log(grid.map((row) => row.join(' ')).join('\n'));
}
