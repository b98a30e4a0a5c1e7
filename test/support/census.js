// Every set of up to four givens on the 5×5 MUSIC board, counted by what the engine makes of it.
import { countSolutions, grade } from '../../src/engine/index.js';
import { fits } from './puzzles.js';

/** By exhaustive enumeration, independent of this project. */
export const KNOWN_CENSUS = {
  1: { ambiguous: 125 },
  2: { impossible: 200, ambiguous: 6500 },
  3: { impossible: 48_920, ambiguous: 154_500 },
  4: { impossible: 2_240_840, ambiguous: 1_052_250, easy: 402_960, medium: 171_360, hard: 31_680 },
};

/**
 * With `everyNaming` each set is put to the engine. Without it, only those whose letters first appear
 * in the order M, U, S, I, each counted for all its renamings: one set in about eighty.
 */
export function census(givens, everyNaming) {
  const board = { size: 5, symbols: [...'MUSIC'], cells: Array(25).fill(-1) };
  const counts = {};
  const extend = (from, left, used, weight) => {
    if (!left) {
      const solutions = countSolutions(board, { limit: 2 });
      const verdict = solutions === 1 ? grade(board) : solutions ? 'ambiguous' : 'impossible';
      counts[verdict] = (counts[verdict] ?? 0) + weight;
      return;
    }
    for (let cell = from; cell < 25; cell++) {
      for (let symbol = 0; symbol < (everyNaming ? 5 : used + 1); symbol++) {
        if (!fits(board, cell, symbol)) continue;
        const isNew = !everyNaming && symbol === used;
        board.cells[cell] = symbol;
        extend(cell + 1, left - 1, isNew ? used + 1 : used, isNew ? weight * (5 - used) : weight);
        board.cells[cell] = -1;
      }
    }
  };
  extend(0, givens, 0, 1);
  return counts;
}
