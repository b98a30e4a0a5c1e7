// The recorded seeds of each generator, for Node and for browsers. Never regenerate these fixtures: add to them.
import { formatPuzzle, formatRings, generate } from '../../src/engine/index.js';
import { hash } from '../support/hash.js';

/** Each has recipes, with the hashes of their puzzles for the seeds 0, 1, 2 and so on. */
export const SEED_FIXTURES = ['golden-hashes.json', 'golden-words.json', 'golden-levels.json'];

export const SEED_CHANGED =
  'A released seed must keep its puzzle. Undo the change, and see src/engine/fixed/README.md for where it can go';

export function hashOfPuzzle(options) {
  const puzzle = generate(options);
  return hash(puzzle.rings ? `${formatPuzzle(puzzle)} ${formatRings(puzzle)}` : formatPuzzle(puzzle));
}
