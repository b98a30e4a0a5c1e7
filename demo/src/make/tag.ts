import { formatPuzzle, formatRings } from 'music-grid/engine';
import type { SharedPuzzle } from '../formats/link/puzzle-set.js';

/** Anything beyond plain ASCII is escaped too, so the tag survives a page that declares no charset. */
function escapeAttribute(text: string): string {
  return text.replace(/[&<>"']|[^ -~]/gu, (character) => `&#${character.codePointAt(0)};`);
}

export function writeTag({ puzzle, clue }: SharedPuzzle, controls?: string): string {
  const attributes = Object.entries({
    symbols: puzzle.symbols.join(''),
    givens: formatPuzzle(puzzle),
    rings: formatRings(puzzle),
    clue,
    controls,
  }).flatMap(([name, value]) => (value ? `${name}="${escapeAttribute(value)}"` : []));
  return `<script src="music-grid.js"></script>\n<music-grid ${attributes.join(' ')}></music-grid>`;
}
