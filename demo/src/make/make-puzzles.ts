// Turns a word and its settings into puzzles.
import { hiddenWord, sameCells } from 'music-grid/engine/board/summary';
import type { SharedPuzzle } from '../formats/link/puzzle-set.js';
import {
  defaultSize,
  generateAsync,
  parsePuzzle,
  PuzzleError,
  recipeOf,
  solveAsync,
  WALL,
} from 'music-grid/engine';
import type { Difficulty, GenerateOptions, Puzzle } from 'music-grid/engine';
import { EMPTY } from 'music-grid/engine/board/board';
import { upperCaseIn } from 'music-grid/engine/board/word';
import { decide } from 'music-grid/engine/by-hand';
import { findRudeWord } from 'music-grid/engine/generate/rude-words';
import { checkHandBoard } from './by-hand.js';
import type { Draft, HandBoard } from './draft.js';
import { explainError } from './explain-error.js';
import {
  describeGrade,
  describeRudeWord,
  gradeToShow,
  refusal,
  type GradedPuzzle,
  type Outcome,
} from './outcome.js';

/** Pupils know their spelling list, and a level stays a puzzle when its word is known. Starter has no level. */
const LEVELS: Partial<Record<Difficulty, number>> = { easy: 1, medium: 3, hard: 5, expert: 7 };
/** A small board has few puzzles, so a new seed may bring one that the word already has. */
const TRIES_FOR_EACH_COPY = 5;
/** Some words spell a rude one for nearly half of all seeds. If all of these do, the author is warned. */
const MAX_RUDE_SEEDS = 50;

/** All that a word's puzzles depend on. */
export interface WordRequest extends Pick<
  Draft,
  'language' | 'kind' | 'difficulty' | 'size' | 'copies' | 'seed'
> {
  readonly word: string;
  /** `new` is a board that has not been touched yet. */
  readonly hand?: HandBoard | 'new';
  /** Asks for the very puzzles that a draft of version 1 had: with no level, and even if one is rude. */
  readonly isKept?: boolean;
}

/** A word of the list, or a puzzle of an opened link. */
export type PuzzleRequest = WordRequest | SharedPuzzle;

function symbolsOf({ word, language }: WordRequest): string {
  const letters = word.replace(/\s/g, '');
  // The engine makes English capitals of symbols itself, and leaves alone those that have no single capital.
  return language === 'en' ? letters : upperCaseIn(language, letters);
}

function hasRecipe(options: GenerateOptions): boolean {
  try {
    recipeOf(options);
    return true;
  } catch (error) {
    if (error instanceof PuzzleError) return false;
    throw error;
  }
}

function optionsOf(request: WordRequest): GenerateOptions {
  const { kind, word, language, difficulty, isKept } = request;
  const size = request.size ?? undefined;
  if (kind === 'symbols') return { symbols: symbolsOf(request), difficulty, size };
  const withoutLevel = { word, locale: language, difficulty, size };
  const withLevel = { ...withoutLevel, level: LEVELS[difficulty] };
  // The smallest boards have no room for a level, but an author may still want one.
  return !isKept && hasRecipe(withLevel) ? withLevel : withoutLevel;
}

function refusalFor(error: unknown): Outcome {
  if (error instanceof PuzzleError) return refusal(explainError(error));
  throw error;
}

/** The refusal of a word for which there is no recipe. It takes no search, so it is known at once. */
export function refuseAtOnce(request: WordRequest): Outcome | undefined {
  try {
    // An author can set a board that the generator has no recipe for.
    if (!request.hand) recipeOf(optionsOf(request));
    return undefined;
  } catch (error) {
    return refusalFor(error);
  }
}

/** Passes over each seed whose solution spells a rude word. */
async function generatePuzzle(request: WordRequest, signal?: AbortSignal): Promise<GradedPuzzle> {
  const options = optionsOf(request);
  for (let passedOver = 0; ; passedOver++) {
    const seed = passedOver ? `${request.seed} again ${passedOver}` : request.seed;
    const puzzle = await generateAsync({ ...options, seed, signal });
    const solution = (await solveAsync(puzzle, { signal })) as Puzzle;
    if (request.isKept || passedOver === MAX_RUDE_SEEDS || !findRudeWord(solution, request.word)) {
      return { puzzle, solution, grade: recipeOf(options).difficulty };
    }
  }
}

