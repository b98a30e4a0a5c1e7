// Keys are heard on the whole card, so that typing goes on working after a click on a control. This file decides
// which of them are the game's; `state/perform-key.ts` says what they do.
import { symbolForKey } from '../engine/board/symbols.js';
import { activeElementOf, findAll, isFromSlot } from './dom.js';
import { readKey, type KeyCommand } from './state/read-key.js';
import { performKeyCommand, repeats } from './state/perform-key.js';
import { allowsNotes, heldSymbol, type Play } from './state/play.js';
import { dismiss, selectedCell } from './state/ui.js';
import { enterOnPadKey, chooseCell, chooseInStrip } from './state/writing.js';

function hasModifier({ altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return altKey || ctrlKey || metaKey;
}

function isTyping({ action }: KeyCommand): boolean {
  return action === 'write' || action === 'backspace';
}

/**
 * False for a key that is left to the browser or to the focused button. A button that has the focus only because it
 * was clicked is not pressed again by Space, which toggles notes as it does on the board.
 */
function isForGame(play: Play, command: KeyCommand, target: Element, wasClicked: boolean): boolean {
  const { action } = command;
  const isButton = target.localName === 'button';
  if (action === 'dismiss') return dismiss(play.ui) !== play.ui;
  if (play.ui.panel === 'help') return false;
  if (action === 'select') return true;
  if (play.isLocked) return false;
  if (action === 'toggle-notes') return isButton ? wasClicked : play.controls.includes('notes');
  if (action === 'note-next') return allowsNotes(play);
  return action !== 'write-held' || (!isButton && !!heldSymbol(play));
}

export function handleKeyDown(host: Element, play: Play, event: KeyboardEvent, wasClicked: boolean): void {
  const target = event.target as HTMLElement;
  if (isFromSlot(host, event)) return;
  // Held down, Enter would press a button again and again: on Step, until the puzzle is solved.
  if (event.key === 'Enter' && event.repeat) event.preventDefault();
  const board = play.session.game?.board;
  const command = board && readKey(event, board, selectedCell(play.ui) ?? 0);
  if (!command || event.defaultPrevented || !isForGame(play, command, target, wasClicked)) return;
  event.preventDefault();
  if (event.repeat && !repeats(play, command)) return;

  if (isTyping(command) && play.ui.stripIndex === undefined) {
    // Tab may have led to the strip, or a closing panel to the board, with nothing selected there yet.
    const [index, cell] = ['strip-letter', 'cell'].map((part) => findAll(host, part).indexOf(target));
    if (index >= 0) chooseInStrip(play, index);
    else if (cell >= 0) chooseCell(play, selectedCell(play.ui) ?? cell);
  }
  performKeyCommand(play, command);
  if ((isTyping(command) || command.action === 'select') && play.ui.activeCell !== undefined)
    activeElementOf(host, play.ui)?.focus();
}

/**
 * Handles a key while nothing on the page has the focus and the mouse is over a cell. Only the puzzle's symbols and
 * the dot for a note are taken, so that the page keeps its other keys.
 */
export function handleKeyWhileHovering(host: Element, play: Play, cell: number, event: KeyboardEvent): void {
  const board = play.session.game?.board;
  if (!board || cell >= board.cells.length || play.isLocked) return;
  const command = readKey(event, board, cell);
  const isSymbol = command?.action === 'write' && symbolForKey(board.symbols, command.character ?? '') >= 0;
  if (!command || !(isSymbol || (command.action === 'note-next' && allowsNotes(play)))) return;
  event.preventDefault();
  chooseCell(play, cell);
  activeElementOf(host, play.ui)?.focus();
  performKeyCommand(play, command);
}

/** In the strip, the arrows, Home and End go along the word. */
export function handleStripKeyDown(host: Element, play: Play, event: KeyboardEvent): void {
  const letters = findAll(host, 'strip-letter');
  const from = letters.indexOf(event.target as HTMLElement);
  const right = (event.currentTarget as HTMLElement).dir === 'rtl' ? -1 : 1;
  const to = { ArrowLeft: from - right, ArrowRight: from + right, Home: 0, End: letters.length - 1 }[
    event.key
  ];
  if (to === undefined || hasModifier(event)) return;
  event.preventDefault();
  chooseInStrip(play, to);
}

/** The pad is a toolbar: the arrows, Home and End go from key to key. */
export function handlePadKeyDown(host: Element, play: Play, event: KeyboardEvent): void {
  if (hasModifier(event)) return;
  const keys = findAll(host, 'key');
  const from = keys.indexOf(event.target as HTMLElement);
  const symbol = play.session.game?.board.symbols[from];
  if (event.key === 'Enter' && symbol && !event.shiftKey && !event.repeat) {
    event.preventDefault();
    return enterOnPadKey(play, symbol);
  }
  const to = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  play.ui = { ...play.ui, padTabStop: (to + keys.length) % keys.length };
  keys[play.ui.padTabStop].focus();
}
