// Turns a word and its settings into puzzles.
import {
  defaultSize,
  generateAsync,
  parsePuzzle,
  PuzzleError,
  recipeOf,
  solveAsync,
  WALL,
} from 'music-grid/engine';
import type { Puzzle } from 'music-grid/engine';
import type { SharedPuzzle } from 'music-grid/authoring/links/puzzle-set';
import { EMPTY, sameCells } from 'music-grid/authoring/boards';
import { judge } from './by-hand.js';
import { decide } from './decide.js';
import type { Draft, HandBoard } from './draft.js';
import { describeGrade, refusal, withStarter, type MadePuzzle, type Outcome } from './made.js';
import { explain } from './refusals.js';

/** A small board has few puzzles, so a deal may bring one that the word already has. */
const DEALS_FOR_EACH_COPY = 5;

/** All that a word's puzzles depend on. */
export interface WordOrder extends Pick<Draft, 'kind' | 'difficulty' | 'size' | 'copies' | 'seed'> {
  readonly word: string;
  /** `new` is a board that has not been touched yet. */
  readonly hand?: HandBoard | 'new';
}

export type Order = WordOrder | SharedPuzzle;

function symbolsOf({ word }: WordOrder): string {
  return word.replace(/\s/g, '');
}

async function deal(order: WordOrder, signal: AbortSignal): Promise<MadePuzzle> {
  const { kind, word, difficulty, size, seed } = order;
  const letters = kind === 'word' ? { word } : { symbols: symbolsOf(order) };
  const options = { ...letters, difficulty, size: size ?? undefined };
  const puzzle = await generateAsync({ ...options, seed, signal });
  const solution = (await solveAsync(puzzle, { signal })) as Puzzle;
  return { puzzle, solution, grade: recipeOf(options).difficulty };
}

/** `first` and then other puzzles of its size and grade, up to the number ordered. */
async function withCopies(order: WordOrder, first: MadePuzzle, signal: AbortSignal): Promise<MadePuzzle[]> {
  const puzzles = [first];
  if (first.grade === 'search' || first.grade === 'ambiguous') return puzzles;
  const like = { ...order, size: first.puzzle.size, difficulty: first.grade };
  try {
    for (
      let tries = 1;
      puzzles.length < order.copies && tries < order.copies * DEALS_FOR_EACH_COPY;
      tries++
    ) {
      const next = await deal({ ...like, seed: `${order.seed} ${tries}` }, signal);
      const isNew = puzzles.every(({ puzzle }) => !sameCells(puzzle.cells, next.puzzle.cells));
      if (isNew && next.grade === first.grade) puzzles.push(next);
    }
  } catch (error) {
    // An author can set a board that the generator has no recipe for.
    if (!(error instanceof PuzzleError)) throw error;
  }
  return puzzles;
}

/** A word's board starts with the walls of its made puzzle, since few walls placed at random can be filled. */
async function newHandBoard(order: WordOrder, signal: AbortSignal): Promise<HandBoard> {
  if (order.kind === 'symbols') {
    const { symbols } = parsePuzzle('.'.repeat(16), { symbols: symbolsOf(order) });
    const size = order.size ?? defaultSize(symbols.length);
    return { size, symbols, cells: new Array<number>(size * size).fill(EMPTY), past: [] };
  }
  const { puzzle, solution } = await deal(order, signal);
  return {
    size: puzzle.size,
    symbols: puzzle.symbols,
    cells: puzzle.cells.map((symbol) => (symbol === WALL ? WALL : EMPTY)),
    spelling: puzzle.rings?.map((word) => word.map((cell) => solution.cells[cell])),
    past: [],
  };
}

async function makeFirst(order: WordOrder, signal: AbortSignal): Promise<Outcome> {
  if (order.hand) return judge(order.hand === 'new' ? await newHandBoard(order, signal) : order.hand, signal);
  const made = await deal(order, signal);
  const note =
    made.grade === order.difficulty ? '' : ` That is the nearest to ${order.difficulty} for this word.`;
  return { puzzles: [made], verdict: describeGrade(made.grade) + note };
}

async function makeWord(order: WordOrder, signal: AbortSignal): Promise<Outcome> {
  try {
    const outcome = await makeFirst(order, signal);
    if (outcome.puzzles.length === 0) return outcome;
    const puzzles = await withCopies(order, outcome.puzzles[0], signal);
    const note = puzzles.length < order.copies ? ' No more puzzles like it can be made.' : '';
    return { ...outcome, puzzles, verdict: outcome.verdict + note };
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    return refusal(explain(error));
  }
}

/** A link holds no answers, so its puzzle is solved again. */
async function reopen({ puzzle, grade }: SharedPuzzle, signal: AbortSignal): Promise<Outcome> {
  const decided = await decide(puzzle, signal);
  if (!('solution' in decided)) return refusal('No solution of this puzzle was found.');
  const made = { puzzle, solution: decided.solution, grade: grade ?? withStarter(decided.grade, puzzle) };
  return {
    puzzles: [made],
    verdict: made.grade === 'ambiguous' ? 'Many solutions.' : describeGrade(made.grade),
  };
}

export function fulfil(order: Order, signal: AbortSignal): Promise<Outcome> {
  return 'puzzle' in order ? reopen(order, signal) : makeWord(order, signal);
}
