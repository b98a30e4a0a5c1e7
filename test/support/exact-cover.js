// The puzzle as an exact cover problem for dancing-links: an independent solver, and the benchmark's peer.
import { DancingLinks } from 'dancing-links';
import { runsOf, WALL } from './puzzles.js';

/** For each cell, its lines. One that must hold every symbol is primary, which lets the peer see lone places too. */
function layOut(puzzle) {
  const { size, symbols, cells } = puzzle;
  const used = { primary: size * size, secondary: 0 };
  const ofCell = cells.map(() => []);
  for (const run of runsOf(puzzle)) {
    const kind = run.length === symbols.length ? 'primary' : 'secondary';
    for (const cell of run) ofCell[cell].push({ kind, first: used[kind] });
    used[kind] += symbols.length;
  }
  return { ofCell, columns: { primaryColumns: used.primary, secondaryColumns: used.secondary } };
}

/** The puzzle's matrix. Each solver made from it starts from a copy, so a benchmark can build it beforehand. */
export function matrixOf(puzzle) {
  const count = puzzle.symbols.length;
  const { ofCell, columns } = layOut(puzzle);
  const choices = [];
  puzzle.cells.forEach((given, cell) => {
    if (given === WALL) {
      choices.push({ data: cell, columnIndices: { primary: [cell], secondary: [] } });
      return;
    }
    for (let symbol = 0; symbol < count; symbol++) {
      if (given >= 0 && given !== symbol) continue;
      const columnIndices = { primary: [cell], secondary: [] };
      for (const { kind, first } of ofCell[cell]) columnIndices[kind].push(first + symbol);
      choices.push({ data: cell, columnIndices });
    }
  });
  return new DancingLinks().createSolverTemplate(columns).addSparseConstraints(choices);
}

/** Counts solutions up to `limit`. */
export function countByDancingLinks(puzzle, limit) {
  return matrixOf(puzzle).createSolver().find(limit).length;
}
