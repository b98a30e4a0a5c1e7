import { formatPuzzle } from '../../engine/index.js';
import type { SharedPuzzle } from './puzzle-set.js';

/** 32-bit FNV-1a over the code points. */
export function checksum(text: string): number {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ (character.codePointAt(0) as number), 0x01000193);
  return hash >>> 0;
}

/** The name that games are saved under. For one puzzle it equals the check of a version 1 link, so older saves are found. */
export function fingerprint(puzzles: readonly SharedPuzzle[]): string {
  const texts = puzzles.flatMap(({ puzzle, position }) => [
    puzzle.symbols.join(''),
    formatPuzzle(puzzle),
    position ? formatPuzzle(position) : '',
  ]);
  return checksum(texts.join(' ')).toString(36);
}
