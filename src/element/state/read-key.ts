// Turns a key press into a command.
import type { Board } from '../../engine/board/board.js';
import { locate } from '../../engine/board/cell.js';
import { characters, findSymbol, symbolForKey } from '../../engine/board/symbols.js';

export type KeyCommand =
  | { readonly action: 'select'; readonly cell: number }
  | { readonly action: 'write'; readonly character: string | null }
  | {
      readonly action:
        'backspace' | 'undo' | 'redo' | 'toggle-notes' | 'note-next' | 'write-held' | 'dismiss';
    };

const LATIN = /\p{sc=Latin}/u;

/** None of these can be a symbol. */
const PLAIN_KEYS = new Map<string, KeyCommand>([
  ['Delete', { action: 'write', character: null }],
  ['Backspace', { action: 'backspace' }],
  [' ', { action: 'toggle-notes' }],
  ['.', { action: 'note-next' }],
  ['Enter', { action: 'write-held' }],
  ['Escape', { action: 'dismiss' }],
]);

/** A letter of another alphabet counts as the Latin letter of its physical key. */
function onLatinKey({ key, code }: KeyboardEvent): string {
  const isOtherAlphabet = /^[\p{L}\p{M}]+$/u.test(key) && !LATIN.test(key);
  return isOtherAlphabet && code.startsWith('Key') ? code.slice(-1) : key;
}

/** The board is always drawn left to right, so the arrows need not ask which way the page runs. */
function destination(key: string, withControl: boolean, size: number, cell: number): number | undefined {
  const { row, column } = locate(size, cell);
  const last = size - 1;
  const moves: Record<string, number> = withControl
    ? { Home: 0, End: size * size - 1 }
    : {
        ArrowLeft: column > 0 ? cell - 1 : cell,
        ArrowRight: column < last ? cell + 1 : cell,
        ArrowUp: row > 0 ? cell - size : cell,
        ArrowDown: row < last ? cell + size : cell,
        Home: cell - column,
        End: cell - column + last,
      };
  return moves[key];
}

function readShortcut(event: KeyboardEvent): KeyCommand | undefined {
  const letter = onLatinKey(event).toLowerCase();
  if (letter === 'z') return { action: event.shiftKey ? 'redo' : 'undo' };
  // Only Ctrl+Y is redo: browsers on a Mac have their own use for Cmd+Y.
  return letter === 'y' && event.ctrlKey ? { action: 'redo' } : undefined;
}

/** The command for a key while `cell` is selected; undefined for a key that is left to the browser. */
export function readKey(
  event: KeyboardEvent,
  { symbols, size }: Board,
  cell: number,
): KeyCommand | undefined {
  const { key, altKey } = event;
  const withControl = event.ctrlKey || event.metaKey;
  // Autofill sends keydown events that have no key.
  if (!key || event.isComposing) return undefined;
  // AltGr, and Option on a Mac, are how some symbols are typed.
  const isComposed = event.getModifierState('AltGraph') || (altKey && !withControl && key > '~');
  if (isComposed && findSymbol(symbols, key) >= 0) return { action: 'write', character: key };
  if (altKey) return undefined;

  const target = destination(key, withControl, size, cell);
  if (target !== undefined) return { action: 'select', cell: target };
  if (withControl) return readShortcut(event);
  if (PLAIN_KEYS.has(key) || characters(key).length > 1) return PLAIN_KEYS.get(key);
  const isMeantAsTyped = symbolForKey(symbols, key) >= 0 || !symbols.some((symbol) => LATIN.test(symbol));
  return { action: 'write', character: isMeantAsTyped ? key : onLatinKey(event) };
}
