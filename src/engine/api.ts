// The engine's public functions: they check their input, then run a search to its end or in slices.
import { checkOptions, readLimit, toBoard, toPuzzle } from './arguments.js';
import { EMPTY, isSolved, WALL, type Board, type Puzzle } from './board/board.js';
import { badArgument, PuzzleError } from './errors.js';
import { logicGradeOf, type Difficulty } from './generate/difficulty.js';
import { deal, workLimitFor, type Recipe } from './generate/generate.js';
import { removeGivens } from './generate/remove-givens.js';
import { readBoard, readDifficulty, readRecipe, readSeed } from './options.js';
import { permutation, seededRandom } from './random.js';
import { findGrade, type Grade } from './reasoning/solve.js';
import { summarise, type Step } from './reasoning/step-summary.js';
import { findStep } from './reasoning/step.js';
import { findSolutions, type Solutions } from './solve/solve.js';
import { readGrid, writeGrid } from './text/grid-text.js';
import { writeRings } from './text/rings.js';
import { DEFAULT_WORK_LIMIT, runInSlices, runToEnd, Work, type Task } from './work.js';

export interface ParseOptions {
  /** 5 to 13 different characters, or from 3 with walls. `MUSIC` by default. */
  readonly symbols?: string;
  /** Supplies the symbols in place of `symbols`, as it does for `generate`. */
  readonly word?: string;
  /** The language by which `word` is upper-cased. */
  readonly locale?: string;
  /** The size that the text must have. By default, whichever it has. */
  readonly size?: number;
  /** The cells that spell the answer: text such as `r1c2 r4c4 / r2c6`, or as in `Puzzle.rings`. */
  readonly rings?: string | Puzzle['rings'] | null;
}

export interface WorkOptions {
  /** Search nodes after which a `work-limit` error is thrown. 2,000,000 by default; more for some recipes. */
  readonly workLimit?: number;
}

export interface AsyncOptions {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: { nodes: number; workLimit: number }) => void;
}

export interface CountOptions extends WorkOptions {
  /** Counting stops here. By default all solutions are counted. */
  readonly limit?: number;
}

export interface GenerateOptions extends WorkOptions {
  /** 5 to 13 different characters. `MUSIC` by default. */
  readonly symbols?: string;
  /** A word or phrase, for a puzzle with walls whose rings spell it. It wins over `symbols`. */
  readonly word?: string;
  /** The language by which `word` is upper-cased. */
  readonly locale?: string;
  /** By default the largest board that the symbols fill, or the one that suits the word and the level. */
  readonly size?: number;
  /** `easy` by default. For a word it names a level: `easy`, `medium`, `hard` and `expert` are 1, 3, 5 and 7. */
  readonly difficulty?: Difficulty;
  /** 1 to 7, for `word` only: how hard the puzzle is once the word is known. It wins over `difficulty`. */
  readonly level?: number;
  /** Any text. The same options always give the same puzzle. */
  readonly seed?: string | number;
}

export interface MinimiseOptions extends WorkOptions {
  /** The hardest reasoning that the result may need. `easy` by default. */
  readonly difficulty?: Difficulty;
  /** Cells that stay as they are, each as `row * size + column`. */
  readonly keep?: readonly number[];
  /** Decides the order in which cells are tried. */
  readonly seed?: string | number;
}

/** A search whose input has been checked. */
interface Search<Result> {
  readonly start: (work: Work) => Task<Result>;
  readonly defaultLimit?: number;
}

function limitOf({ defaultLimit = DEFAULT_WORK_LIMIT }: Search<unknown>, options: WorkOptions): number {
  const { workLimit = defaultLimit } = checkOptions(options);
  return readLimit(workLimit);
}

function runNow<Result>(search: Search<Result>, options: WorkOptions): Result {
  return runToEnd(search.start(new Work(limitOf(search, options))));
}

function runLater<Result>(search: Search<Result>, options: WorkOptions & AsyncOptions): Promise<Result> {
  const workLimit = limitOf(search, options);
  const { signal, onProgress } = options;
  if (signal != null && typeof signal.throwIfAborted !== 'function')
    throw badArgument('an AbortSignal', signal);
  if (onProgress != null && typeof onProgress !== 'function') throw badArgument('a function', onProgress);
  const work = new Work(workLimit);
  return runInSlices(search.start(work), signal, () => onProgress?.({ nodes: work.nodes, workLimit }));
}

function solving(puzzle: Puzzle, { limit = Infinity }: CountOptions): Search<Solutions> {
  return { start: (work) => findSolutions(toBoard(puzzle), readLimit(limit), work) };
}

function grading(puzzle: Puzzle): Search<Grade> {
  return { start: (work) => findGrade(toBoard(puzzle), work) };
}

