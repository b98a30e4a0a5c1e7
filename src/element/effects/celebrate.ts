// The celebrations. No tile grows beyond its own cell, so the grid stays whole.
import { locate } from '../../engine/board/cell.js';
import { findAll } from '../dom.js';
import type { Beat } from './tune.js';

const WAVE_MS = 500;
const LETTER_MS = 90;
const GLOW_MS = 420;

/**
 * `matchMedia` and `animate` are called with `?.` in this file because jsdom, in which applications run their unit
 * tests, has neither.
 */
function allowsMotion(): boolean {
  return globalThis.matchMedia?.('(prefers-reduced-motion: no-preference)').matches;
}

/** The word in the strip jumps up letter by letter. */
export function celebrateWord(host: Element, delayMs = 0): void {
  if (!allowsMotion()) return;
  findAll(host, 'strip-letter').forEach((element, index) => {
    const jump = { scale: [1, 1.25, 1], translate: ['0', '0 -0.35em', '0'] };
    element.animate?.(jump, { duration: WAVE_MS, delay: delayMs + index * LETTER_MS, easing: 'ease-in-out' });
  });
}

/** A wave of light runs over the board from its first corner, and then the word jumps. */
export function celebrate(host: Element, size: number): void {
  if (!allowsMotion()) return;
  findAll(host, 'cell').forEach((element, cell) => {
    const { row, column } = locate(size, cell);
    const delay = ((row + column) * WAVE_MS) / (2 * size);
    element.animate?.(
      { filter: ['none', 'brightness(1.2) saturate(1.6)', 'none'] },
      { duration: WAVE_MS, delay },
    );
  });
  celebrateWord(host, WAVE_MS);
}

/** Lights each cell as its note sounds. Nothing moves, so this also suits a player who asks for less motion. */
export function lightCells(host: Element, beats: readonly Beat[]): Animation[] {
  const cells = findAll(host, 'cell');
  const glow = {
    boxShadow: ['inset 0 0 0 0.14em currentColor', 'inset 0 0 0 0.14em transparent'],
    filter: ['saturate(2)', 'none'],
  };
  return beats.flatMap(
    ({ cell, seconds }) => cells[cell]?.animate?.(glow, { duration: GLOW_MS, delay: seconds * 1000 }) ?? [],
  );
}
