// A board that is set by hand: its edits, the verdict on it, and the givens that it lacks.
import { formatPuzzle, parsePuzzle, PuzzleError, type Difficulty, type Puzzle } from 'music-grid/engine';
import { addGivens, decide, ringWord } from 'music-grid/engine/by-hand';
import { countEmpty, countGivens, hasWalls } from '../shared/puzzle-facts.js';
import type { HandBoard } from './draft.js';
import { describeGrade, gradeToShow, type BoardStatus, type GradedPuzzle, type Outcome } from './outcome.js';

const UNDO_LIMIT = 50;
const CANNOT_TELL = 'Cannot tell whether this has a solution: the search ran out of work.';

export function isSolvable(status?: BoardStatus): boolean {
  return status === 'one-solution' || status === 'many-solutions';
}

/** The board after an edit. `status` is what is known of the board before it. */
export function withEdit(board: HandBoard, cells: readonly number[], status?: BoardStatus): HandBoard {
  return {
    ...board,
    cells,
    past: [...board.past, board.cells].slice(-UNDO_LIMIT),
    lastSolvable: isSolvable(status) ? board.cells : board.lastSolvable,
  };
}

export function withUndo(board: HandBoard): HandBoard {
  return { ...board, cells: board.past.at(-1) ?? board.cells, past: board.past.slice(0, -1) };
}

/** The board as a puzzle, or a sentence on why it is none. */
function toPuzzle({ size, symbols, cells }: HandBoard): Puzzle | string {
  try {
    return parsePuzzle(formatPuzzle({ size, symbols, cells }), { symbols: symbols.join('') });
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    return error.code === 'symbol-count' ? 'So few letters need walls. Place some.' : error.message;
  }
}

function explainNoSolution(givens: Puzzle): string {
  return `No solution. ${countGivens(givens) > 0 ? 'Change or erase a given.' : 'It needs more walls.'}`;
}

function explainMissingRing(letter: string): string {
  return `Too few empty cells come out as ${letter} to ring the word. Erase a given ${letter}, or move a wall.`;
}

export async function checkHandBoard(board: HandBoard, signal?: AbortSignal): Promise<Outcome> {
  const outcome = (status: BoardStatus, verdict: string, ...puzzles: GradedPuzzle[]): Outcome => ({
    puzzles,
    verdict,
    hand: { board, status },
  });
  const givens = toPuzzle(board);
  if (typeof givens === 'string') return outcome('unusable', givens);
  if (countEmpty(givens) === 0) return outcome('unusable', 'No cell is left to fill. Erase some givens.');

  const grading = await decide(givens, signal);
  if (grading.grade === 'cannot-tell') return outcome('cannot-tell', CANNOT_TELL);
  if (!('solution' in grading)) return outcome('no-solution', explainNoSolution(givens));
  const { grade, solution } = grading;
  if (grade === 'ambiguous') {
    // With several solutions, no cells could be relied on to spell a word.
    const canShare = !board.spelling && countGivens(givens) > 0;
    const puzzles = canShare ? [{ puzzle: givens, solution, grade }] : [];
    return outcome('many-solutions', describeGrade(grade), ...puzzles);
  }
  const ringed = board.spelling && ringWord(givens, solution, board.spelling);
  if (ringed && 'missingSymbol' in ringed) {
    return outcome('one-solution', explainMissingRing(ringed.missingSymbol));
  }
  const puzzle = { ...givens, rings: ringed?.rings };
  const graded = { puzzle, solution, grade: gradeToShow(grade, puzzle) };
  return outcome('one-solution', describeGrade(graded.grade), graded);
}

/** The board's cells with enough givens for one solution, or a sentence on why there are none. */
export async function completeHandBoard(
  board: HandBoard,
  difficulty: Difficulty,
  signal?: AbortSignal,
): Promise<readonly number[] | string> {
  const givens = toPuzzle(board);
  if (typeof givens === 'string') return givens;
  const result = await addGivens(givens, { difficulty, spelling: board.spelling, signal });
  switch (result.outcome) {
    case 'added':
      return result.puzzle.cells;
    case 'no-solution':
      return explainNoSolution(givens);
    case 'cannot-tell':
      return CANNOT_TELL;
    case 'too-few-cells':
      return explainMissingRing(result.symbol);
    case 'none-found': {
      if (result.isRude) return 'Every answer that was found spells a rude word. Change a given or a wall.';
      const advice = hasWalls(givens) ? 'Take away walls, or pick a larger size.' : 'Pick a larger size.';
      return `The search found no puzzle here that leaves enough cells to work out. ${advice}`;
    }
  }
}
