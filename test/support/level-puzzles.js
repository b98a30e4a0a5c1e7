// What a puzzle of a level promises, restated plainly from docs/levels.md. It shares no code with the generator's
// measure. Where neither kind of single is open, it follows the public `nextStep`.
import { createRequire } from 'node:module';
import { grade, nextStep, recipeOf, solve } from '../../src/engine/index.js';
import { runsOf } from './puzzles.js';
import { brokenBoardPromises } from './word-puzzles.js';

export const LEVELS = [1, 2, 3, 4, 5, 6, 7];
const GRADES = ['easy', 'medium', 'hard', 'expert'];
const WEIGHTS = { easy: 1, medium: 3, hard: 6, expert: 10 };
const BANDS = {
  0: ['easy', 0, 34],
  1: ['easy', 35, 50],
  2: ['easy', 55, 75],
  3: ['medium', 85, 115],
  4: ['medium', 125, 165],
  5: ['hard', 185, 245],
  6: ['hard', 275, 365],
  7: ['expert', 420, 600],
};

const published = createRequire(import.meta.url)('naughty-words');
export const PUBLISHED_RUDE_WORDS = ['en', 'de', 'es', 'fr', 'ar']
  .flatMap((language) => published[language].map((word) => word.toUpperCase().normalize()))
  .filter((word) => /^\p{L}{3,9}$/u.test(word) && new Set(word).size === word.length);

/** The published rude words that stand in a row or a column of a full board. */
export function rudeWordsIn({ size, symbols, cells }) {
  const indexes = [...Array(size).keys()];
  const text = (cellAt) =>
    indexes
      .map((line) => indexes.map((place) => symbols[cells[cellAt(line, place)]] ?? '#').join(''))
      .join('/');
  const rows = text((row, column) => row * size + column);
  const columns = text((column, row) => row * size + column);
  const leftwards = /\p{Script=Arabic}/u.test(rows) ? [...rows].reverse().join('') : '';
  return PUBLISHED_RUDE_WORDS.filter((word) => `${rows}/${columns}/${leftwards}`.includes(word));
}

export function withRingsFilled(puzzle) {
  const solution = solve(puzzle);
  const ringed = puzzle.rings.flat();
  return {
    ...puzzle,
    cells: puzzle.cells.map((held, cell) => (ringed.includes(cell) ? solution.cells[cell] : held)),
  };
}

/** The easiest kind of placement that is open, and all the placements of that kind, each as [cell, symbol]. */
function openPlacements(puzzle, runs) {
  const { size, symbols, cells } = puzzle;
  const left = cells.map((held) => new Set(held === -1 ? symbols.keys() : []));
  for (const run of runs) for (const cell of run) for (const other of run) left[cell].delete(cells[other]);
  const lastSymbols = left.flatMap((own, cell) => (own.size === 1 ? [[cell, ...own]] : []));
  if (lastSymbols.length) return { kind: 'easy', open: lastSymbols };

  const fullRuns = runs.filter((run) => run.length === symbols.length);
  const isLastPlace = (cell, symbol) =>
    fullRuns.some(
      (run) => run.includes(cell) && run.every((other) => other === cell || !left[other].has(symbol)),
    );
  const lastPlaces = left.flatMap((own, cell) =>
    [...own].filter((symbol) => isLastPlace(cell, symbol)).map((symbol) => [cell, symbol]),
  );
  if (lastPlaces.length) return { kind: 'medium', open: lastPlaces };

  const { row, column, symbol, technique } = nextStep(puzzle);
  const kind =
    technique === 'what-if' ? 'expert' : technique === 'pair' && !fullRuns.length ? 'medium' : 'hard';
  return { kind, open: [[row * size + column, symbols.indexOf(symbol)]] };
}

/** The effort of playing a board to its end, and the kind of each placement. */
export function play(start) {
  const runs = runsOf(start);
  const kinds = [];
  let effort = 0;
  let puzzle = start;
  for (let empty = start.cells.filter((held) => held === -1).length; empty > 0; empty--) {
    const { kind, open } = openPlacements(puzzle, runs);
    effort += (WEIGHTS[kind] * (empty + 1)) / (open.length + 1);
    kinds.push(kind);
    puzzle = { ...puzzle, cells: puzzle.cells.with(...open[0]) };
  }
  return { effort, kinds };
}

/** The promises that the puzzle dealt for these options breaks. */
export function brokenLevelPromises(puzzle, options) {
  const { level, difficulty, symbols, spelling } = recipeOf(options);
  const [levelGrade, least, most] = BANDS[level];
  const { effort, kinds } = play(withRingsFilled(puzzle));
  const needing = (kind) => kinds.filter((found) => GRADES.indexOf(found) >= GRADES.indexOf(kind)).length;
  const word = spelling
    .flat()
    .map((symbol) => symbols[symbol])
    .join('');
  const promises = {
    'its grade': difficulty === (level ? levelGrade : 'starter') && grade(puzzle) === levelGrade,
    'effort in the band': effort >= least && effort <= most,
    'nothing harder': kinds.every((kind) => GRADES.indexOf(kind) <= GRADES.indexOf(levelGrade)),
    'enough of its grade': {
      easy: true,
      medium: needing('medium') >= 2,
      hard: needing('hard') >= 2,
      expert: needing('expert') >= 1 && needing('hard') >= 3,
    }[levelGrade],
    'few enough empty cells': kinds.length <= (level ? 36 : 8),
    'nothing rude': rudeWordsIn(solve(puzzle)).every((rude) => rude === word),
    'a short word on 8×8 at most':
      Boolean(options.size) || symbols.length > 8 || spelling.flat().length > 10 || puzzle.size <= 8,
  };
  return [
    ...brokenBoardPromises(puzzle, options),
    ...Object.keys(promises).filter((name) => !promises[name]),
  ];
}
