// The generator for `word`: walls, a full board, rings, and then as few givens as the grade allows.
import { range } from '../bits.js';
import { cellsHolding, createBoard, EMPTY, WALL, withCells, type Board } from '../board/board.js';
import { fillByRepair } from '../fill/repair.js';
import { seededRandom, shuffled, type Random } from '../random.js';
import { climb, levelOf, upTo } from '../reason/ladder.js';
import { sketchOf } from '../reason/sketch.js';
import type { Task, Work } from '../work.js';
import { GENERATOR_LADDER } from './ladder.js';
import { removeGivens } from './remove-givens.js';
import type { WordRecipe } from './word-recipe.js';

function buildWalls({ symbols, size }: WordRecipe, random: Random): Board {
  const cells = range(size * size).fill(EMPTY);
  for (let pairs = 0; ; pairs++) {
    const board = createBoard({ size, symbols, cells });
    const long = board.layout.lines.find((line) => line.cells.length > symbols.length);
    if (!long && pairs >= 4) return board;
    const cell = long ? long.cells[random(long.cells.length)] : random(cells.length);
    cells[cell] = WALL;
    cells[cells.length - 1 - cell] = WALL;
  }
}

export function* fromWord(recipe: WordRecipe, seed: string, work: Work): Task<Board> {
  const { symbols, spelling, size, difficulty } = recipe;
  const random = seededRandom(`${symbols.join('')}/${size}/${difficulty}/${seed}`);
  const ladder = upTo(GENERATOR_LADDER, levelOf(difficulty));
  for (;;) {
    const blank = buildWalls(recipe, random);
    const full = yield* fillByRepair(blank, random, work);
    if (!full) continue;
    const order = shuffled(range(full.length), random);
    const places = symbols.map((_, symbol) => shuffled(cellsHolding(full, symbol), random));
    const rings = spelling.map((word) => word.map((symbol) => places[symbol].pop() ?? -1));
    const ringed = rings.flat();
    const board = yield* removeGivens(withCells(blank, full), [...ringed, ...order], ladder, work);
    if (ringed.some((cell) => board.cells[cell] !== EMPTY)) continue;
    if ((yield* climb(sketchOf(board), ladder, work)) !== levelOf(difficulty)) continue;
    return { ...board, rings: rings.length ? rings : undefined };
  }
}
