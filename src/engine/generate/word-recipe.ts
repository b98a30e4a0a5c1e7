import type { Word } from '../board/word.js';
import { PuzzleError } from '../errors.js';
import type { Difficulty } from '../reason/ladder.js';

export interface WordRecipe extends Word {
  readonly kind: 'word';
  readonly size: number;
  /** The grade that is dealt, which may not be the one asked for. */
  readonly difficulty: Difficulty;
}

function bestSize({ symbols, spelling }: Word): number {
  const forSymbols = Math.min(9, Math.max(symbols.length, symbols.length > 3 ? 6 : 5));
  return Math.min(9, Math.max(forSymbols, Math.ceil(Math.sqrt(spelling.flat().length * 3.4))));
}

export function suitsSize(word: Word, size: number): boolean {
  return size >= bestSize(word) && size <= 9;
}

export function wordRecipe(word: Word, wanted: Difficulty, size = bestSize(word)): WordRecipe {
  if (!suitsSize(word, size)) throw new PuzzleError('word-size', { size, best: bestSize(word) });
  return {
    kind: 'word',
    ...word,
    size,
    difficulty: word.symbols.length < 5 && wanted !== 'starter' ? 'easy' : wanted,
  };
}
