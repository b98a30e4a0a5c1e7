// Small facts about a puzzle that the maker, its links and its booklet share.
import { WALL, type Puzzle } from '../engine/index.js';

export const EMPTY = -1;

/** Characters as a reader counts them. */
export function characters(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

export function hasWalls({ cells }: Puzzle): boolean {
  return cells.includes(WALL);
}

export function countEmpty({ cells }: Puzzle): number {
  return cells.filter((symbol) => symbol === EMPTY).length;
}

export function countGivens({ cells }: Puzzle): number {
  return cells.filter((symbol) => symbol >= 0).length;
}

export function sameCells(first: readonly number[], second: readonly number[]): boolean {
  return first.length === second.length && first.every((symbol, cell) => symbol === second[cell]);
}

/** What the puzzle's rings spell in its solution. */
export function hiddenWord({ symbols, rings }: Puzzle, solution: Puzzle): string | undefined {
  return rings?.map((word) => word.map((cell) => symbols[solution.cells[cell]]).join('')).join(' ');
}

/** The language whose small letters suit the puzzle. Only Turkish and its kin have İ, and their I has no dot. */
export function caseLanguage({ symbols }: Puzzle): string {
  return symbols.includes('İ') ? 'tr' : 'en';
}

/** The class that shows an element's letters small. An English page would give both I and İ a dot, so not there. */
export function caseClass(puzzle: Puzzle, smallLetters: boolean): string {
  return smallLetters && caseLanguage(puzzle) === 'en' ? 'small-letters' : '';
}
