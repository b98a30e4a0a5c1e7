// The generator for `symbols`. It takes a full board without walls, and removes givens in random order.
import { range } from '../../bits.js';
import {
  cellsHolding,
  createBoard,
  EMPTY,
  withCells,
  type Board,
  type SolvedPuzzle,
} from '../../board/board.js';
import { layoutOf } from '../../board/layout.js';
import { checkSizeWithoutWalls, defaultSize } from '../../board/size.js';
import { PuzzleError } from '../../errors.js';
import { croppedBoard } from '../../fill/cropped-board.js';
import { fillByRepair } from '../../fill/repair.js';
import { permutation, seededRandom, type Random } from '../../random.js';
import { fillByReasoning, type LogicGrade } from '../../reasoning/grades.js';
import { sketchOf } from '../../reasoning/sketch.js';
import type { Task, Work } from '../../work.js';
import { removableCells, removeGivens } from '../remove-givens.js';
import { findCleanLettering, type RudeWordFinder } from '../rude-words.js';

const TRIES_PER_BOARD = 8;

export interface SymbolsRecipe {
  readonly kind: 'symbols';
  readonly symbols: readonly string[];
  readonly size: number;
  readonly difficulty: LogicGrade;
}

/** Refuses what is known to be impossible. The grade is checked first, so that a size that an error advises works. */
export function symbolsRecipe(
  symbols: readonly string[],
  difficulty: LogicGrade,
  size?: number,
): SymbolsRecipe {
  const count = symbols.length;
  const best = defaultSize(count);
  size ??= best;
  if (count === 5 && difficulty === 'expert') throw new PuzzleError('no-such-grade').in('difficulty');
  checkSizeWithoutWalls(size, count);
  // A puzzle needs at least `size` empty cells, and each must see every symbol but its own, or it could take two.
  if (layoutOf(size, count, []).peers.filter((seen) => seen.length >= count - 1).length < size) {
    throw new PuzzleError('too-many-spares', { size, count, best });
  }
  return { kind: 'symbols', symbols, size, difficulty };
}

function renamed(cells: readonly number[], symbolCount: number, random: Random): number[] {
  const names = permutation(symbolCount, random);
  return cells.map((symbol) => names[symbol]);
}

function* tryFullBoard(blank: Board, random: Random, work: Work): Task<number[] | undefined> {
  const { size, symbols } = blank;
  // `fillByRepair` works only with symbols to spare: one spare symbol up to 9×9, two beyond.
  if (symbols.length - size > (size > 9 ? 1 : 0)) return yield* fillByRepair(blank, random, work);
  const names = permutation(symbols.length, random);
  return (yield* croppedBoard(size, symbols.length, random, work)).map((symbol) => names[symbol]);
}

export function* fromSymbols(
  { symbols, size, difficulty }: SymbolsRecipe,
  seed: string,
  findRude: RudeWordFinder,
  work: Work,
): Task<SolvedPuzzle> {
  const random = seededRandom(`${symbols.join('')}/${size}/${difficulty}/${seed}`);
  const blank = createBoard({ size, symbols, cells: range(size * size).fill(EMPTY) });
  for (;;) {
    const cells = yield* tryFullBoard(blank, random, work);
    if (!cells) continue;
    const full = findCleanLettering(
      (attempt) => withCells(blank, attempt ? renamed(cells, symbols.length, random) : cells),
      findRude,
    );
    if (!full) {
      if (work.spend(cells.length)) yield;
      continue;
    }
    const removable = new Set(removableCells(full));
    for (let tries = 0; tries < TRIES_PER_BOARD; tries++) {
      // The order is drawn even for a board with too few removable cells, since later random numbers depend on it.
      const order = permutation(cells.length, random).filter((cell) => removable.has(cell));
      if (order.length < size) {
        if (work.spend(cells.length)) yield;
        continue;
      }
      const board = yield* removeGivens(full, order, difficulty, work);
      const worthPlaying = cellsHolding(board.cells, EMPTY).length >= size;
      if (worthPlaying && (yield* fillByReasoning(sketchOf(board), difficulty, work)) === difficulty)
        return { puzzle: board, solution: full };
    }
  }
}
