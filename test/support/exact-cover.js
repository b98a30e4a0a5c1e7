// The puzzle as an exact cover problem for dancing-links: an independent solver, and the benchmark's peer.
import { DancingLinks } from 'dancing-links';

const layouts = new Map();

/** For each cell, its lines. One that must hold every symbol is primary, which lets the peer see lone places too. */
function layOut(size, count) {
  const lines = { primary: [], secondary: [] };
  const ofCell = Array.from({ length: size * size }, (_, cell) => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    return [
      [`row ${row}`, size],
      [`column ${column}`, size],
      [`down ${row - column}`, size - Math.abs(row - column)],
      [`up ${row + column}`, size - Math.abs(row + column - size + 1)],
    ].map(([name, length]) => {
      const kind = length === count ? 'primary' : 'secondary';
      if (!lines[kind].includes(name)) lines[kind].push(name);
      return { kind, first: (kind === 'primary' ? size * size : 0) + lines[kind].indexOf(name) * count };
    });
  });
  const columns = {
    primaryColumns: size * size + lines.primary.length * count,
    secondaryColumns: lines.secondary.length * count,
  };
  return { ofCell, columns };
}

/** Counts solutions up to `limit`. */
export function countByDancingLinks({ size, symbols: { length: count }, cells }, limit) {
  const board = size * 100 + count;
  if (!layouts.has(board)) layouts.set(board, layOut(size, count));
  const { ofCell, columns } = layouts.get(board);
  const choices = [];
  cells.forEach((given, cell) => {
    for (let symbol = 0; symbol < count; symbol++) {
      if (given >= 0 && given !== symbol) continue;
      const columnIndices = { primary: [cell], secondary: [] };
      for (const { kind, first } of ofCell[cell]) columnIndices[kind].push(first + symbol);
      choices.push({ data: cell, columnIndices });
    }
  });
  const solver = new DancingLinks().createSolver(columns);
  solver.addSparseConstraints(choices);
  return solver.find(limit).length;
}
