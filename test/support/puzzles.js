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

export const WALL = -2;

/** Whether two cells share a row, a column or a diagonal with no wall between them. */
export function sees({ size, cells }, first, second) {
  const down = Math.floor(second / size) - Math.floor(first / size);
  const across = (second % size) - (first % size);
  if (first === second || (down && across && Math.abs(down) !== Math.abs(across))) return false;
  const step = Math.sign(down) * size + Math.sign(across);
  for (let cell = first; cell !== second; cell += step) if (cells[cell] === WALL) return false;
  return cells[second] !== WALL;
}

/** Every run of two open cells or more, from wall or edge to wall or edge. */
export function runsOf({ size, cells }) {
  const isOpen = (row, column) =>
    Math.min(row, column) >= 0 && Math.max(row, column) < size && cells[row * size + column] !== WALL;
  const directions = [
    { down: 0, across: 1 },
    { down: 1, across: 0 },
    { down: 1, across: 1 },
    { down: 1, across: -1 },
  ];
  return directions.flatMap(({ down, across }) =>
    cells.flatMap((_, start) => {
      let [row, column] = [Math.floor(start / size), start % size];
      if (isOpen(row - down, column - across)) return [];
      const run = [];
      for (; isOpen(row, column); row += down, column += across) run.push(row * size + column);
      return run.length > 1 ? [run] : [];
    }),
  );
}

export function fits(board, cell, symbol) {
  return board.cells.every((held, other) => held !== symbol || !sees(board, cell, other));
}

export function isSolutionOf(givens, board) {
  return board.cells.every((symbol, cell) =>
    givens.cells[cell] === WALL
      ? symbol === WALL
      : symbol >= 0 && fits(board, cell, symbol) && [-1, symbol].includes(givens.cells[cell]),
  );
}

export function withPlaced(puzzle, { row, column, symbol }) {
  return { ...puzzle, cells: puzzle.cells.with(row * puzzle.size + column, puzzle.symbols.indexOf(symbol)) };
}

/** Boards that keep the rule, with or without a solution. */
export function boards(size, word, { min = 0, max = size * size, walls = 0 } = {}) {
  const symbols = Array.from(new Intl.Segmenter().segment(word), ({ segment }) => segment);
  const tries = fc.array(fc.tuple(fc.nat(size * size - 1), fc.nat(symbols.length - 1)), {
    minLength: min,
    maxLength: max,
    size: 'max',
  });
  const walled = walls
    ? fc.uniqueArray(fc.nat(size * size - 1), { minLength: walls, maxLength: walls })
    : fc.constant([]);
  return fc.tuple(tries, walled).map(([moves, black]) => {
    const board = { size, symbols, cells: Array(size * size).fill(-1) };
    for (const cell of black) board.cells[cell] = WALL;
    for (const [cell, symbol] of moves) {
      if (!black.includes(cell) && fits(board, cell, symbol)) board.cells[cell] = symbol;
    }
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
