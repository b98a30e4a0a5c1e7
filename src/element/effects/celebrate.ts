import { locate } from '../../engine/board/cell.js';

const WAVE_MS = 500;
const LETTER_MS = 90;

/**
 * `matchMedia` and `animate` are called with `?.` in this file because jsdom, in which applications run their unit
 * tests, has neither.
 */
function allowsMotion(): boolean {
  return globalThis.matchMedia?.('(prefers-reduced-motion: no-preference)').matches;
}

/** The word in the strip jumps up letter by letter. */
export function celebrateWord(root: ParentNode, delayMs = 0): void {
  if (!allowsMotion()) return;
  root.querySelectorAll('[part~=strip-letter]').forEach((element, place) => {
    const jump = { scale: [1, 1.6, 1], translate: ['0', '0 -0.6em', '0'] };
    element.animate?.(jump, { duration: WAVE_MS, delay: delayMs + place * LETTER_MS, easing: 'ease-in-out' });
  });
}

/** A wave runs over the board from its first corner, and then the word jumps. */
export function celebrate(root: ParentNode): void {
  if (!allowsMotion()) return;
  const cells = root.querySelectorAll('[part~=cell]');
  const size = Math.sqrt(cells.length);
  cells.forEach((element, cell) => {
    const { row, column } = locate(size, cell);
    const delay = ((row + column) * WAVE_MS) / (2 * size);
    element.animate?.({ scale: [1, 0.7, 1.1, 1] }, { duration: WAVE_MS, delay });
  });
  celebrateWord(root, WAVE_MS);
}
