// Turns a board into music. It uses no DOM.
import { range } from '../../engine/bits.js';
import type { Board } from '../../engine/board/board.js';

export interface Beat {
  /** From the start of the tune. */
  readonly seconds: number;
  readonly cell: number;
  readonly symbol: number;
}

/** Semitones above the lowest note. No two notes of this scale are a semitone apart, so any order sounds well. */
const PENTATONIC = [0, 2, 4, 7, 9];
const LOWEST_HZ = 392;
const BEAT_SECONDS = 0.15;
const WORD_SECONDS = 1.2;
/** A tune of the whole board has about this many beats, however large the board. */
const BOARD_BEATS = 28;

/** The notes rise in the pad's order. */
export function pitchOf(symbol: number): number {
  const octaves = Math.floor(symbol / PENTATONIC.length) + PENTATONIC[symbol % PENTATONIC.length] / 12;
  return LOWEST_HZ * 2 ** octaves;
}

/** A wall is a rest, so each board has a rhythm of its own. */
function toBeats(board: Board, cells: readonly number[], start: number, beatSeconds: number): Beat[] {
  return cells
    .map((cell, index) => ({ seconds: start + index * beatSeconds, cell, symbol: board.cells[cell] }))
    .filter(({ symbol }) => symbol >= 0);
}

export function tuneOfWord(board: Board, start = 0): Beat[] {
  const rings = board.rings?.flat() ?? [];
  return toBeats(board, rings, start, Math.max(WORD_SECONDS / Math.max(rings.length, 6), 0.1));
}

/** Evenly spaced rows, as lines of a score, and then the word. */
export function tuneOfBoard(board: Board, start = 0): Beat[] {
  const { size } = board;
  const count = Math.min(size, Math.round(BOARD_BEATS / size));
  const rows = range(count).map((index) => Math.round((index * (size - 1)) / (count - 1)));
  const cells = rows.flatMap((row) => range(size).map((column) => row * size + column));
  const end = start + (cells.length + 2) * BEAT_SECONDS;
  return [...toBeats(board, cells, start, BEAT_SECONDS), ...tuneOfWord(board, end)];
}
