import { range } from './bits.js';
import { excerpt, PuzzleError } from './errors.js';
import { tryFullBoard } from './full-board.js';
import { geometry } from './geometry.js';
import { climb, DIFFICULTIES, HARDEST, type Difficulty } from './ladder.js';
import { checkFillable, defaultSize, EMPTY, withCells, type Puzzle } from './puzzle.js';
import { permutation, seededRandom } from './random.js';
import { orAtLimit, type Task, type Work } from './work.js';

export const DEFAULT_SEED = 'music-grid';
const TRIES_PER_BOARD = 8;

export interface Recipe {
  readonly symbols: readonly string[];
  readonly size: number;
  readonly difficulty: Difficulty;
}

export function readDifficulty(input: string): Difficulty {
  const difficulty = DIFFICULTIES.find((name) => name === String(input).trim().toLowerCase());
  if (difficulty) return difficulty;
  throw new PuzzleError('bad-difficulty', { found: excerpt(input) });
}

/** Refuses what a rule shows to be impossible. */
export function checkRecipe({ symbols: { length: count }, size, difficulty }: Recipe): void {
  checkFillable(size, count);
  // With one solution, an empty cell sees every symbol but its own; and a puzzle has `size` empty cells.
  if (geometry(size).peers.filter((seen) => seen.length >= count - 1).length < size) {
    throw new PuzzleError('too-many-spares', { size, count, best: defaultSize(count) });
  }
  if (count === 5 && difficulty === DIFFICULTIES[HARDEST]) throw new PuzzleError('no-such-grade');
}

/** Released seeds depend on every choice made here, and on what the ladder can and cannot solve. */
function* search({ symbols, size, difficulty }: Recipe, seed: string, work: Work): Task<Puzzle> {
  const level = DIFFICULTIES.indexOf(difficulty);
  const random = seededRandom(`${symbols.join('')}/${size}/${difficulty}/${seed}`);
  const blank = { size, symbols, cells: range(size * size).fill(EMPTY) };
  for (;;) {
    const full = yield* tryFullBoard(blank, random, work);
    for (let tries = 0; full && tries < TRIES_PER_BOARD; tries++) {
      const cells = [...full];
      const puzzle = { size, symbols, cells };
      for (const cell of permutation(cells.length, random)) {
        cells[cell] = EMPTY;
        // Two absent symbols could swap. Else, if reasoning brings this cell back, it goes on as it did before.
        const needed =
          (!cells.includes(full[cell]) && new Set(cells).size < symbols.length) ||
          (yield* climb(puzzle, level, work, cell)) === undefined;
        if (needed) cells[cell] = full[cell];
      }
      const worthPlaying = cells.filter((symbol) => symbol === EMPTY).length >= size;
      if (worthPlaying && (yield* climb(puzzle, level, work)) === level) return withCells(puzzle, cells);
    }
  }
}

export function* makePuzzle(recipe: Recipe, seed: string, work: Work): Task<Puzzle> {
  checkRecipe(recipe);
  const puzzle = yield* orAtLimit(search(recipe, seed, work), undefined);
  if (puzzle) return puzzle;
  const { symbols, size, difficulty } = recipe;
  const count = symbols.length;
  throw new PuzzleError('no-puzzle-found', { difficulty, size, count, best: defaultSize(count) });
}
