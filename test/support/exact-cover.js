// The puzzle as an exact cover problem for dancing-links: an independent solver, and the benchmark's peer.
import { DancingLinks } from 'dancing-links';

/** Counts solutions up to `limit`. Rows and columns that must hold every symbol are primary. */
export function countByDancingLinks({ size, symbols, cells }, limit) {
  const count = symbols.length;
  const diagonals = 2 * size - 1;
  const straight = size === count ? 'primary' : 'secondary';
  const base = straight === 'primary' ? size * size : 0;
  const diagonalBase = straight === 'primary' ? 0 : 2 * size * count;
  const solver = new DancingLinks().createSolver({
    primaryColumns: size * size + (straight === 'primary' ? 2 * size * count : 0),
    secondaryColumns: diagonalBase + 2 * diagonals * count,
  });
  const choices = [];
  cells.forEach((given, cell) => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    for (let symbol = 0; symbol < count; symbol++) {
      if (given >= 0 && given !== symbol) continue;
      const columnIndices = {
        primary: [cell],
        secondary: [
          diagonalBase + (row + column) * count + symbol,
          diagonalBase + (diagonals + row - column + size - 1) * count + symbol,
        ],
      };
      columnIndices[straight].push(base + row * count + symbol, base + (size + column) * count + symbol);
      choices.push({ data: cell, columnIndices });
    }
  });
  solver.addSparseConstraints(choices);
  return solver.find(limit).length;
}
