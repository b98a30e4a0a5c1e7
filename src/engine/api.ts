// The engine's public functions: they check their input, then run a search to its end or in slices.
import { excerpt, PuzzleError } from './errors.js';
import { DEFAULT_SEED, makePuzzle, readDifficulty } from './generate.js';
import { findGrade, type Grade } from './grade.js';
import { writeGrid } from './grid-text.js';
import type { Difficulty } from './ladder.js';
import { checkRule, defaultSize, EMPTY, isFromEngine, readSize, withCells, type Puzzle } from './puzzle.js';
import { findSolutions } from './solve.js';
import { findStep, type Step } from './step.js';
import { cleanText, parseSymbols } from './symbols.js';
import { DEFAULT_WORK_LIMIT, runInSlices, runToEnd, Work, type Task } from './work.js';

export interface WorkOptions {
  /** Search nodes after which a `work-limit` error is thrown. 2,000,000 by default. */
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
  /** By default the largest board that the symbols fill. */
  readonly size?: number;
  /** `easy` by default. */
  readonly difficulty?: Difficulty;
  /** Any text. The same options always give the same puzzle. */
  readonly seed?: string | number;
}

function readLimit(limit: number): number {
  if (limit === Infinity || (Number.isInteger(limit) && limit > 0)) return limit;
  throw new PuzzleError('bad-limit', { found: excerpt(limit) });
}

/** A puzzle that came by way of JSON, a worker or a caller's own code is checked as grid text is. */
function trusted(puzzle: Puzzle): Puzzle {
  if (isFromEngine(puzzle)) return puzzle;
  if (!Array.isArray(puzzle?.symbols) || !Array.isArray(puzzle.cells)) throw new PuzzleError('not-a-puzzle');
  const size = readSize(puzzle.size);
  const symbols = parseSymbols(puzzle.symbols.join(''));
  const cells = [...puzzle.cells];
  const isCell = (symbol: number): boolean =>
    Number.isInteger(symbol) && symbol >= EMPTY && symbol < symbols.length;
  if (cells.length !== size * size || !cells.every(isCell)) throw new PuzzleError('not-a-puzzle');
  return checkRule(withCells({ size, symbols }, cells));
}

type Start<Result> = (work: Work) => Task<Result>;

function runNow<Result>(start: Start<Result>, { workLimit = DEFAULT_WORK_LIMIT }: WorkOptions): Result {
  return runToEnd(start(new Work(readLimit(workLimit))));
}

async function runLater<Result>(
  start: Start<Result>,
  { workLimit = DEFAULT_WORK_LIMIT, signal, onProgress }: WorkOptions & AsyncOptions,
): Promise<Result> {
  const work = new Work(readLimit(workLimit));
  return runInSlices(start(work), signal, () => onProgress?.({ nodes: work.nodes, workLimit }));
}

function generating({ symbols: word, size, difficulty, seed }: GenerateOptions, work: Work): Task<Puzzle> {
  const symbols = parseSymbols(word ?? undefined);
  const recipe = {
    symbols,
    size: readSize(size ?? defaultSize(symbols.length)),
    difficulty: readDifficulty(difficulty ?? 'easy'),
  };
  return makePuzzle(recipe, cleanText(String(seed ?? DEFAULT_SEED)), work);
}

/** The written form, as in `....M/....U/...../...../S.I..`. */
export function formatPuzzle(puzzle: Puzzle): string {
  return writeGrid(trusted(puzzle));
}

/** A solution, or undefined if there is none. */
export function solve(puzzle: Puzzle, options: WorkOptions = {}): Puzzle | undefined {
  return runNow((work) => findSolutions(trusted(puzzle), 1, work), options).first;
}

export async function solveAsync(
  puzzle: Puzzle,
  options: WorkOptions & AsyncOptions = {},
): Promise<Puzzle | undefined> {
  return (await runLater((work) => findSolutions(trusted(puzzle), 1, work), options)).first;
}

function counting(puzzle: Puzzle, { limit = Infinity }: CountOptions): Start<{ count: number }> {
  return (work) => findSolutions(trusted(puzzle), readLimit(limit), work, false);
}

export function countSolutions(puzzle: Puzzle, options: CountOptions = {}): number {
  return runNow(counting(puzzle, options), options).count;
}

export async function countSolutionsAsync(
  puzzle: Puzzle,
  options: CountOptions & AsyncOptions = {},
): Promise<number> {
  return (await runLater(counting(puzzle, options), options)).count;
}

/** The easiest placement that reasoning reaches; undefined if the board is full, at a dead end or forces nothing. */
export function nextStep(puzzle: Puzzle, options: WorkOptions = {}): Step | undefined {
  return runNow((work) => findStep(trusted(puzzle), work), options);
}

export function grade(puzzle: Puzzle, options: WorkOptions = {}): Grade {
  return runNow((work) => findGrade(trusted(puzzle), work), options);
}

export function gradeAsync(puzzle: Puzzle, options: WorkOptions & AsyncOptions = {}): Promise<Grade> {
  return runLater((work) => findGrade(trusted(puzzle), work), options);
}

/** A puzzle with one solution, which reasoning of the given difficulty reaches. */
export function generate(options: GenerateOptions = {}): Puzzle {
  return runNow((work) => generating(options, work), options);
}

export function generateAsync(options: GenerateOptions & AsyncOptions = {}): Promise<Puzzle> {
  return runLater((work) => generating(options, work), options);
}
