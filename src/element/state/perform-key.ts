// What each command from the keyboard does.
import { redo, undo } from '../../session/actions.js';
import { toggleNotes } from './controls.js';
import type { KeyCommand } from './read-key.js';
import { perform, type Play } from './play.js';
import { beginNote, dismiss, selectedCell } from './ui.js';
import { backspace, chooseCell, tapCell, write } from './writing.js';

/** Typing makes the cell under the mouse the active one, unless the word is being typed. */
function selectForTyping(play: Play): void {
  const cell = selectedCell(play.ui);
  if (cell !== undefined && play.ui.stripIndex === undefined) chooseCell(play, cell);
}

export function performKeyCommand(play: Play, command: KeyCommand): void {
  switch (command.action) {
    case 'select':
      return chooseCell(play, command.cell);
    case 'write':
      selectForTyping(play);
      return write(play, command.character);
    case 'backspace':
      selectForTyping(play);
      return backspace(play);
    case 'write-held':
      return tapCell(play, selectedCell(play.ui) ?? 0);
    case 'undo':
      return perform(play, undo);
    case 'redo':
      return perform(play, redo);
    case 'dismiss':
      play.ui = dismiss(play.ui);
      return;
    // A player who types a phrase into the strip may type its spaces and dots too, so there these two do nothing.
    case 'toggle-notes':
      if (play.ui.stripIndex === undefined) toggleNotes(play);
      return;
    case 'note-next':
      if (play.ui.stripIndex === undefined) play.ui = beginNote(play.ui);
  }
}

/**
 * Whether a key that is held down repeats its command. Moving, undo and redo do, but undo stops before it reaches an
 * earlier game. Other commands would beep or flicker without end.
 */
export function repeats({ session }: Play, { action }: KeyCommand): boolean {
  if (action === 'undo') return !session.game?.past.at(-1)?.tally;
  return action === 'select' || action === 'redo';
}
