// Turns a board that has many solutions into a puzzle. Not every solution can be reached by reasoning and still leave
// cells for the word, so it tries many solutions, and many cells for the rings.
import { toBoard, toPuzzle } from '../arguments.js';
import { listBits, range } from '../bits.js';
import {
  candidates,
  cellsHolding,
  EMPTY,
  isSymbol,
  withCells,
  type Board,
  type Puzzle,
} from '../board/board.js';
import type { Word } from '../board/word.js';
import { logicGradeOf, type Difficulty } from '../generate/difficulty.js';
import { removableCells, removeGivens } from '../generate/remove-givens.js';
import { rudeWordFinder } from '../generate/rude-words.js';
import { countEach } from '../generate/words/assign-letters.js';
import { makeMoreCellsRemovable } from '../generate/words/full-board.js';
import { permutation, seededRandom, shuffled, type Random } from '../random.js';
import { findGrade } from '../reasoning/solve.js';
import { findSolutions } from '../solve/solve.js';
import { catchWorkLimit, runInSlices, Work, type Task } from '../work.js';
import { decideBoard } from './decide.js';
import { ringWord } from './rings.js';

const MAX_TRIES = 1000;
/** A puzzle that is easier than was asked for is kept while this many more tries look for a better one. */
const TRIES_TO_IMPROVE = 40;
/** No new try starts after this much work, which keeps the largest boards to a few seconds. */
const WORK_LIMIT = 2_000_000;
const WORK_FOR_ONE_SOLUTION = 5000;

export interface AddGivensOptions {
  /** The hardest reasoning that the puzzle may need. */
  readonly difficulty: Difficulty;
  /** The word that must be ringed, if there is one. */
  readonly spelling?: Word['spelling'];
  readonly signal?: AbortSignal;
}

/** `no-solution` and `too-few-cells` are proved. `cannot-tell` and `none-found` mean only that the search gave up. */
export type AddedGivens =
  | { readonly outcome: 'added'; readonly puzzle: Puzzle }
  | { readonly outcome: 'too-few-cells'; readonly symbol: string }
  | { readonly outcome: 'no-solution' | 'cannot-tell' }
  /** With `isRude`, every solution that it met spells a rude word. */
  | { readonly outcome: 'none-found'; readonly isRude?: true };

function emptyCells({ cells }: Board): number[] {
  return cellsHolding(cells, EMPTY);
}

function givenCells({ cells }: Board): number[] {
  return range(cells.length).filter((cell) => isSymbol(cells[cell]));
}

/** A solution picked at random; undefined if this try found none. */
function* randomSolution(board: Board, random: Random, work: Work): Task<Board | undefined> {
  // The solver always finds the same solution first. A random symbol in a random cell sends it elsewhere, and so does
  // shuffling the symbols, which it tries in order.
  const [cell] = shuffled(emptyCells(board), random);
  const [symbol] = shuffled(listBits(candidates(board)[cell]), random);
  const names = permutation(board.symbols.length, random);
  const start = board.cells.with(cell, symbol).map((held) => names[held] ?? held);
  const ownWork = new Work(WORK_FOR_ONE_SOLUTION);
  const found = yield* catchWorkLimit(findSolutions(withCells(board, start), 1, ownWork), undefined);
  if (work.spend(ownWork.nodes)) yield;
  if (!found?.first) return undefined;
  const cells = found.first.cells.map((held) => (isSymbol(held) ? names.indexOf(held) : held));
  return withCells(board, makeMoreCellsRemovable(withCells(board, cells), random, givenCells(board)));
}

/** Gives back cells of the solution, evenly spread, until half of the open cells are given. */
function withHalfGiven(puzzle: Board, solution: Board, ringed: readonly number[]): Board {
  const cells = [...puzzle.cells];
  const empty = emptyCells(puzzle);
  const spare = empty.filter((cell) => !ringed.includes(cell));
  const wanted = Math.min(spare.length, Math.ceil((empty.length - givenCells(puzzle).length) / 2));
  for (let index = 0; index < wanted; index++) {
    const cell = spare[Math.floor((index * spare.length) / wanted)];
    cells[cell] = solution.cells[cell];
  }
  return withCells(puzzle, cells);
}

