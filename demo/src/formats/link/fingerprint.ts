import { formatPuzzle } from 'music-grid/engine';
import { checksum } from 'music-grid/formats/checksum';
import type { SharedPuzzle } from './puzzle-set.js';

/** The name that games are saved under. For one puzzle it equals the check of a version 1 link, so older saves are found. */
export function fingerprint(puzzles: readonly SharedPuzzle[]): string {
  const texts = puzzles.flatMap(({ puzzle, position }) => [
    puzzle.symbols.join(''),
    formatPuzzle(puzzle),
    position ? formatPuzzle(position) : '',
  ]);
  return checksum(texts.join(' ')).toString(36);
}
