// Filling a board with the first row fixed, put to two general solvers.
import { spawnSync } from 'node:child_process';
import { countByDancingLinks } from '../support/exact-cover.js';
import { cpuMs } from './explore-clock.js';

const range = (length) => [...Array(length).keys()];
const CADICAL_ANSWERS = { 10: 'filled', 20: 'impossible' };

export function byDancingLinks(size) {
  const cells = range(size * size).map((cell) => (cell < size ? cell : -1));
  const start = cpuMs();
  const count = countByDancingLinks({ size, symbols: range(size), cells }, 1);
  return { status: count ? 'filled' : 'impossible', ms: cpuMs() - start };
}

/** One variable for each symbol in each cell. Full lines are also told that they need every symbol. */
function toDimacs(size) {
  const variable = (cell, symbol) => cell * size + symbol + 1;
  const clauses = range(size).map((cell) => [variable(cell, cell)]);
  const constrain = (variables) => {
    if (variables.length === size) clauses.push(variables);
    variables.forEach((first, i) =>
      variables.slice(i + 1).forEach((second) => clauses.push([-first, -second])),
    );
  };
  const lines = new Map();
  for (const cell of range(size * size)) {
    constrain(range(size).map((symbol) => variable(cell, symbol)));
    const [row, column] = [Math.floor(cell / size), cell % size];
    for (const line of [
      `row ${row}`,
      `column ${column}`,
      `rising ${row + column}`,
      `falling ${row - column}`,
    ]) {
      lines.set(line, [...(lines.get(line) ?? []), cell]);
    }
  }
  for (const cells of lines.values()) {
    for (const symbol of range(size)) constrain(cells.map((cell) => variable(cell, symbol)));
  }
  return `p cnf ${size ** 3} ${clauses.length}\n${clauses.map((clause) => `${clause.join(' ')} 0\n`).join('')}`;
}

/** `undefined` where CaDiCaL is not installed. */
export function byCadical(size, seconds) {
  const input = toDimacs(size);
  const { status, error, stdout } = spawnSync('cadical', ['-n', '-t', String(seconds)], {
    input,
    encoding: 'utf8',
  });
  if (error?.code === 'ENOENT' || error?.code === 'EACCES') return undefined;
  if (error || !(status === 0 || status in CADICAL_ANSWERS))
    throw error ?? new Error(`cadical ended with ${status}`);
  const [, cpuSeconds] = stdout.match(/total process time since initialization: +([\d.]+)/);
  return { status: CADICAL_ANSWERS[status], ms: 1000 * cpuSeconds };
}
