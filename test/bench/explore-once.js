// One search in a process of its own, so that its time includes warming up and its memory is its alone.
import * as explore from 'music-grid/explore';
import { assertQueens } from '../explore/rule.js';
import { cpuMs } from './explore-clock.js';

const { name, size, ...options } = JSON.parse(process.argv[2]);
// Node loads its message channel on first use, which is no part of a search.
await explore.fillBoard(1);
const start = cpuMs();
let lastTurn = start;
let longestTurn = 0;
const onProgress = () => {
  const now = cpuMs();
  longestTurn = Math.max(longestTurn, now - lastTurn);
  lastTurn = now;
};
const { grid, ...result } = await explore[name](size, { ...options, onProgress });
const ms = cpuMs() - start;
const megabytes = process.resourceUsage().maxRSS / 1024;
if (grid) assertQueens(grid, size, result.count ?? size);
console.log(JSON.stringify({ ...result, ms, longestTurn, megabytes }));
