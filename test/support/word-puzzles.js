// What a word puzzle promises, checked through the public API and plain restatements of the rules.
import { grade, nextStep, recipeOf, solve } from '../../src/engine/index.js';
import { countByDancingLinks } from './exact-cover.js';
import { isSolutionOf, runsOf, WALL, withPlaced } from './puzzles.js';

export const WORD_GRADES = ['starter', 'easy', 'medium', 'hard', 'expert'];
const WALL_SHARES = { 3: 0.45, 4: 1 / 3, 5: 1 / 4 };
const LEVELS = { 'last-symbol': 0, 'last-place': 1, pair: 2, triple: 2, pointing: 2, 'what-if': 3 };

/** Over the fixed steps that join at least size² / 5 pairs of open cells, the largest share that hold one symbol. */
export function echoOf({ size, cells }) {
  const steps = new Map();
  const open = [...cells.keys()].filter((cell) => cells[cell] !== WALL);
  for (const first of open) {
    for (const second of open.filter((cell) => cell > first)) {
      const step =
        (Math.floor(second / size) - Math.floor(first / size)) * 100 + (second % size) - (first % size);
      const { pairs, alike } = steps.get(step) ?? { pairs: 0, alike: 0 };
      steps.set(step, { pairs: pairs + 1, alike: alike + Number(cells[first] === cells[second]) });
    }
  }
  const counted = [...steps.values()].filter(({ pairs }) => pairs >= (size * size) / 5);
  return Math.max(...counted.map(({ pairs, alike }) => alike / pairs));
}

function isConnected({ size, cells }) {
  const reached = new Set([cells.findIndex((held) => held !== WALL)]);
  for (const cell of reached) {
    const beside = [cell - size, cell + size, cell % size ? cell - 1 : -1, (cell + 1) % size ? cell + 1 : -1];
    for (const next of beside) if (cells[next] > WALL) reached.add(next);
  }
  return reached.size === cells.filter((held) => held !== WALL).length;
}

/** The level of each placement, from 0 for easy to 3 for expert, when `nextStep` is followed. */
function levelsOf(start) {
  const pairIsMedium = !runsOf(start).some((run) => run.length === start.symbols.length);
  const levels = [];
  let puzzle = start;
  for (let step = nextStep(puzzle); step; step = nextStep(puzzle)) {
    levels.push(step.technique === 'pair' && pairIsMedium ? 1 : LEVELS[step.technique]);
    puzzle = withPlaced(puzzle, step);
  }
  return levels;
}

export function spelledBy(puzzle) {
  const { symbols, cells } = solve(puzzle);
  return puzzle.rings.map((word) => word.map((cell) => symbols[cells[cell]]).join('')).join(' ');
}

/** The promises that the puzzle dealt for these options breaks. */
export function brokenPromises(puzzle, options) {
  const { size, symbols, cells, rings } = puzzle;
  const { difficulty, spelling } = recipeOf(options);
  const solution = solve(puzzle);
  const count = (content) => cells.filter((held) => held === content).length;
  const levels = levelsOf(puzzle);
  const needing = (least) => levels.filter((level) => level >= least).length;
  const ringed = rings.flat();
  const effort = {
    starter: 2 * count(-1) <= cells.length - count(WALL),
    easy: true,
    medium: needing(1) >= 3,
    hard: needing(2) >= (size < 7 ? 2 : 3),
    expert: needing(3) >= 1 && needing(2) >= 3,
  };
  const promises = {
    'one solution': countByDancingLinks(puzzle, 2) === 1 && isSolutionOf(puzzle, solution),
    'reached by steps': levels.length === count(-1),
    'its grade': grade(puzzle) === (difficulty === 'starter' ? 'easy' : difficulty),
    'nothing harder': !needing(Math.max(1, WORD_GRADES.indexOf(difficulty))),
    'sustained effort': effort[difficulty],
    'no echo': echoOf(solution) <= 2 / 3,
    'fits a phone': size <= (options.size ?? 9),
    'walls in pairs': cells.every((held, cell) => (held === WALL) === (cells.at(-1 - cell) === WALL)),
    'few walls':
      count(WALL) > 0 && count(WALL) <= cells.length * (WALL_SHARES[symbols.length] ?? 1 / 6) + 1e-9,
    connected: symbols.length === 3 || isConnected(puzzle),
    'rings on different empty cells':
      new Set(ringed.filter((cell) => cells[cell] === -1)).size === ringed.length,
    'rings that spell the word': spelling
      .flat()
      .every((symbol, index) => solution.cells[ringed[index]] === symbol),
  };
  return Object.keys(promises).filter((name) => !promises[name]);
}
