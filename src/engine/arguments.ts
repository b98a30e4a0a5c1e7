// Checks the arguments of the public functions. TypeScript rules out most bad ones, but callers in JavaScript and
// data from JSON can pass anything.
import { createBoard, WALL, type Board, type Puzzle } from './board/board.js';
import { checkRule } from './board/clashes.js';
import { readSize } from './board/size.js';
import { checkSymbolCount } from './board/symbols.js';
import { badArgument } from './errors.js';
import { readSymbols } from './options.js';
import { canWriteWalls } from './text/grid-text.js';
import { checkMarks, checkRings } from './text/rings.js';

export function checkOptions<Options extends object>(options: Options): Options {
  if (typeof options === 'object' && options !== null && !Array.isArray(options)) return options;
  throw badArgument('an object of options', options);
}

export function readLimit(limit: number): number {
  if (limit === Infinity || (Number.isInteger(limit) && limit > 0)) return limit;
  throw badArgument('a limit that is a whole number above 0', limit);
}

/**
 * Caches the board of each frozen puzzle, so that it is checked only once. The boards themselves stay unfrozen, which
 * makes them quicker to read.
 */
const boards = new WeakMap<Puzzle, Board>();

/** A puzzle may have come by way of JSON, a worker or the caller's own code, so it is checked as grid text is. */
export function toBoard(puzzle: Puzzle): Board {
  const known = boards.get(puzzle);
  if (known) return known;
  const notAPuzzle = (): Error => badArgument('a puzzle from parsePuzzle or generate', puzzle);
  if (!Array.isArray(puzzle?.symbols) || !Array.isArray(puzzle.cells)) throw notAPuzzle();
  if (!puzzle.symbols.every((symbol) => typeof symbol === 'string')) throw notAPuzzle();
  const size = readSize(puzzle.size);
  const symbols = readSymbols(puzzle.symbols.join(''));
  const cells = [...puzzle.cells];
  const hasWalls = cells.includes(WALL);
  checkSymbolCount(symbols, hasWalls);
  const isContent = (content: number): boolean =>
    Number.isInteger(content) && content >= WALL && content < symbols.length;
  if (cells.length !== size * size || !cells.every(isContent)) throw notAPuzzle();
  if (hasWalls && !canWriteWalls(symbols)) throw notAPuzzle();

  const rings = puzzle.rings == null ? undefined : checkRings(puzzle.rings, { size, symbols, cells });
  const board = checkRule(
    createBoard({ size, symbols, cells, rings, marks: checkMarks(puzzle.marks, rings) }),
  );
  if ([puzzle, puzzle.cells, puzzle.symbols].every(Object.isFrozen) && !rings) boards.set(puzzle, board);
  return board;
}

/** A board as programs get it: plain, frozen data, which needs no check when it comes back. */
export function toPuzzle(board: Board): Puzzle {
  const { size, symbols, cells, rings, marks } = board;
  const puzzle = Object.freeze({
    size,
    symbols,
    cells: Object.freeze([...cells]),
    ...(rings && { rings: Object.freeze(rings.map((word) => Object.freeze([...word]))) }),
    ...(marks && { marks: checkMarks(marks, rings) }),
  });
  boards.set(puzzle, board);
  return puzzle;
}
