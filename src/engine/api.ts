// The engine's public functions: they check their input, then run a search to its end or in slices.
import { readLimit, readSymbols, readText, trusted, vouchFor } from './arguments.js';
import { DEFAULT_SEED, makePuzzle, readDifficulty } from './generate.js';
import { findGrade, type Grade } from './grade.js';
import { readGrid, writeGrid } from './grid-text.js';
import type { Difficulty } from './ladder.js';
import { defaultSize, readSize, type Puzzle } from './puzzle.js';
import { findSolutions } from './solve.js';
import { findStep } from './step.js';
import { summarise, type Step } from './step-summary.js';
import { cleanText, DEFAULT_SYMBOLS } from './symbols.js';
import { DEFAULT_WORK_LIMIT, runInSlices, runToEnd, Work, type Task } from './work.js';

export interface ParseOptions {
  /** 5 to 13 different characters. `MUSIC` by default. */
  readonly symbols?: string;
  /** The size that the text must have. By default, whichever it has. */
  readonly size?: number;
}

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
  const symbols = readSymbols(word ?? DEFAULT_SYMBOLS);
  const recipe = {
    symbols,
    size: readSize(size ?? defaultSize(symbols.length)),
    difficulty: readDifficulty(difficulty ?? 'easy'),
  };
  return makePuzzle(recipe, cleanText(String(seed ?? DEFAULT_SEED)), work);
}

/** Reads grid text in any of its spellings. */
export function parsePuzzle(text: string, { symbols, size }: ParseOptions = {}): Puzzle {
  const word = readSymbols(symbols ?? DEFAULT_SYMBOLS);
  return vouchFor(readGrid(readText(text), word, size == null ? undefined : readSize(size)));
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
  const board = trusted(puzzle);
  const argument = runNow((work) => findStep(board, work), options);
  return argument && summarise(board, argument);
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
