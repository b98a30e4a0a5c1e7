// Gives each size a bounded effort: node test/bench/explore-push.js [millions of nodes] [size ...]
import { fillBoard } from 'music-grid/explore';
import { assertQueens } from '../explore/rule.js';

const [millions = 30, ...asked] = process.argv.slice(2).map(Number);
const sizes = asked.length ? asked : [15, 18, 21, 22, 24, 26, 27, 28, 30, 32];

console.log('| size | answer | seconds | million nodes | most symbols placed |\n|--:|---|--:|--:|--:|');
for (const size of sizes) {
  let progress = { nodes: 0, placed: 0 };
  const start = performance.now();
  const { status, grid } = await fillBoard(size, {
    workLimit: millions * 1e6,
    onProgress: (latest) => (progress = latest),
  });
  const seconds = (performance.now() - start) / 1000;
  if (grid) assertQueens(grid, size, size);
  console.log(
    `| ${size} | ${status} | ${seconds.toFixed(1)} | ${(progress.nodes / 1e6).toFixed(1)} | ${progress.placed} |`,
  );
}
