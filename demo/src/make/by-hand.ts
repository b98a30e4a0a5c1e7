// Judges a board that was set by hand, and adds the givens that it lacks.
import {
  formatPuzzle,
  minimiseAsync,
  parsePuzzle,
  PuzzleError,
  type Difficulty,
  type Puzzle,
} from 'music-grid/engine';
import { countEmpty, countGivens, EMPTY, hasWalls } from 'music-grid/authoring/boards';

import { decide } from './decide.js';
import type { HandBoard } from './draft.js';
import { describeGrade, withStarter, type Finding, type MadePuzzle, type Outcome } from './made.js';

const UNDO_LIMIT = 50;

export function isSolvable(finding?: Finding): boolean {
  return finding === 'one-solution' || finding === 'many-solutions';
}

/** The board after an edit. `finding` is what is known of the board before it. */
export function withEdit(board: HandBoard, cells: readonly number[], finding?: Finding): HandBoard {
  return {
    ...board,
    cells,
    past: [...board.past, board.cells].slice(-UNDO_LIMIT),
    lastSolvable: isSolvable(finding) ? board.cells : board.lastSolvable,
  };
}

export function withUndo(board: HandBoard): HandBoard {
  return { ...board, cells: board.past.at(-1) ?? board.cells, past: board.past.slice(0, -1) };
}

/** The board as a puzzle, or why it is none. */
function toPuzzle({ size, symbols, cells }: HandBoard): Puzzle | string {
  try {
    return parsePuzzle(formatPuzzle({ size, symbols, cells }), { symbols: symbols.join('') });
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    return error.code === 'symbol-count' ? 'So few letters need walls. Place some.' : error.message;
  }
}

/** Empty cells that spell the word, each as far as can be from those before; or why there are none. */
function chooseRings(
  { size, symbols, cells, spelling = [] }: HandBoard,
  solution: Puzzle,
): number[][] | string {
  const taken: number[] = [];
  const distance = (from: number, to: number): number =>
    Math.hypot((from % size) - (to % size), Math.floor(from / size) - Math.floor(to / size));
  const room = (cell: number): number => Math.min(size, ...taken.map((other) => distance(cell, other)));
  for (const symbol of spelling.flat()) {
    const free = [...cells.keys()].filter(
      (cell) => cells[cell] === EMPTY && solution.cells[cell] === symbol && !taken.includes(cell),
    );
    if (free.length === 0) {
      const letter = symbols[symbol];
      return `Too few empty cells come out as ${letter} to ring the word. Erase a given ${letter}, or move a wall.`;
    }
    taken.push(free.reduce((best, cell) => (room(cell) > room(best) ? cell : best)));
  }
  return spelling.map((word) => taken.splice(0, word.length));
}

export async function judge(board: HandBoard, signal?: AbortSignal): Promise<Outcome> {
  const outcome = (finding: Finding, verdict: string, ...puzzles: MadePuzzle[]): Outcome => ({
    puzzles,
    verdict,
    hand: { board, finding },
  });
  const givens = toPuzzle(board);
  if (typeof givens === 'string') return outcome('unusable', givens);
  if (countEmpty(givens) === 0) return outcome('unusable', 'No cell is left to fill. Erase some givens.');

  const decided = await decide(givens, signal);
  if (!('solution' in decided)) {
    if (decided.grade === 'cannot-tell') {
      return outcome('cannot-tell', 'Cannot tell whether this has a solution: the search ran out of work.');
    }
    const advice = countGivens(givens) > 0 ? 'Change or erase a given.' : 'It needs more walls.';
    return outcome('no-solution', `No solution. ${advice}`);
  }
  const { grade, solution } = decided;
  if (grade === 'ambiguous') {
    // With several solutions, no cells could be relied on to spell a word.
    const canShare = !board.spelling && countGivens(givens) > 0;
    const puzzles = canShare ? [{ puzzle: givens, solution, grade }] : [];
    return outcome('many-solutions', describeGrade(grade), ...puzzles);
  }
  const rings = board.spelling && chooseRings(board, solution);
  if (typeof rings === 'string') return outcome('one-solution', rings);
  const puzzle = { ...givens, rings };
  const made = { puzzle, solution, grade: withStarter(grade, puzzle) };
  return outcome('one-solution', describeGrade(made.grade), made);
}

/** Gives back cells of the solution, evenly spread, until half of the open cells are given. */
function withHalfGiven(puzzle: Puzzle, solution: Puzzle, ringed: readonly number[]): Puzzle {
  const cells = [...puzzle.cells];
  const spare = [...cells.keys()].filter((cell) => cells[cell] === EMPTY && !ringed.includes(cell));
  const wanted = Math.min(spare.length, Math.ceil((countEmpty(puzzle) - countGivens(puzzle)) / 2));
  for (let index = 0; index < wanted; index++) {
    const cell = spare[Math.floor((index * spare.length) / wanted)];
    cells[cell] = solution.cells[cell];
  }
  return { ...puzzle, cells };
}

/**
 * The cells of a puzzle no harder than `difficulty` that keeps the author's givens; or why there is none.
 * It starts from a solution, and takes away every cell that reasoning can bring back.
 */
export async function addGivens(
  board: HandBoard,
  difficulty: Difficulty,
  signal?: AbortSignal,
): Promise<readonly number[] | string> {
  const givens = toPuzzle(board);
  if (typeof givens === 'string') return givens;
  const decided = await decide(givens, signal);
  if (!('solution' in decided)) return 'No solution is known to take givens from.';
  const { solution } = decided;
  const rings = chooseRings(board, solution);
  if (typeof rings === 'string') return rings;

  const everyCell = [...board.cells.keys()];
  const options = { difficulty, signal, seed: formatPuzzle(givens), workLimit: Infinity };
  // The cells for the rings go first, while they still can.
  const ringed = rings.flat();
  const withRings = await minimiseAsync(solution, {
    ...options,
    keep: everyCell.filter((cell) => !ringed.includes(cell)),
  });
  const fewest = await minimiseAsync(withRings, {
    ...options,
    keep: everyCell.filter((cell) => board.cells[cell] !== EMPTY),
  });
  const puzzle = difficulty === 'starter' ? withHalfGiven(fewest, solution, ringed) : fewest;

  const openCells = countEmpty(givens) + countGivens(givens);
  const leavesLittle = countEmpty(puzzle) < Math.min(openCells / 4, countEmpty(givens) / 2);
  if (!leavesLittle && typeof chooseRings({ ...board, cells: puzzle.cells }, solution) !== 'string') {
    return puzzle.cells;
  }
  const advice = hasWalls(givens) ? 'Take away walls, or pick a larger size.' : 'Pick a larger size.';
  return `With so many letters for this board, too few cells could be worked out. ${advice}`;
}