function generating(options: GenerateOptions): Search<Board> {
  const recipe = recipeOf(options);
  return { start: (work) => deal(recipe, readSeed(options.seed), work), defaultLimit: workLimitFor(recipe) };
}

function removing(puzzle: Puzzle, options: MinimiseOptions): Search<Board> {
  const board = toBoard(puzzle);
  const { difficulty, keep = [], seed } = checkOptions(options);
  if (!Array.isArray(keep)) throw badArgument('a list of cells', keep);
  const hardest = logicGradeOf(readDifficulty(difficulty));
  const order = permutation(board.cells.length, seededRandom(readSeed(seed)));
  const removable = order.filter((cell) => !keep.includes(cell));
  return { start: (work) => removeGivens(board, removable, hardest, work) };
}

/** Reads grid text in any of its spellings. */
export function parsePuzzle(text: string, options: ParseOptions = {}): Puzzle {
  return toPuzzle(readBoard({ ...checkOptions(options), givens: text }));
}

/** The written form, as in `....M/....U/...../...../S.I..`. */
export function formatPuzzle(puzzle: Puzzle): string {
  return writeGrid(toBoard(puzzle));
}

/** The written form of the rings, as in `r1c2 r4c4 / r2c6`; null if there are none. */
export function formatRings(puzzle: Puzzle): string | null {
  return writeRings(toBoard(puzzle));
}

/** Whether grid text, such as a form's value, completes the puzzle. It is false for anything else, and needs no search. */
export function isSolution(puzzle: Puzzle, text: unknown): boolean {
  const { size, symbols, cells: givens } = toBoard(puzzle);
  if (typeof text !== 'string') return false;
  try {
    const answer = readGrid(text, symbols, size);
    const keepsGiven = (content: number, cell: number): boolean =>
      givens[cell] === EMPTY ? content !== WALL : content === givens[cell];
    return answer.cells.every(keepsGiven) && isSolved(answer);
  } catch (error) {
    if (error instanceof PuzzleError) return false;
    throw error;
  }
}

/** A solution, or undefined if there is none. */
export function solve(puzzle: Puzzle, options: WorkOptions = {}): Puzzle | undefined {
  const { first } = runNow(solving(puzzle, { limit: 1 }), options);
  return first && toPuzzle(first);
}

export async function solveAsync(
  puzzle: Puzzle,
  options: WorkOptions & AsyncOptions = {},
): Promise<Puzzle | undefined> {
  const { first } = await runLater(solving(puzzle, { limit: 1 }), options);
  return first && toPuzzle(first);
}

export function countSolutions(puzzle: Puzzle, options: CountOptions = {}): number {
  return runNow(solving(puzzle, checkOptions(options)), options).count;
}

export async function countSolutionsAsync(
  puzzle: Puzzle,
  options: CountOptions & AsyncOptions = {},
): Promise<number> {
  return (await runLater(solving(puzzle, checkOptions(options)), options)).count;
}

/** The easiest placement that reasoning reaches; undefined if the board is full, at a dead end or forces nothing. */
export function nextStep(puzzle: Puzzle, options: WorkOptions = {}): Step | undefined {
  const board = toBoard(puzzle);
  const argument = runNow({ start: (work) => findStep(board, work) }, options);
  return argument && summarise(board, argument);
}

export function grade(puzzle: Puzzle, options: WorkOptions = {}): Grade {
  return runNow(grading(puzzle), options);
}

export async function gradeAsync(puzzle: Puzzle, options: WorkOptions & AsyncOptions = {}): Promise<Grade> {
  return runLater(grading(puzzle), options);
}

/** What `generate` would deal, without a search: the symbols, the size and the level or grade. It throws as that does. */
export function recipeOf(options: GenerateOptions = {}): Recipe {
  return readRecipe(checkOptions(options));
}

/** A puzzle with one solution, which reasoning of the given difficulty reaches. */
export function generate(options: GenerateOptions = {}): Puzzle {
  return toPuzzle(runNow(generating(options), options));
}

export async function generateAsync(options: GenerateOptions & AsyncOptions = {}): Promise<Puzzle> {
  return toPuzzle(await runLater(generating(options), options));
}

/** The puzzle without each given that reasoning would bring back. It keeps its solutions. */
export function minimise(puzzle: Puzzle, options: MinimiseOptions = {}): Puzzle {
  return toPuzzle(runNow(removing(puzzle, options), options));
}

export async function minimiseAsync(
  puzzle: Puzzle,
  options: MinimiseOptions & AsyncOptions = {},
): Promise<Puzzle> {
  return toPuzzle(await runLater(removing(puzzle, options), options));
}
