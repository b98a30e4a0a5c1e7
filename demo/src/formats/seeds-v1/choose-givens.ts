// Removes givens from a full board until the puzzle has its grade, and room for its word.
import { cellsHolding, EMPTY, isSymbol, withCells, type Board } from 'music-grid/engine/board/board';
import { shuffled, type Random } from 'music-grid/engine/random';
import { logicGradeOf, type Difficulty } from 'music-grid/engine/generate/difficulty';
import type { LogicGrade } from 'music-grid/engine/reasoning/grades';
import type { Task, Work } from 'music-grid/engine/work';
import { removableCells, removeGivens } from 'music-grid/engine/generate/remove-givens';
import { assignLetters, countEach } from 'music-grid/engine/generate/words/assign-letters';
import { playThrough, shortfall, type Round } from './play-through.js';
import type { Word } from 'music-grid/engine/board/word';
import type { FormerRecipe } from 'music-grid/game/former-recipe';

export type WordRecipe = Word & FormerRecipe;

/** A puzzle that is too easy gets this many givens back, and then loses others. */
const GIVENS_PUT_BACK = 8;
/** A full board is given up after this many such tries in a row without progress. */
const MAX_TRIES_WITHOUT_PROGRESS = 20;

export interface SolvedPuzzle {
  readonly puzzle: Board;
  readonly solution: Board;
  readonly rounds: readonly Round[];
}

interface Attempt extends SolvedPuzzle {
  /** How far it is from done: the hard placements that it lacks, plus the letters that have no empty cell to ring. */
  readonly lacking: number;
}

function demandingRounds({ rounds }: Attempt): number {
  return rounds.filter(({ grade }) => grade !== 'easy').length;
}

/** Of two attempts that lack as much, the one with more placements above easy is likelier to gain a harder one. */
function isNoWorse(attempt: Attempt, than: Attempt): boolean {
  if (attempt.lacking !== than.lacking) return attempt.lacking < than.lacking;
  return demandingRounds(attempt) >= demandingRounds(than);
}

export class GivensChooser {
  readonly #difficulty: Difficulty;
  readonly #hardest: LogicGrade;
  /** For each symbol, how often the word has it. */
  readonly #needs: readonly number[];
  readonly #random: Random;
  readonly #work: Work;

  constructor({ symbols, spelling, difficulty }: WordRecipe, random: Random, work: Work) {
    this.#difficulty = difficulty;
    this.#hardest = logicGradeOf(difficulty);
    this.#needs = countEach(symbols.length, spelling.flat());
    this.#random = random;
    this.#work = work;
  }

  /** A puzzle whose solution is the full board with its symbols swapped; undefined if this board will not give one. */
  *choose(full: Board): Task<SolvedPuzzle | undefined> {
    const removable = shuffled(removableCells(full), this.#random);
    const solution = assignLetters(full, removable, this.#needs, this.#random);
    if (this.#missingLetters(solution, removable)) return undefined;

    let best = yield* this.#attempt(solution, solution, this.#withWordCellsFirst(solution, removable));
    for (let idle = 0; best.lacking && idle < MAX_TRIES_WITHOUT_PROGRESS; idle++) {
      const attempt = yield* this.#rework(best, removable);
      if (attempt.lacking < best.lacking) idle = 0;
      if (isNoWorse(attempt, best)) best = attempt;
    }
    if (best.lacking) return undefined;
    return this.#difficulty === 'starter' ? yield* this.#asStarter(best) : best;
  }

  /** Of these cells, the first that are enough to spell the word. */
  #cellsForWord(solution: Board, cells: readonly number[]): number[] {
    return this.#needs.flatMap((need, symbol) =>
      cells.filter((cell) => solution.cells[cell] === symbol).slice(0, need),
    );
  }

  /** How many letters of the word these cells do not supply. */
  #missingLetters(solution: Board, cells: readonly number[]): number {
    return this.#needs.reduce((sum, need) => sum + need) - this.#cellsForWord(solution, cells).length;
  }

  /** The same cells, with enough to spell the word at the front: a given that is tried early is likelier to be removed. */
  #withWordCellsFirst(solution: Board, cells: readonly number[]): number[] {
    return [...new Set([...shuffled(this.#cellsForWord(solution, cells), this.#random), ...cells])];
  }

  *#attempt(solution: Board, start: Board, order: readonly number[]): Task<Attempt> {
    const puzzle = yield* removeGivens(start, order, this.#hardest, this.#work);
    const rounds = yield* playThrough(puzzle, this.#hardest, this.#work);
    const missingLetters = this.#missingLetters(solution, cellsHolding(puzzle.cells, EMPTY));
    return {
      puzzle,
      solution,
      rounds,
      lacking: missingLetters + shortfall(rounds, this.#difficulty, puzzle.size),
    };
  }

  *#rework({ puzzle, solution }: Attempt, removable: readonly number[]): Task<Attempt> {
    const cells = shuffled(removable, this.#random);
    const givens = cells.filter((cell) => puzzle.cells[cell] !== EMPTY);
    const empty = cells.filter((cell) => puzzle.cells[cell] === EMPTY);
    const putBack = empty.slice(0, Math.min(GIVENS_PUT_BACK, empty.length >> 2));
    const start = puzzle.cells.map((held, cell) => (putBack.includes(cell) ? solution.cells[cell] : held));
    return yield* this.#attempt(solution, withCells(puzzle, start), [...givens, ...putBack]);
  }

  /** Makes a starter of an easy puzzle: it gives back a quarter of the empty cells, or more until half of the board is given. */
  *#asStarter({ puzzle, solution }: SolvedPuzzle): Task<SolvedPuzzle> {
    const empty = shuffled(cellsHolding(puzzle.cells, EMPTY), this.#random);
    const letters = this.#cellsForWord(solution, empty).length;
    const half = solution.cells.filter(isSymbol).length >> 1;
    const count = Math.min(half, Math.max(letters, empty.length - (empty.length >> 2)));
    const left = this.#withWordCellsFirst(solution, empty).slice(0, count);
    const starter = withCells(
      solution,
      solution.cells.map((held, cell) => (left.includes(cell) ? EMPTY : held)),
    );
    return { puzzle: starter, solution, rounds: yield* playThrough(starter, this.#hardest, this.#work) };
  }
}
