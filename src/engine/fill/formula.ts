import { range } from '../bits.js';

/**
 * The board on which each row is the one above, shifted by `shift`. It keeps the rule whenever `shift`,
 * `shift - 1` and `shift + 1` share no factor with `size`: for a shift of 2, any size with no factor 2 or 3.
 */
export function shiftedBoard(size: number, shift: number): number[] {
  return range(size * size).map((cell) => (cell + (size - shift) * Math.floor(cell / size)) % size);
}