/** `first` and then other puzzles of its size and grade, up to the number that was asked for. */
async function addCopies(
  request: WordRequest,
  first: GradedPuzzle,
  signal?: AbortSignal,
): Promise<GradedPuzzle[]> {
  const puzzles = [first];
  if (first.grade === 'search' || first.grade === 'ambiguous') return puzzles;
  const similar = request.hand ? { ...request, size: first.puzzle.size, difficulty: first.grade } : request;
  const maxTries = request.copies * TRIES_FOR_EACH_COPY;
  try {
    for (let tries = 1; puzzles.length < request.copies && tries < maxTries; tries++) {
      const next = await generatePuzzle({ ...similar, seed: `${request.seed} ${tries}` }, signal);
      const isNew = puzzles.every(({ puzzle }) => !sameCells(puzzle.cells, next.puzzle.cells));
      if (isNew && next.grade === first.grade) puzzles.push(next);
    }
  } catch (error) {
    // The generator may have no recipe for a board that was set by hand. The word then has that one puzzle.
    if (!(error instanceof PuzzleError)) throw error;
  }
  return puzzles;
}

/** A hidden word's board starts with the walls of its generated puzzle, since few random walls can be filled. */
async function newHandBoard(request: WordRequest, signal?: AbortSignal): Promise<HandBoard> {
  if (request.kind === 'symbols') {
    const { symbols } = parsePuzzle('.'.repeat(16), { symbols: symbolsOf(request) });
    const size = request.size ?? defaultSize(symbols.length);
    return { size, symbols, cells: new Array<number>(size * size).fill(EMPTY), past: [] };
  }
  const { puzzle, solution } = await generatePuzzle(request, signal);
  return {
    size: puzzle.size,
    symbols: puzzle.symbols,
    cells: puzzle.cells.map((symbol) => (symbol === WALL ? WALL : EMPTY)),
    spelling: puzzle.rings?.map((word) => word.map((cell) => solution.cells[cell])),
    past: [],
  };
}

async function makeFirstPuzzle(request: WordRequest, signal?: AbortSignal): Promise<Outcome> {
  const { hand, difficulty } = request;
  if (hand) return checkHandBoard(hand === 'new' ? await newHandBoard(request, signal) : hand, signal);
  const first = await generatePuzzle(request, signal);
  const note = first.grade === difficulty ? '' : ` That is the nearest to ${difficulty} for this word.`;
  return { puzzles: [first], verdict: describeGrade(first.grade) + note };
}

function warnOfRudeWord({ puzzles, hand }: Outcome, word: string): string | undefined {
  // Until a board has its solution, only the author's givens can be rude.
  const boards = puzzles.length === 0 && hand ? [hand.board] : puzzles.map(({ solution }) => solution);
  const warning = boards.map((board) => describeRudeWord(board, word)).find(Boolean);
  return warning && `${warning} ${hand ? 'Change a given or a wall.' : 'Press “Another puzzle”.'}`;
}

async function makeWordPuzzles(request: WordRequest, signal?: AbortSignal): Promise<Outcome> {
  let outcome = await makeFirstPuzzle(request, signal);
  if (outcome.puzzles.length > 0) {
    const puzzles = await addCopies(request, outcome.puzzles[0], signal);
    const note = puzzles.length < request.copies ? ' No more puzzles like it can be made.' : '';
    outcome = { ...outcome, puzzles, verdict: outcome.verdict + note };
  }
  return { ...outcome, warning: warnOfRudeWord(outcome, request.word) };
}

/** A link holds no answers, so its puzzle is solved again. */
async function solveLinkedPuzzle({ puzzle, grade }: SharedPuzzle, signal?: AbortSignal): Promise<Outcome> {
  const grading = await decide(puzzle, signal);
  if (!('solution' in grading)) return refusal('No solution of this puzzle was found.');
  const { solution } = grading;
  const graded = { puzzle, solution, grade: grade ?? gradeToShow(grading.grade, puzzle) };
  return {
    puzzles: [graded],
    verdict: graded.grade === 'ambiguous' ? 'Many solutions.' : describeGrade(graded.grade),
    warning: describeRudeWord(solution, hiddenWord(puzzle, solution) ?? puzzle.symbols.join('')),
  };
}

export function makePuzzles(request: PuzzleRequest, signal?: AbortSignal): Promise<Outcome> {
  if ('puzzle' in request) return solveLinkedPuzzle(request, signal);
  return makeWordPuzzles(request, signal).catch(refusalFor);
}
