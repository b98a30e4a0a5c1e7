// Finds the full board of a word puzzle. It does not use the solver, so that the solver can change without changing
// any seed's puzzle.
import { countBits, listBits, range } from '../../bits.js';
import { candidates, createBoard, EMPTY, isSymbol, WALL, withCells, type Board } from '../../board/board.js';
import type { Random } from '../../random.js';
import type { Task, Work } from '../../work.js';
import { removableCells } from '../remove-givens.js';
import { drawWalls, type WallRules } from './walls.js';

/** A pattern of walls that takes longer to fill is not worth waiting for. */
const MAX_NODES = 1000;
/** How often one pattern of walls is filled before another is drawn. */
const FILLS_PER_PATTERN = 4;
/** How often `makeMoreCellsRemovable` goes over the board. */
const SWEEPS = 8;
/** By number of symbols: how many cells of a 7×7 must be able to take another symbol. See `isTooRigid`. */
const FEWEST_LOOSE_CELLS: Readonly<Partial<Record<number, number>>> = { 4: 5, 5: 3, 6: 5 };

interface Attempt {
  readonly nodes: number;
  readonly cells?: number[];
}

/** Backtracking in random order, the most constrained cell first. It gives up after MAX_NODES. */
function fillAtRandom(blank: Board, random: Random): Attempt {
  const { peers } = blank.layout;
  const cells = blank.cells.slice();
  const masks = candidates(blank);
  let nodes = 0;

  function mostConstrained(): number {
    let best = -1;
    let fewest = Infinity;
    for (let cell = 0; cell < masks.length && fewest > 1; cell++) {
      if (!masks[cell]) continue;
      // Between equals, the cell that sees most others.
      const choices = masks[cell] & (masks[cell] - 1) ? countBits(masks[cell]) * 64 - peers[cell].length : 1;
      if (choices >= fewest) continue;
      best = cell;
      fewest = choices;
    }
    return best;
  }

  /** The peers that would lose the symbol; undefined if it is the last one of any. */
  function strikable(cell: number, bit: number): number[] | undefined {
    const struck = [];
    for (const peer of peers[cell]) {
      if (masks[peer] === bit) return undefined;
      if (masks[peer] & bit) struck.push(peer);
    }
    return struck;
  }

  function extend(used: number): boolean {
    const cell = mostConstrained();
    if (cell < 0) return true;
    const own = masks[cell];
    masks[cell] = 0;
    const untried = listBits(own);
    let triedUnused = false;
    while (untried.length && nodes < MAX_NODES) {
      const [symbol] = untried.splice(random(untried.length), 1);
      const bit = 1 << symbol;
      // Symbols not yet on the board are interchangeable, so one of them is tried for all.
      if (triedUnused && !(used & bit)) continue;
      triedUnused ||= !(used & bit);
      nodes++;
      const struck = strikable(cell, bit);
      if (!struck) continue;
      cells[cell] = symbol;
      for (const peer of struck) masks[peer] ^= bit;
      if (extend(used | bit)) return true;
      for (const peer of struck) masks[peer] ^= bit;
    }
    masks[cell] = own;
    return false;
  }

  const filled = extend(0);
  return { nodes, cells: filled ? cells : undefined };
}

/**
 * Only a cell that sees every other symbol can be left to the player, and with symbols to spare many do not.
 * So, in several sweeps, each cell that has a choice takes a symbol that many of its peers have yet to see.
 * The cells in `keep` stay as they are.
 */
export function makeMoreCellsRemovable(
  { symbols, cells: before, layout }: Board,
  random: Random,
  keep: readonly number[] = [],
): number[] {
  const cells = before.slice();
  const everySymbol = range(symbols.length);
  const timesSeen = cells.map(() => everySymbol.map(() => 0));
  const show = (cell: number, change: number): void => {
    for (const peer of layout.peers[cell]) timesSeen[peer][cells[cell]] += change;
  };
  const score = (cell: number, symbol: number): number =>
    layout.peers[cell].reduce((sum, peer) => (timesSeen[peer][symbol] ? sum : sum + 4), random(8));
  const open = range(cells.length).filter((cell) => isSymbol(cells[cell]));
  for (const cell of open) show(cell, 1);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const cell of open) {
      const choices = everySymbol.filter((symbol) => !timesSeen[cell][symbol]);
      if (choices.length < 2 || keep.includes(cell)) continue;
      show(cell, -1);
      const merits = choices.map((symbol) => score(cell, symbol));
      cells[cell] = choices[merits.indexOf(Math.max(...merits))];
      show(cell, 1);
    }
  }
  return cells;
}

/**
 * Whether some one step, so many down and so many across, leads to the same symbol more than two times in
 * three. A player who spots it would copy letters. Steps that join few pairs of cells do not count.
 */
function hasPatternToCopy(size: number, cells: readonly number[]): boolean {
  for (let down = 0; down < size; down++) {
    for (let across = down ? 1 - size : 1; across < size; across++) {
      let pairs = 0;
      let alike = 0;
      for (let cell = 0; cell < size * (size - down); cell++) {
        const column = (cell % size) + across;
        if (column < 0 || column >= size) continue;
        const other = cells[cell + down * size + across];
        if (!isSymbol(cells[cell]) || !isSymbol(other)) continue;
        pairs++;
        if (cells[cell] === other) alike++;
      }
      if (pairs * 5 >= size * size && alike * 3 > pairs * 2) return true;
    }
  }
  return false;
}

/**
 * With few symbols on 7×7, the search keeps coming back to the same rigid boards, which a regular player would
 * meet again. Each loose cell, which could take another symbol, doubles the number of different boards.
 */
function isTooRigid(full: Board): boolean {
  const wanted = full.size === 7 ? FEWEST_LOOSE_CELLS[full.symbols.length] : undefined;
  return wanted !== undefined && full.cells.filter(isSymbol).length - removableCells(full).length < wanted;
}

export function* findFullBoard(
  rules: WallRules,
  symbols: readonly string[],
  random: Random,
  work: Work,
): Task<Board> {
  const { size } = rules;
  for (;;) {
    if (work.spend(size * size)) yield;
    const walls = drawWalls(rules, random);
    if (!walls) continue;
    const open = range(size * size).fill(EMPTY);
    for (const wall of walls) open[wall] = WALL;
    const blank = createBoard({ size, symbols, cells: open });
    for (let fills = 0; fills < FILLS_PER_PATTERN; fills++) {
      const { nodes, cells } = fillAtRandom(blank, random);
      if (work.spend(nodes + size * size)) yield;
      if (!cells) break;
      const filled = withCells(blank, cells);
      const full = symbols.length > size ? withCells(blank, makeMoreCellsRemovable(filled, random)) : filled;
      if (!hasPatternToCopy(size, full.cells) && !isTooRigid(full)) return full;
    }
  }
}
