import type { PuzzleError } from 'music-grid/engine';

const MIN_SYMBOLS = 5;
const MIN_WORD_LETTERS = 3;

/** An error of the engine, worded for someone who has never heard of symbols or work limits. */
export function explainError({ code, values, message }: PuzzleError): string {
  const count = Number(values.count);
  switch (code) {
    case 'word-letters':
      return count < MIN_WORD_LETTERS
        ? `A puzzle needs ${MIN_WORD_LETTERS} different letters, and this has ${count}. Try it in a short phrase.`
        : `A puzzle has room for 13 different letters, and this has ${count}.`;
    case 'word-length':
      return `A puzzle hides up to 24 letters, and this has ${count}. Put commas between separate words.`;
    case 'word-size':
      return `It does not suit a board of that size. Pick ${values.best} × ${values.best}, or “To suit the word”.`;
    case 'repeated-symbol':
      return `${values.symbol} is in that word more than once, and on a plain board the letters must all differ. Choose “Hidden word” for it.`;
    case 'reserved-symbol':
      return `“${values.found}” cannot be one of the letters. Leave it out.`;
    case 'symbol-count':
      return count < MIN_SYMBOLS
        ? `A plain board needs at least ${MIN_SYMBOLS} letters. Add ${MIN_SYMBOLS - count} more, or choose “Hidden word”.`
        : 'That is too long: a plain board has at most 13 letters.';
    case 'no-such-grade':
      return 'No plain board of five letters is expert. Pick Hard, or a longer word.';
    case 'unfillable':
      return `${count} letters cannot fill a plain board of that size. Pick ${values.best} × ${values.best}.`;
    case 'too-many-spares':
    case 'work-limit':
      return 'No puzzle of that size and grade was found for so many letters. Pick a larger size.';
    default:
      return message;
  }
}
