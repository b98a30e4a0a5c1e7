import { locate } from '../engine/board/cell.js';

const WAVE_MS = 500;

/** A wave that runs over the board from its first corner. */
export function celebrate(cells: readonly Element[]): void {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  const size = Math.sqrt(cells.length);
  cells.forEach((element, cell) => {
    const { row, column } = locate(size, cell);
    const delay = ((row + column) * WAVE_MS) / (2 * size);
    element.animate({ scale: [1, 0.7, 1.1, 1] }, { duration: WAVE_MS, delay });
  });
}
