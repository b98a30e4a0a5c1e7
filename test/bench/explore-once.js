// One search in a process of its own, so that its time includes warming up and its memory is its alone.
import * as explore from 'music-grid/explore';
import { assertQueens } from '../explore/rule.js';

const { name, size, abortAfter, ...options } = JSON.parse(process.argv[2]);
// Node loads its message channel on first use, which is no part of a search.
await explore.fillBoard(1);
const signal = abortAfter ? AbortSignal.timeout(abortAfter) : undefined;
const start = performance.now();
let lastTurn = start;
let longestTurn = 0;
const onProgress = () => {
  longestTurn = Math.max(longestTurn, performance.now() - lastTurn);
  lastTurn = performance.now();
};
const { grid, ...result } = await explore[name](size, { ...options, signal, onProgress }).catch((error) => {
  if (error !== signal?.reason) throw error;
  return { status: 'aborted' };
});
const ms = performance.now() - start;
const megabytes = process.resourceUsage().maxRSS / 1024;
if (grid) assertQueens(grid, size, result.count ?? size);
console.log(JSON.stringify({ ...result, ms, longestTurn, megabytes }));
