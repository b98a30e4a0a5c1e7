import { locate } from '../engine/board/cell.js';
import { characters, findSymbol } from '../engine/board/symbols.js';

export type Intent =
  | { readonly action: 'select'; readonly cell: number }
  | { readonly action: 'write'; readonly character: string | null }
  | { readonly action: 'undo' | 'redo' | 'toggleNotes' };

const LATIN = /\p{sc=Latin}/u;

/** A letter of another alphabet counts as the Latin letter of its physical key. */
function onLatinKey({ key, code }: KeyboardEvent): string {
  return (/^[\p{L}\p{M}]+$/u.test(key) && !LATIN.test(key) && /^Key(.)/.exec(code)?.[1]) || key;
}

/** The board is always drawn left to right, so the arrows need not ask which way the page runs. */
function destination(key: string, withControl: boolean, size: number, cell: number): number | undefined {
  const { row, column } = locate(size, cell);
  const last = size - 1;
  const moves: Record<string, number> = withControl
    ? { Home: 0, End: size * size - 1 }
    : {
        ArrowLeft: column ? cell - 1 : cell,
        ArrowRight: column < last ? cell + 1 : cell,
        ArrowUp: row ? cell - size : cell,
        ArrowDown: row < last ? cell + size : cell,
        Home: cell - column,
        End: cell - column + last,
      };
  return moves[key];
}

/** What a key means on the board with `cell` selected; undefined if it is the browser's. */
export function readKey(
  event: KeyboardEvent,
  symbols: readonly string[],
  size: number,
  cell: number,
): Intent | undefined {
  const { key, altKey } = event;
  const command = event.ctrlKey || event.metaKey;
  // Autofill sends keydown events that have no key.
  if (!key || event.isComposing) return undefined;
  const isSymbol = findSymbol(symbols, key) >= 0;
  // AltGr, and Option on a Mac, are how some symbols are typed.
  const composed = event.getModifierState('AltGraph') || (altKey && !command && key > '~');
  if (isSymbol && composed) return { action: 'write', character: key };
  if (altKey) return undefined;

  const target = destination(key, command, size, cell);
  if (target !== undefined) return { action: 'select', cell: target };
  if (command)
    return /^z$/i.test(onLatinKey(event)) ? { action: event.shiftKey ? 'redo' : 'undo' } : undefined;
  if (key === 'Delete' || key === 'Backspace') return { action: 'write', character: null };
  if (key === ' ') return { action: 'toggleNotes' };
  if (characters(key).length > 1) return undefined;
  return { action: 'write', character: isSymbol || !LATIN.test(`${symbols}`) ? key : onLatinKey(event) };
}
