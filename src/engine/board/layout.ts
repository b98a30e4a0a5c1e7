// The lines of a board. Two cells that share a line are peers, and are said to see each other. The generators walk
// the lines and the peers in order, so changing either order would change the puzzle of a seed.
import { range } from '../bits.js';
import { locate } from './cell.js';

export type LineKind = 'row' | 'column' | 'diagonal';

/** A run of cells between walls or edges. No symbol may stand in it twice. */
export interface Line {
  readonly kind: LineKind;
  /** In reading order. */
  readonly cells: readonly number[];
  /** No wall cuts its row, column or diagonal. */
  readonly whole: boolean;
}

export interface Layout {
  /** The runs of two cells or more: in rows, then in columns, then in diagonals. */
  readonly lines: readonly Line[];
  /** The lines with as many cells as there are symbols: each must hold every symbol. */
  readonly fullLines: readonly Line[];
  /** For each cell, the cells that share a line with it. */
  readonly peers: readonly (readonly number[])[];
  readonly hasWalls: boolean;
  /** The cells that see both of two cells, in the order of the first one's peers. */
  commonPeers(first: number, second: number): readonly number[];
  /** The line on which two different cells see each other, if any. */
  lineBetween(first: number, second: number): Line | undefined;
}

const KINDS: readonly LineKind[] = ['row', 'column', 'diagonal', 'diagonal'];

function listWholeLines(size: number): Line[] {
  const directions = KINDS.map(() => range(2 * size).map((): number[] => []));
  for (const cell of range(size * size)) {
    const { row, column } = locate(size, cell);
    [row, column, size + row - column, row + column].forEach((number, direction) => {
      directions[direction][number].push(cell);
    });
  }
  return directions.flatMap((lines, direction) =>
    lines
      .filter((cells) => cells.length > 1)
      .map((cells) => ({ kind: KINDS[direction], cells, whole: true })),
  );
}

const wholeLinesBySize: Line[][] = [];

function cutAtWalls(size: number, walls: ReadonlySet<number>): Line[] {
  wholeLinesBySize[size] ??= listWholeLines(size);
  const lines: Line[] = [];
  for (const { kind, cells } of wholeLinesBySize[size]) {
    let start = 0;
    for (let end = 0; end <= cells.length; end++) {
      if (end < cells.length && !walls.has(cells[end])) continue;
      const length = end - start;
      if (length > 1) lines.push({ kind, cells: cells.slice(start, end), whole: length === cells.length });
      start = end + 1;
    }
  }
  return lines;
}

function buildLayout(size: number, symbolCount: number, walls: ReadonlySet<number>): Layout {
  const lines = cutAtWalls(size, walls);
  const linesThrough = range(size * size).map((): Line[] => []);
  const peers = linesThrough.map((): number[] => []);
  const commonPeersByPair = new Map<number, number[]>();
  for (const line of lines) {
    for (const cell of line.cells) {
      linesThrough[cell].push(line);
      for (const other of line.cells) if (other !== cell) peers[cell].push(other);
    }
  }
  return {
    lines,
    fullLines: lines.filter(({ cells }) => cells.length === symbolCount),
    peers,
    hasWalls: walls.size > 0,
    commonPeers(first, second) {
      const pair = first * peers.length + second;
      let common = commonPeersByPair.get(pair);
      if (!common) {
        common = peers[first].filter((peer) => peers[second].includes(peer));
        commonPeersByPair.set(pair, common);
      }
      return common;
    },
    lineBetween: (first, second) =>
      first === second ? undefined : linesThrough[first]?.find(({ cells }) => cells.includes(second)),
  };
}

/**
 * A cache, by size and then by number of symbols. There are few such layouts, and they are asked for again and again.
 */
const layoutsWithoutWalls: Layout[][] = [];

export function layoutOf(size: number, symbolCount: number, walls: readonly number[]): Layout {
  if (walls.length) return buildLayout(size, symbolCount, new Set(walls));
  layoutsWithoutWalls[size] ??= [];
  layoutsWithoutWalls[size][symbolCount] ??= buildLayout(size, symbolCount, new Set());
  return layoutsWithoutWalls[size][symbolCount];
}
