import { parsePuzzle, PuzzleError } from 'music-grid/engine';

const MIN_LETTERS = 5;
const ANY_BOARD = '.'.repeat(16);

/** The word's symbols, or advice for someone who has never heard of symbols. Spaces are left out. */
export function readWord(text: string): readonly string[] | string {
  try {
    return parsePuzzle(ANY_BOARD, { symbols: text.replace(/\s/g, '') }).symbols;
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    const { symbol, found } = error.values;
    const count = Number(error.values.count);
    if (error.code === 'repeated-symbol') {
      return `${symbol} is in that word more than once, and the letters must all differ. Leave the repeat out, or try a word like PLANET or DOLPHINS.`;
    }
    if (error.code === 'reserved-symbol') return `“${found}” cannot be one of the letters. Leave it out.`;
    if (!count) return 'Type a word of 5 to 13 different letters.';
    return count < MIN_LETTERS
      ? `That is too short: a puzzle needs at least 5 letters. Add ${MIN_LETTERS - count} more; a digit or an emoji will do.`
      : 'That is too long: a puzzle has at most 13 letters.';
  }
}
