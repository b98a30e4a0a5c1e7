// What a word puzzle promises, checked through the public API and plain restatements of the rules.
import { recipeOf, solve } from '../../src/engine/index.js';
import { countByDancingLinks } from './exact-cover.js';
import { isSolutionOf, thrownBy, WALL } from './puzzles.js';

const WALL_SHARES = { 3: 0.45, 4: 1 / 3, 5: 1 / 4 };

/** Over the fixed steps that join at least size² / 5 pairs of open cells, the largest share that hold one symbol. */
export function patternShare({ size, cells }) {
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

export function spelledBy(puzzle) {
  const { symbols, cells } = solve(puzzle);
  return puzzle.rings.map((word) => word.map((cell) => symbols[cells[cell]]).join('')).join(' ');
}

/** Whether the givens of a row or a column, read without the gaps, hold these symbols in order. */
function givensShow({ size, cells }, letters) {
  const indexes = [...Array(size).keys()];
  const lines = indexes.flatMap((line) => [
    indexes.map((place) => cells[line * size + place]),
    indexes.map((place) => cells[place * size + line]),
  ]);
  return lines.some((line) => `,${line.filter((held) => held >= 0)},`.includes(`,${letters},`));
}

const broken = (promises) => Object.keys(promises).filter((name) => !promises[name]);

/** Of the promises that every word puzzle makes, whatever its level, those that this one breaks. */
export function brokenBoardPromises(puzzle, options) {
  const { size, symbols, cells, rings } = puzzle;
  const letters = recipeOf(options).spelling.flat();
  const solution = solve(puzzle);
  const walls = cells.filter((held) => held === WALL).length;
  const ringed = rings.flat();
  return broken({
    'one solution': countByDancingLinks(puzzle, 2) === 1 && isSolutionOf(puzzle, solution),
    'no pattern to copy': patternShare(solution) <= 2 / 3,
    'fits a phone': size <= (options.size ?? 9),
    'walls in pairs': cells.every((held, cell) => (held === WALL) === (cells.at(-1 - cell) === WALL)),
    'few walls': walls > 0 && walls <= cells.length * (WALL_SHARES[symbols.length] ?? 1 / 6) + 1e-9,
    connected: symbols.length === 3 || isConnected(puzzle),
    'rings on different empty cells':
      new Set(ringed.filter((cell) => cells[cell] === -1)).size === ringed.length,
    'rings that spell the word': letters.every((symbol, index) => solution.cells[ringed[index]] === symbol),
    'rings out of reading order': ringed.some((cell, index) => cell < ringed[index - 1]),
    'givens that do not show the word': !givensShow(puzzle, letters),
  });
}

/** As long as the size allows, up to `length`, with its repeats heaped on as few letters as may be; undefined if none fits. */
export function hardestWord(count, options, length = 24) {
  const letters = 'ABCDEFGHIJKLM'.slice(0, count);
  const fits = (word) => word.length <= length && !thrownBy(() => recipeOf({ ...options, word }));
  let word = letters;
  if (!fits(word)) return undefined;
  for (const letter of letters) while (fits(word + letter)) word += letter;
  return word;
}
