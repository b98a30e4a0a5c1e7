import { symbolForKey } from '../../engine/board/symbols.js';
import { shows } from '../host.js';
import type { GridProperties } from '../properties.js';
import type { HelpController } from './help.js';
import type { InputController, InputParts } from './input.js';
import { readKey, type Intent } from './key-intents.js';

export interface KeyboardParts extends InputParts {
  readonly input: InputController;
  readonly help: HelpController;
}

/** Hears keys for the whole element, so that typing goes on working after a click on a control. */
export class KeyboardController {
  readonly #host: GridProperties;
  readonly #parts: KeyboardParts;
  /** A button that has the focus only because it was clicked. Space is then still the board's. */
  #clickedButton?: Element | null;

  constructor(host: GridProperties, parts: KeyboardParts) {
    this.#host = host;
    this.#parts = parts;
  }

  readonly handlePointerDown = (event: PointerEvent): void => {
    this.#clickedButton = (event.target as Element).closest('button');
  };

  readonly handleFocusOut = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    if (!(currentTarget as Node).contains(relatedTarget as Node | null)) this.#parts.input.nextIsNote = false;
  };

  readonly handleKeyDown = (event: KeyboardEvent): void => {
    const { input, cursor, help } = this.#parts;
    const target = event.target as Element;
    if (event.key === 'Tab') this.#clickedButton = undefined;
    // Held down, Enter would press a button again and again: on Step, until the puzzle is solved.
    if (event.key === 'Enter' && event.repeat) event.preventDefault();
    const intent = input.game && readKey(event, input.game.board, cursor.selected ?? 0);
    if (!intent || event.defaultPrevented || (help.isOpen && intent.action !== 'dismiss')) return;
    if (!this.#takes(intent, target)) return;
    event.preventDefault();
    if (!event.repeat || this.#repeats(intent)) this.#perform(intent);
  };

  /** Firefox presses a button when Space is let go, whatever became of its going down. */
  readonly handleKeyUp = (event: KeyboardEvent): void => {
    if (event.key === ' ' && event.target === this.#clickedButton) event.preventDefault();
  };

  /** With the focus nowhere and the mouse over a cell, the board takes its own symbols and no other key. */
  handleKeyOver(cell: number, event: KeyboardEvent): void {
    const { input, play } = this.#parts;
    const board = input.game?.board;
    if (!board || cell >= board.cells.length || play.isLocked) return;
    const intent = readKey(event, board, cell);
    if (intent?.action !== 'write' || symbolForKey(board.symbols, intent.character ?? '') < 0) return;
    event.preventDefault();
    input.select(cell);
    input.write(intent.character);
  }

  #takes({ action }: Intent, target: Element): boolean {
    const { input, play, status, help } = this.#parts;
    const isButton = target.localName === 'button';
    if (action === 'dismiss') return help.isOpen || input.nextIsNote || !!input.pickedUp || !!status.place;
    // A long message is scrolled with the keyboard.
    if (target.role === 'status' && action !== 'write') return false;
    if (action === 'select') return true;
    if (play.isLocked) return false;
    if (action === 'toggle-notes')
      return isButton ? target === this.#clickedButton : shows(this.#host, 'notes');
    if (action === 'note-next') return input.allowsNotes;
    return action !== 'stamp' || (!isButton && !!input.pickedUp);
  }

  /** Held down, other keys would beep or flicker without end, and undo would run on into the game before. */
  #repeats({ action }: Intent): boolean {
    if (action === 'undo') return !this.#parts.input.game?.past.at(-1)?.tally;
    return action === 'select' || action === 'redo';
  }

  #perform(intent: Intent): void {
    const { input, play, cursor } = this.#parts;
    switch (intent.action) {
      case 'select':
        return input.select(intent.cell);
      case 'write':
        input.select(cursor.selected ?? cursor.focused);
        return input.write(intent.character);
      case 'stamp':
        return input.stamp(cursor.selected);
      case 'note-next':
        input.nextIsNote = true;
        return;
      case 'toggle-notes':
        return play.toggleNotes();
      case 'undo':
        return play.undo();
      case 'redo':
        return play.redo();
      case 'dismiss':
        return this.#dismiss();
    }
  }

  /** Ends one thing, the most passing first. */
  #dismiss(): void {
    const { input, status, help } = this.#parts;
    if (help.isOpen) help.close();
    else if (input.nextIsNote) input.nextIsNote = false;
    else if (input.pickedUp) input.pickUp(undefined);
    else status.clear();
  }
}
