// The solver beside dancing-links, the generator's times, and its memory beside an idle process.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { countSolutions, generate, parsePuzzle } from 'music-grid/engine';
import { countByDancingLinks } from '../support/exact-cover.js';
import { gradesOf, WORDS } from '../support/puzzles.js';
import { median, printTable } from './measure.js';

const ROUNDS = 7;
const ROUND_MS = 80;
const SEEDS = 20;

function microsecondsEach(puzzles, count) {
  const start = performance.now();
  let runs = 0;
  for (; performance.now() - start < ROUND_MS; runs += puzzles.length)
    for (const puzzle of puzzles) count(puzzle);
  return ((performance.now() - start) * 1000) / runs;
}

function benchSolver() {
  const boards = {};
  for (const { symbols, givens } of JSON.parse(
    readFileSync(new URL('../fixtures/cases.json', import.meta.url)),
  )) {
    const puzzle = parsePuzzle(givens, { symbols });
    (boards[`${puzzle.size}×${puzzle.size}, ${symbols.length}`] ??= []).push(puzzle);
  }
  const solvers = [
    (puzzle) => countSolutions(puzzle, { limit: 2 }),
    (puzzle) => countByDancingLinks(puzzle, 2),
  ];
  const results = Object.entries(boards).map(([board, puzzles]) => {
    if (puzzles.some((puzzle) => solvers[0](puzzle) !== solvers[1](puzzle)))
      throw new Error(`The solvers disagree on ${board}.`);
    // They take turns, so that a busy moment costs both alike.
    const rounds = Array.from({ length: ROUNDS }, () =>
      solvers.map((count) => microsecondsEach(puzzles, count)),
    );
    const [ours, theirs] = [0, 1].map((solver) => median(rounds.map((round) => round[solver])));
    return { board, ours, theirs, ratio: theirs / ours };
  });
  const ratios = results.map(({ ratio }) => ratio);
  const mean = ratios.reduce((product, ratio) => product * ratio) ** (1 / ratios.length);
  printTable(
    `countSolutions with limit 2: geometric mean ${mean.toFixed(1)} times as fast, worst ${Math.min(...ratios).toFixed(1)}`,
    ['board, symbols', 'ours, µs', 'dancing-links, µs', 'times as fast'],
    results.map(({ board, ours, theirs, ratio }) => [
      board,
      ours.toFixed(1),
      theirs.toFixed(0),
      ratio.toFixed(1),
    ]),
  );
}

function benchGenerator() {
  const timesOf = (symbols, difficulty) => {
    const times = Array.from({ length: SEEDS }, (_, seed) => {
      const start = performance.now();
      generate({ symbols, difficulty, seed });
      return performance.now() - start;
    });
    return `${median(times).toFixed(1)} / ${Math.max(...times).toFixed(1)}`;
  };
  const rows = WORDS.map((word) => [
    word.length,
    ...[...gradesOf(word).map((grade) => timesOf(word, grade)), 'none'].slice(0, 4),
  ]);
  printTable(`generate: median / worst of ${SEEDS} seeds, ms`, ['symbols', ...gradesOf('CHORDS')], rows);
}

function benchMemory() {
  const peak = (code) => {
    const script = `${code}; console.log(process.resourceUsage().maxRSS)`;
    return Number(execFileSync(process.execPath, ['--input-type=module', '--eval', script])) / 1024;
  };
  const generating = (seeds) => `const { generate } = await import('music-grid/engine');
    for (let seed = 0; seed < ${seeds}; seed++) generate({ symbols: 'UNPROBLEMATIC', difficulty: 'expert', seed })`;
  const peaks = ['', generating(1), generating(SEEDS)].map((code) => peak(code).toFixed(0));
  printTable('Peak memory, MB', ['idle', 'one expert 13×13', `${SEEDS} in a row`], [peaks]);
}

// First, because a child process starts with its parent's peak.
benchMemory();
benchSolver();
benchGenerator();
