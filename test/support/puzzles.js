// Plain, slow restatements of the rules for tests to compare against, and makers of random boards.
import fc from 'fast-check';

export const WORDS = [
  'MUSIC',
  'CHORDS',
  'MELODIC',
  'CLARINET',
  'HARMONICS',
  'HARMONIZED',
  'PLAYGROUNDS',
  'AMBIDEXTROUS',
  'UNPROBLEMATIC',
];
export const gradesOf = (word) => ['easy', 'medium', 'hard', 'expert'].slice(0, word.length > 5 ? 4 : 3);

export function check(property, numRuns = 100) {
  fc.assert(property, { seed: 20110501, numRuns });
}

export function sees(size, first, second) {
  const down = Math.abs(Math.floor(first / size) - Math.floor(second / size));
  const across = Math.abs((first % size) - (second % size));
  return first !== second && (!down || !across || down === across);
}

export function fits({ size, cells }, cell, symbol) {
  return cells.every((held, other) => held !== symbol || !sees(size, cell, other));
}

export function isSolutionOf(givens, board) {
  return board.cells.every(
    (symbol, cell) => symbol >= 0 && fits(board, cell, symbol) && [-1, symbol].includes(givens.cells[cell]),
  );
}

export function withPlaced(puzzle, { row, column, symbol }) {
  return { ...puzzle, cells: puzzle.cells.with(row * puzzle.size + column, puzzle.symbols.indexOf(symbol)) };
}

/** Boards that keep the rule, with or without a solution. */
export function boards(size, word, { min = 0, max = size * size } = {}) {
  const symbols = Array.from(new Intl.Segmenter().segment(word), ({ segment }) => segment);
  const tries = fc.array(fc.tuple(fc.nat(size * size - 1), fc.nat(symbols.length - 1)), {
    minLength: min,
    maxLength: max,
    size: 'max',
  });
  return tries.map((moves) => {
    const board = { size, symbols, cells: Array(size * size).fill(-1) };
    for (const [cell, symbol] of moves) if (fits(board, cell, symbol)) board.cells[cell] = symbol;
    return board;
  });
}

/** The error that `act` throws; undefined if it throws none. */
export function thrownBy(act) {
  try {
    act();
  } catch (error) {
    return error;
  }
}
