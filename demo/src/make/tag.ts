import { formatPuzzle, formatRings } from 'music-grid/engine';
import { boxStyle } from 'music-grid/render/box';
import { CONTROLS_WITHOUT_HELP, type SharedPuzzle } from '../formats/link/puzzle-set.js';
import { smallLettersClass } from '../shared/puzzle-facts.js';
import type { PlayerSettings } from './draft.js';

const SMALL_LETTERS_STYLE = `<style>${['cell', 'key', 'strip-letter'].map((part) => `.small-letters::part(${part})`).join(', ')} { text-transform: lowercase }</style>`;

/** Anything beyond plain ASCII is escaped too, so the tag survives a page that declares no charset. */
function escapeAttribute(text: string): string {
  return text.replace(/[&<>"]|[^ -~]/gu, (character) => `&#${character.codePointAt(0)};`);
}

/** The HTML that puts one puzzle in a page. It keeps the player's game, and has its size before the script arrives. */
export function writeTag(
  { puzzle, clue }: SharedPuzzle,
  { allowsHelp, smallLetters }: PlayerSettings,
): string {
  const className = smallLettersClass(puzzle, smallLetters);
  const attributes = Object.entries({
    symbols: puzzle.symbols.join(''),
    givens: formatPuzzle(puzzle),
    rings: formatRings(puzzle),
    clue,
    controls: allowsHelp ? '' : CONTROLS_WITHOUT_HELP,
    class: className,
    style: boxStyle({ hasClue: clue !== '' }),
  }).flatMap(([name, value]) => (value ? `${name}="${escapeAttribute(value)}"` : []));
  return [
    '<script src="music-grid.js" defer></script>',
    ...(className ? [SMALL_LETTERS_STYLE] : []),
    `<music-grid ${attributes.join(' ')} persist></music-grid>`,
  ].join('\n');
}
