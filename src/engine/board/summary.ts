// Small facts about a puzzle that the maker, its links and its booklet share.
import { WALL, type Puzzle } from '../index.js';
import { EMPTY, isSymbol } from './board.js';

export { EMPTY };

export function hasWalls({ cells }: Puzzle): boolean {
  return cells.includes(WALL);
}

export function countEmpty({ cells }: Puzzle): number {
  return cells.filter((symbol) => symbol === EMPTY).length;
}

export function countGivens({ cells }: Puzzle): number {
  return cells.filter(isSymbol).length;
}

export function sameCells(first: readonly number[], second: readonly number[]): boolean {
  return first.length === second.length && first.every((symbol, cell) => symbol === second[cell]);
}

/** What the puzzle's rings spell in its solution. */
export function hiddenWord({ symbols, rings }: Puzzle, solution: Puzzle): string | undefined {
  return rings?.map((word) => word.map((cell) => symbols[solution.cells[cell]]).join('')).join(' ');
}

/** Only Turkish and its relatives have İ, and their small I has no dot. */
function hasTurkishLetters({ symbols }: Puzzle): boolean {
  return symbols.includes('İ');
}

/** A symbol or the word of a puzzle, in small letters. */
export function inSmallLetters(text: string, puzzle: Puzzle, language = 'en'): string {
  return text.toLocaleLowerCase(hasTurkishLetters(puzzle) ? 'tr' : language);
}

/** The site's class that shows a grid's letters small. A puzzle with İ keeps its capitals, or I and İ would look alike. */
export function smallLettersClass(puzzle: Puzzle, smallLetters: boolean): string {
  return smallLetters && !hasTurkishLetters(puzzle) ? 'small-letters' : '';
}
