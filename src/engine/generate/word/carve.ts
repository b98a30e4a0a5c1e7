// Takes givens from a full board until the puzzle has its grade, and room for its word.
import { range } from '../../bits.js';
import { cellsHolding, EMPTY, isSymbol, WALL, withCells, type Board } from '../../board/board.js';
import { shuffled, type Random } from '../../random.js';
import { levelOf, upTo, type Difficulty, type Ladder, type Rung } from '../../reason/ladder.js';
import { pairs } from '../../reason/techniques.js';
import type { Task, Work } from '../../work.js';
import { GENERATOR_LADDER } from '../ladder.js';
import { removableCells, removeGivens } from '../remove-givens.js';
import { playThrough, shortfall, type Round } from './effort.js';
import type { WordRecipe } from './recipe.js';

/** A puzzle that falls short has some givens put back and others taken, for as long as that goes on helping. */
const GIVENS_PUT_BACK = 8;
const PATIENCE = 20;

export interface Carving {
  readonly puzzle: Board;
  readonly solution: Board;
  readonly rounds: readonly Round[];
}

interface Draft extends Carving {
  /** Demanding placements and empty cells for rings, still to be found. */
  readonly lacking: number;
}

function countsOf(symbolCount: number, contents: readonly number[]): number[] {
  return range(symbolCount).map((symbol) => cellsHolding(contents, symbol).length);
}

function demandingRounds({ rounds }: Draft): number {
  return rounds.filter(({ level }) => level !== 'easy').length;
}

/** Of two that lack as much, the one with more demanding placements is likelier to gain a harder one. */
function isNoWorse(draft: Draft, than: Draft): boolean {
  if (draft.lacking !== than.lacking) return draft.lacking < than.lacking;
  return demandingRounds(draft) >= demandingRounds(than);
}

export class Carver {
  readonly #difficulty: Difficulty;
  readonly #ladder: Ladder;
  /** For each symbol, how often the word has it. */
  readonly #needs: readonly number[];
  readonly #random: Random;
  readonly #work: Work;

  constructor({ symbols, spelling, size, difficulty }: WordRecipe, random: Random, work: Work) {
    this.#difficulty = difficulty;
    // With a symbol to spare there is no full line, and the medium rung has already looked for pairs.
    const isRepeat = ({ find }: Rung): boolean => find === pairs && symbols.length > size;
    this.#ladder = upTo(GENERATOR_LADDER, levelOf(difficulty)).filter((rung) => !isRepeat(rung));
    this.#needs = countsOf(symbols.length, spelling.flat());
    this.#random = random;
    this.#work = work;
  }

  /** A puzzle whose solution is the full board, names aside; undefined if this board will not give one. */
  *carve(full: Board): Task<Carving | undefined> {
    const removable = shuffled(removableCells(full), this.#random);
    const solution = this.#renamed(full, removable);
    if (this.#unspelled(solution, removable)) return undefined;

    let best = yield* this.#draft(solution, solution, this.#wordFirst(solution, removable));
    for (let idle = 0; best.lacking && idle < PATIENCE; idle++) {
      const draft = yield* this.#rework(best, removable);
      if (draft.lacking < best.lacking) idle = 0;
      if (isNoWorse(draft, best)) best = draft;
    }
    if (best.lacking) return undefined;
    return this.#difficulty === 'starter' ? yield* this.#eased(best) : best;
  }

  /** The letter that the word has most often gets the most cells that could be ringed. */
  #renamed(full: Board, removable: readonly number[]): Board {
    const byCount = (counts: readonly number[]): number[] =>
      shuffled(range(counts.length), this.#random).sort((first, second) => counts[second] - counts[first]);
    const held = removable.map((cell) => full.cells[cell]);
    const oldNames = byCount(countsOf(full.symbols.length, held));
    const newNames = byCount(this.#needs);
    const cells = full.cells.map((symbol) => (isSymbol(symbol) ? newNames[oldNames.indexOf(symbol)] : WALL));
    return withCells(full, cells);
  }

  /** Of these cells, the first that are enough to spell the word. */
  #spellers(solution: Board, cells: readonly number[]): number[] {
    return this.#needs.flatMap((need, symbol) =>
      cells.filter((cell) => solution.cells[cell] === symbol).slice(0, need),
    );
  }

  /** How many letters of the word these cells do not supply. */
  #unspelled(solution: Board, cells: readonly number[]): number {
    return this.#needs.reduce((sum, need) => sum + need) - this.#spellers(solution, cells).length;
  }

  /** The same cells, led by enough to spell the word: the first to go are the surest to. */
  #wordFirst(solution: Board, cells: readonly number[]): number[] {
    return [...new Set([...shuffled(this.#spellers(solution, cells), this.#random), ...cells])];
  }

  *#draft(solution: Board, start: Board, order: readonly number[]): Task<Draft> {
    const puzzle = yield* removeGivens(start, order, this.#ladder, this.#work);
    const rounds = yield* playThrough(puzzle, this.#ladder, this.#work);
    const unspelled = this.#unspelled(solution, cellsHolding(puzzle.cells, EMPTY));
    return {
      puzzle,
      solution,
      rounds,
      lacking: unspelled + shortfall(rounds, this.#difficulty, puzzle.size),
    };
  }

  *#rework({ puzzle, solution }: Draft, removable: readonly number[]): Task<Draft> {
    const cells = shuffled(removable, this.#random);
    const givens = cells.filter((cell) => puzzle.cells[cell] !== EMPTY);
    const empty = cells.filter((cell) => puzzle.cells[cell] === EMPTY);
    const putBack = empty.slice(0, Math.min(GIVENS_PUT_BACK, empty.length >> 2));
    const start = puzzle.cells.map((held, cell) => (putBack.includes(cell) ? solution.cells[cell] : held));
    return yield* this.#draft(solution, withCells(puzzle, start), [...givens, ...putBack]);
  }

  /** Gives at least half of the open cells, and a quarter of those that an easy puzzle leaves empty. */
  *#eased({ puzzle, solution }: Carving): Task<Carving> {
    const empty = shuffled(cellsHolding(puzzle.cells, EMPTY), this.#random);
    const letters = this.#spellers(solution, empty).length;
    const half = solution.cells.filter(isSymbol).length >> 1;
    const count = Math.min(half, Math.max(letters, empty.length - (empty.length >> 2)));
    const left = this.#wordFirst(solution, empty).slice(0, count);
    const eased = withCells(
      solution,
      solution.cells.map((held, cell) => (left.includes(cell) ? EMPTY : held)),
    );
    return { puzzle: eased, solution, rounds: yield* playThrough(eased, this.#ladder, this.#work) };
  }
}
