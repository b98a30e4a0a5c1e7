// Warnings of rude words. The engine deals none, but an author's own board or an old one may hold one.
import type { Puzzle } from 'music-grid/engine';
import { EMPTY } from 'music-grid/engine/board/board';
import { rowAndColumn } from 'music-grid/engine/board/cell';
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

/** A sentence if the rings' letters, which the board shows without the word's marks, start with a rude word. */
export function describeRudeLetters({ symbols, cells, rings = [], marks = [] }: Puzzle): string | undefined {
  const letters = rings.flat().map((cell) => cells[cell]);
  const size = letters.length;
  const row = {
    size,
    symbols,
    cells: Array.from({ length: size * size }, (_, cell) => letters[cell] ?? EMPTY),
  };
  const isListed = WITH_A_LETTER_TWICE.test(letters.map((symbol) => symbols[symbol]).join(''));
  const rude = isListed ? [...letters.keys()] : findRudeWord(row);
  const joinsAcrossMark = rude?.[0] === 0 && marks.some(({ after }) => after > 0 && after < rude.length);
  return joinsAcrossMark ? 'Without its apostrophe or hyphen, its letters spell a rude word.' : undefined;
}
