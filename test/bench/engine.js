// The solver beside dancing-links, the generators' times, and their memory beside an idle process.
// Name parts to run only those, as in `node test/bench/engine.js solver levels`.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { countSolutions, generate, parsePuzzle, recipeOf } from 'music-grid/engine';
import { commonWords } from '../support/common-words.js';
import { matrixOf } from '../support/exact-cover.js';
import { gradesOf, WORDS } from '../support/puzzles.js';
import { median, printTable } from './measure.js';

const ROUNDS = 7;
const ROUND_MS = 80;
const SEEDS = 20;
const WORD_GRADES = ['starter', 'easy', 'medium', 'hard', 'expert'];
/** One for each number of different letters, from 3 to 13. */
const SAMPLE_WORDS = ['CAT', 'SNOW', ...WORDS];

/** Processor time in ms, which a busy machine disturbs less than it does the clock. */
function now() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function timeToGenerate(options) {
  const start = now();
  generate(options);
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

function benchCommonWords() {
  const words = commonWords(1100)
    .filter((word) => new Set(word).size >= 3)
    .slice(0, 1000);
  const times = words.map((word, seed) => timeToGenerate({ word, seed, difficulty: WORD_GRADES[seed % 5] }));
  const figures = [median(times), Math.max(...times)].map((time) => time.toFixed(1));
  printTable(
    'generate({ word }): 1,000 common words, the grades in turn, ms',
    ['median', 'worst'],
    [figures],
  );
}

function benchLevels() {
  const words = commonWords(5000)
    .filter((word) => new Set(word).size >= 4 && new Set(word).size <= 10)
    .filter((_, index) => index % 20 === 0);
  const rows = [1, 2, 3, 4, 5, 6, 7].map((level) => {
    const times = words
      .map((word, seed) => timeToGenerate({ word, level, seed }))
      .sort((first, second) => first - second);
    const { difficulty } = recipeOf({ word: 'Violin', level });
    const byGrade = words.map((word, seed) => timeToGenerate({ word, difficulty, seed }));
    const figures = [median(times), times[Math.floor(times.length * 0.99)], times.at(-1), median(byGrade)];
    return [level, ...figures.map((time) => time.toFixed(1))];
  });
  printTable(
    `generate({ word, level }): ${words.length} common words of 4 to 10 different letters, ms`,
    ['level', 'median', '99th percentile', 'worst', 'median of its grade without a level'],
    rows,
  );
}

function benchWords() {
  const rows = SAMPLE_WORDS.map((word) => [
    new Set(word).size,
    recipeOf({ word }).size,
    ...WORD_GRADES.map((difficulty) =>
      recipeOf({ word, difficulty }).difficulty === difficulty ? timesOf({ word, difficulty }) : 'none',
    ),
  ]);
  const title = `generate({ word }): median / worst of ${SEEDS} seeds, ms`;
  printTable(title, ['different letters', 'size', ...WORD_GRADES], rows);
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
  words() {
    benchCommonWords();
    benchWords();
  },
  levels: benchLevels,
};
const wanted = process.argv.slice(2);
for (const name of wanted.length ? wanted : Object.keys(PARTS)) PARTS[name]();
