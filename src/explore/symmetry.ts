import { range } from '../engine/bits.js';
import { locate } from '../engine/board/cell.js';
import { lineCount, linesThrough } from './lines.js';

/**
 * A cell and its three images. On an even board: its mirror image, then both upside down.
 * An odd board's middle column is its own mirror image, so there: its half-turn, then both quarter-turns.
 */
export function images(size: number, cell: number): number[] {
  const { row, column } = locate(size, cell);
  const last = size - 1;
  const at = (y: number, x: number): number => y * size + x;
  return size % 2
    ? [cell, at(last - row, last - column), at(column, last - row), at(last - column, row)]
    : [cell, at(row, last - column), at(last - row, column), at(last - row, last - column)];
}

/** Each cell with its images, once. The centre of an odd board is its own three images. */
export function listOrbits(size: number): number[][] {
  return range(size * size)
    .map((cell) => images(size, cell))
    .filter((orbit) => orbit[0] === Math.min(...orbit));
}

/** One line from each set of lines that the first `order` images map to each other. */
export function distinctLines(size: number, order: number): number[] {
  const cellsOf = range(lineCount(size)).map((): number[] => []);
  for (let cell = 0; cell < size * size; cell++) {
    for (const line of linesThrough(size, cell)) cellsOf[line].push(cell);
  }
  return range(lineCount(size)).filter((line) => {
    // A corner's diagonal has one cell, which can clash with nothing.
    if (cellsOf[line].length < 2) return false;
    const [first, second] = cellsOf[line].slice(0, 2).map((cell) => images(size, cell));
    return range(order).every((image) => {
      const others = linesThrough(size, second[image]);
      return linesThrough(size, first[image]).some((shared) => shared >= line && others.includes(shared));
    });
  });
}
