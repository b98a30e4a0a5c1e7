// The generator for `symbols`. It is released: seeds depend on every choice and every draw made here.
import { range } from '../bits.js';
import { cellsHolding, createBoard, EMPTY, withCells, type Board } from '../board/board.js';
import { layoutOf } from '../board/layout.js';
import { checkOpenSize, defaultSize } from '../board/size.js';
import { PuzzleError } from '../errors.js';
import { croppedBoard } from '../fill/cropped-board.js';
import { fillByRepair } from '../fill/repair.js';
import { permutation, seededRandom, type Random } from '../random.js';
import { climb, upTo, type Level } from '../reason/ladder.js';
import { sketchOf } from '../reason/sketch.js';
import type { Task, Work } from '../work.js';
import { GENERATOR_LADDER } from './ladder.js';
import { removableCells, removeGivens } from './remove-givens.js';

const TRIES_PER_BOARD = 8;

export interface SymbolsRecipe {
  readonly kind: 'symbols';
  readonly symbols: readonly string[];
  readonly size: number;
  readonly difficulty: Level;
}

/** Refuses what a rule shows to be impossible. The grade comes first, so that any size advised does work. */
export function symbolsRecipe(symbols: readonly string[], difficulty: Level, size?: number): SymbolsRecipe {
  const count = symbols.length;
  const best = defaultSize(count);
  size ??= best;
  if (count === 5 && difficulty === 'expert') throw new PuzzleError('no-such-grade').in('difficulty');
  checkOpenSize(size, count);
  // With one solution, an empty cell sees every symbol but its own; and a puzzle has `size` empty cells.
  if (layoutOf(size, count, []).peers.filter((seen) => seen.length >= count - 1).length < size) {
    throw new PuzzleError('too-many-spares', { size, count, best });
  }
  return { kind: 'symbols', symbols, size, difficulty };
}

function* tryFullBoard(blank: Board, random: Random, work: Work): Task<number[] | undefined> {
  const { size, symbols } = blank;
  // Repair needs room to move: one spare symbol up to 9×9, two beyond.
  if (symbols.length - size > (size > 9 ? 1 : 0)) return yield* fillByRepair(blank, random, work);
  const names = permutation(symbols.length, random);
  return (yield* croppedBoard(size, symbols.length, random, work)).map((symbol) => names[symbol]);
}

export function* fromSymbols(
  { symbols, size, difficulty }: SymbolsRecipe,
  seed: string,
  work: Work,
): Task<Board> {
  const ladder = upTo(GENERATOR_LADDER, difficulty);
  const random = seededRandom(`${symbols.join('')}/${size}/${difficulty}/${seed}`);
  const blank = createBoard({ size, symbols, cells: range(size * size).fill(EMPTY) });
  for (;;) {
    const cells = yield* tryFullBoard(blank, random, work);
    if (!cells) continue;
    const full = withCells(blank, cells);
    const removable = new Set(removableCells(full));
    for (let tries = 0; tries < TRIES_PER_BOARD; tries++) {
      // Drawn even where it is of no use, since later draws depend on it.
      const order = permutation(cells.length, random).filter((cell) => removable.has(cell));
      if (order.length < size) {
        if (work.spend(cells.length)) yield;
        continue;
      }
      const board = yield* removeGivens(full, order, ladder, work);
      const worthPlaying = cellsHolding(board.cells, EMPTY).length >= size;
      if (worthPlaying && (yield* climb(sketchOf(board), ladder, work)) === difficulty) return board;
    }
  }
}
