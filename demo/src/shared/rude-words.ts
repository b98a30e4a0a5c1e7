// Warnings of rude words. The engine deals none, but an author's own board or an old one may hold one.
import type { Puzzle } from 'music-grid/engine';
import { EMPTY } from 'music-grid/engine/board/board';
import { rowAndColumn } from 'music-grid/engine/board/cell';
import { characters } from 'music-grid/engine/board/symbols';
import { findRudeWord } from 'music-grid/engine/generate/rude-words';

/** The engine's list lacks words with a letter twice, since no line of a board can hold one. */
const WITH_A_LETTER_TWICE = /^(HELL|ASS|PISS|TITS?)$/;

/** A sentence that says where the board spells a rude word other than the author's own, if it does. */
export function describeRudeLine(board: Puzzle, ownWord: string): string | undefined {
  const cells = findRudeWord(board, ownWord);
  if (!cells) return undefined;
  const [first, second] = cells.map((cell) => rowAndColumn(board.size, cell));
  const line = first.row === second.row ? `Row ${first.row}` : `Column ${first.column}`;
  return `${line} of the answer spells a rude word.`;
}

/** A sentence if a word such as HE'LL starts with a rude one once it is on the board, which has no cell for its marks. */
export function describeRudeLetters(word: string): string | undefined {
  const firstMark = word.search(/(?<=.)['-]/);
  if (firstMark < 0) return undefined;
  const letters = characters(word.replace(/[' -]/g, ''));
  const size = letters.length;
  const cells = Array.from({ length: size * size }, (_, cell) => (cell < size ? cell : EMPTY));
  const rude = WITH_A_LETTER_TWICE.test(letters.join(''))
    ? [...letters.keys()]
    : findRudeWord({ size, symbols: letters, cells });
  const joinsAcrossMark = rude?.[0] === 0 && firstMark < rude.length;
  return joinsAcrossMark ? 'Without its apostrophe or hyphen, its letters spell a rude word.' : undefined;
}
