import { range } from '../bits.js';
import { EMPTY, type Board } from '../board/board.js';
import type { Random } from '../random.js';
import type { Task, Work } from '../work.js';

const MAX_CHANGES = 20_000;

/**
 * Tabu search: fills the empty cells at random, then keeps making the change that removes most clashes,
 * barring each change's reversal for a while. Quick on a nearly empty board with a spare symbol, where
 * backtracking gets lost. It proves nothing: after MAX_CHANGES it gives undefined.
 */
export function* fillByRepair(
  { size, symbols, cells: givens, layout: { peers } }: Board,
  random: Random,
  work: Work,
): Task<number[] | undefined> {
  const count = symbols.length;
  const free = range(size * size).filter((cell) => givens[cell] === EMPTY);
  const cells = givens.map((symbol) => (symbol === EMPTY ? random(count) : symbol));
  // Both are indexed by cell * count + symbol.
  const clashes = new Int32Array(cells.length * count);
  const barredUntil = new Int32Array(clashes.length);
  const tally = (cell: number, change: number): void => {
    for (const peer of peers[cell]) clashes[peer * count + cells[cell]] += change;
  };
  cells.forEach((_, cell) => tally(cell, 1));

  for (let turn = 0; turn < MAX_CHANGES; turn++) {
    if (work.spend()) yield;
    let clashing = 0;
    let best = 0;
    let bestGain = -size * 4;
    let ties = 0;
    for (const cell of free) {
      const now = clashes[cell * count + cells[cell]];
      if (!now) continue;
      clashing++;
      for (let symbol = 0; symbol < count; symbol++) {
        const change = cell * count + symbol;
        const gain = now - clashes[change];
        if (gain < bestGain || symbol === cells[cell] || barredUntil[change] > turn) continue;
        ties = gain > bestGain ? 1 : ties + 1;
        bestGain = gain;
        if (!random(ties)) best = change;
      }
    }
    if (!clashing) return cells;
    if (!ties) continue;
    const cell = Math.floor(best / count);
    barredUntil[cell * count + cells[cell]] = turn + random(10) + (clashing >> 1) + 2;
    tally(cell, -1);
    cells[cell] = best % count;
    tally(cell, 1);
  }
  return undefined;
}