/** A puzzle with this solution and the author's givens; undefined if it has no room for the word, or little to play. */
function* puzzleFrom(
  board: Board,
  solution: Board,
  { difficulty, spelling = [] }: AddGivensOptions,
  random: Random,
  work: Work,
): Task<Board | undefined> {
  const removable = shuffled(removableCells(solution), random).filter((cell) => board.cells[cell] === EMPTY);
  // Cells for the word are tried first, since a given that is tried early is likelier to be removed.
  const forWord = countEach(board.symbols.length, spelling.flat()).flatMap((need, symbol) =>
    removable.filter((cell) => solution.cells[cell] === symbol).slice(0, need),
  );
  const order = [...new Set([...forWord, ...removable])];
  const fewest = yield* removeGivens(solution, order, logicGradeOf(difficulty), work);
  const ringed = ringWord(fewest, solution, spelling);
  if (!('rings' in ringed)) return undefined;
  const puzzle = difficulty === 'starter' ? withHalfGiven(fewest, solution, ringed.rings.flat()) : fewest;

  const emptyBefore = emptyCells(board).length;
  const enoughToPlay = Math.min((emptyBefore + givenCells(board).length) / 4, emptyBefore / 2);
  return emptyCells(puzzle).length >= enoughToPlay ? puzzle : undefined;
}

function* search(board: Board, options: AddGivensOptions): Task<AddedGivens> {
  const { difficulty, spelling = [] } = options;
  const decided = yield* decideBoard(board);
  if (!('solution' in decided))
    return { outcome: decided.grade === 'impossible' ? 'no-solution' : 'cannot-tell' };

  const hasOthers = decided.grade === 'ambiguous';
  const possible = hasOthers
    ? candidates(board).flatMap(listBits)
    : emptyCells(board).map((cell) => decided.solution.cells[cell]);
  const supply = countEach(board.symbols.length, possible);
  const short = countEach(board.symbols.length, spelling.flat()).findIndex(
    (need, symbol) => need > supply[symbol],
  );
  if (short >= 0) return { outcome: 'too-few-cells', symbol: board.symbols[short] };

  const ownWord = (
    spelling.length ? spelling.flat().map((symbol) => board.symbols[symbol]) : board.symbols
  ).join('');
  const findRude = rudeWordFinder(board, ownWord);
  if (findRude(hasOthers ? board.cells : decided.solution.cells))
    return { outcome: 'none-found', isRude: true };

  const random = seededRandom(board.cells.join());
  const work = new Work(Infinity);
  let solution = decided.solution;
  let hasCleanSolution = false;
  let tooEasy: Board | undefined;
  for (let triesLeft = MAX_TRIES; triesLeft > 0 && work.nodes < WORK_LIMIT; triesLeft--) {
    if (hasOthers) solution = (yield* randomSolution(board, random, work)) ?? solution;
    if (findRude(solution.cells)) continue;
    hasCleanSolution = true;
    const puzzle = yield* puzzleFrom(board, solution, options, random, work);
    if (!puzzle) continue;
    if ((yield* findGrade(puzzle, work)) === logicGradeOf(difficulty))
      return { outcome: 'added', puzzle: toPuzzle(puzzle) };
    tooEasy ??= puzzle;
    triesLeft = Math.min(triesLeft, TRIES_TO_IMPROVE);
  }
  if (tooEasy) return { outcome: 'added', puzzle: toPuzzle(tooEasy) };
  return hasCleanSolution ? { outcome: 'none-found' } : { outcome: 'none-found', isRude: true };
}

/**
 * A puzzle with one solution, and nothing rude in it, that keeps the author's walls and givens, and on which `ringWord`
 * can ring the word.
 */
export async function addGivens(puzzle: Puzzle, options: AddGivensOptions): Promise<AddedGivens> {
  return runInSlices(search(toBoard(puzzle), options), options.signal);
}
