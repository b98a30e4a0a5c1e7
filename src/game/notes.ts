// A letter hides the notes that it rules out, and does not delete them, so that a wrong letter leaves no trace.
import type { Square } from './game.js';

export function withNotes({ cell, symbol, turn }: Square, notes: number, hiddenNotes: number): Square {
  return { cell, symbol, notes, turn, ...(hiddenNotes && { hiddenNotes }) };
}

export function hideNotes(square: Square, mask: number): Square {
  const { notes, hiddenNotes = 0 } = square;
  return withNotes(square, notes & ~mask, hiddenNotes | (notes & mask));
}

export function showNotes(square: Square, mask: number): Square {
  const { notes, hiddenNotes = 0 } = square;
  return withNotes(square, notes | (hiddenNotes & mask), hiddenNotes & ~mask);
}
