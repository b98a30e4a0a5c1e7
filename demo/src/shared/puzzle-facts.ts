// Small facts about a puzzle that the maker, its booklet and a link's page share.
import { WALL, type Puzzle } from 'music-grid/engine';
import { EMPTY, isSymbol } from 'music-grid/engine/board/board';

export function hasWalls({ cells }: Puzzle): boolean {
  return cells.includes(WALL);
}

export function countEmpty({ cells }: Puzzle): number {
  return cells.filter((symbol) => symbol === EMPTY).length;
}

export function countGivens({ cells }: Puzzle): number {
  return cells.filter(isSymbol).length;
}

export function sameCells(first: Puzzle, second: Puzzle): boolean {
  return first.cells.join() === second.cells.join();
}

/** The class that shows a grid's letters small. A puzzle with İ keeps its capitals, or I and İ would look alike. */
export function smallLettersClass({ symbols }: Puzzle, smallLetters: boolean): string {
  return smallLetters && !symbols.includes('İ') ? 'small-letters' : '';
}
