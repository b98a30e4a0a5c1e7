// The solver beside dancing-links, the generators' times beside release 1's, and their memory beside an idle process.
// Name parts to run only those, as in `node test/bench/engine.js solver levels`.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { countSolutions, generate, parsePuzzle } from 'music-grid/engine';
import { commonWords } from '../support/common-words.js';
import { matrixOf } from '../support/exact-cover.js';
import { gradesOf, WORDS } from '../support/puzzles.js';
import { median, printTable } from './measure.js';

const ROUNDS = 7;
const ROUND_MS = 80;
const SEEDS = 20;
const RELEASE_1 = '505f08c';
const ROOT = new URL('../..', import.meta.url);

/** Processor time in ms, which a busy machine disturbs less than it does the clock. */
function now() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function timeToGenerate(options, deal = generate) {
  const start = now();
  deal(options);
  return now() - start;
}

function timesOf(options) {
  const times = Array.from({ length: SEEDS }, (_, seed) => timeToGenerate({ ...options, seed }));
  return `${median(times).toFixed(1)} / ${Math.max(...times).toFixed(1)}`;
}

function microsecondsEach(puzzles, count) {
  const start = now();
  let runs = 0;
  // In growing batches, since reading the time costs more than solving a small board.
  for (let batch = 1; now() - start < ROUND_MS; batch *= 2) {
    for (let pass = 0; pass < batch; pass++) for (const puzzle of puzzles) count(puzzle);
    runs += batch * puzzles.length;
  }
  return ((now() - start) * 1000) / runs;
}

function benchSolver(title, fixture) {
  const boards = {};
  for (const { symbols, givens } of JSON.parse(
    readFileSync(new URL(`../fixtures/${fixture}`, import.meta.url)),
  )) {
    const puzzle = parsePuzzle(givens, { symbols });
    const board = `${puzzle.size}×${puzzle.size}, ${symbols.length}`;
    boards[board] ??= [];
    // Neither is timed while it sets up: the engine keeps a puzzle's lines, and the peer gets its matrix ready-made.
    boards[board].push({ puzzle, peer: matrixOf(puzzle).createSolver() });
  }
  const solvers = [({ puzzle }) => countSolutions(puzzle, { limit: 2 }), ({ peer }) => peer.find(2).length];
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
    `countSolutions with limit 2, ${title}: geometric mean ${mean.toFixed(1)} times as fast, worst ${Math.min(...ratios).toFixed(1)}`,
    ['board, symbols', 'ours, µs', 'dancing-links, µs', 'times as fast'],
    results.map(({ board, ours, theirs, ratio }) => [
      board,
      ours.toFixed(1),
      theirs.toFixed(1),
      ratio.toFixed(1),
    ]),
  );
}

function benchSymbols() {
  const rows = WORDS.map((symbols) => [
    symbols.length,
    ...[...gradesOf(symbols).map((difficulty) => timesOf({ symbols, difficulty })), 'none'].slice(0, 4),
  ]);
  const title = `generate({ symbols }): median / worst of ${SEEDS} seeds, ms`;
  printTable(title, ['symbols', ...gradesOf('CHORDS')], rows);
}

/** The engine of release 1, from the repository's history. */
async function importRelease1() {
  const folder = mkdtempSync(join(tmpdir(), 'music-grid-release-1-'));
  try {
    const archive = execFileSync('git', ['archive', RELEASE_1, 'src/engine'], { cwd: ROOT });
    execFileSync('tar', ['-x'], { cwd: folder, input: archive });
    const outfile = join(folder, 'engine.mjs');
    buildSync({ entryPoints: [join(folder, 'src/engine/index.ts')], bundle: true, format: 'esm', outfile });
    return await import(pathToFileURL(outfile).href);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const sum = (times) => times.reduce((total, time) => total + time);

/** The two engines take turns, so that a busy moment costs both alike. */
function compare(release1, requests) {
  const pairs = requests.map((options) => [
    timeToGenerate(options),
    timeToGenerate(options, release1.generate),
  ]);
  const [ours, theirs] = [0, 1].map((engine) => pairs.map((pair) => pair[engine]));
  const figures = [median(ours), Math.max(...ours), median(theirs), Math.max(...theirs)];
  return [...figures, median(theirs) / median(ours), sum(theirs) / sum(ours)].map((figure) =>
    figure.toFixed(1),
  );
}

async function benchLevels() {
  const release1 = await importRelease1();
  const words = commonWords(5000)
    .filter((word) => new Set(word).size >= 4 && new Set(word).size <= 10)
    .filter((_, index) => index % 20 === 0);
  const forEachWord = (options) => words.map((word, seed) => ({ word, seed, ...options }));
  // The first row would otherwise pay for compiling the code that every row uses.
  compare(release1, forEachWord({ level: 2 }));
  const rows = [
    ['starter', forEachWord({ difficulty: 'starter' })],
    ...[1, 2, 3, 4, 5, 6, 7].map((level) => [level, forEachWord({ level })]),
    ['`love`, 7, on 13×13', [0, 1, 2, 3, 4].map((seed) => ({ word: 'love', level: 7, size: 13, seed }))],
  ].map(([name, requests]) => [name, ...compare(release1, requests)]);
  printTable(
    `generate({ word }): ${words.length} common words of 4 to 10 different letters, ms`,
    ['level', 'median', 'worst', 'release 1: median', 'worst', 'times as fast: median', 'in total'],
    rows,
  );
}

function benchMemory() {
  const peak = (code) => {
    const script = `${code}; console.log(process.resourceUsage().maxRSS)`;
    return Number(execFileSync(process.execPath, ['--input-type=module', '--eval', script])) / 1024;
  };
  const generating = (option, seeds) => `const { generate } = await import('music-grid/engine');
    for (let seed = 0; seed < ${seeds}; seed++) generate({ ${option}: 'UNPROBLEMATIC', difficulty: 'expert', seed })`;
  const rows = ['symbols', 'word'].map((option) => [
    option,
    ...['', generating(option, 1), generating(option, SEEDS)].map((code) => peak(code).toFixed(0)),
  ]);
  printTable('Peak memory, MB', ['13 letters as', 'idle', 'one expert puzzle', `${SEEDS} in a row`], rows);
}

const PARTS = {
  // First, because a child process starts with its parent's peak.
  memory: benchMemory,
  solver() {
    benchSolver('no walls', 'cases.json');
    benchSolver('with walls', 'walled-cases.json');
  },
  symbols: benchSymbols,
  levels: benchLevels,
};
const wanted = process.argv.slice(2);
for (const name of wanted.length ? wanted : Object.keys(PARTS)) await PARTS[name]();
