import { symbolForKey } from '../../engine/board/symbols.js';
import { shows } from '../host.js';
import type { GridProperties } from '../properties.js';
import type { HelpController } from './help.js';
import type { InputController, InputDependencies } from './input.js';
import { readKey, type KeyCommand } from './key-commands.js';

export interface KeyboardDependencies extends InputDependencies {
  readonly input: InputController;
  readonly help: HelpController;
}

/** Hears keys for the whole element, so that typing goes on working after a click on a control. */
export class KeyboardController {
  readonly #host: GridProperties;
  readonly #dependencies: KeyboardDependencies;
  /** A button that has the focus only because it was clicked. Space is then still the board's. */
  #clickedButton?: Element | null;

  constructor(host: GridProperties, dependencies: KeyboardDependencies) {
    this.#host = host;
    this.#dependencies = dependencies;
  }

  readonly handlePointerDown = (event: PointerEvent): void => {
    this.#clickedButton = (event.target as Element).closest('button');
  };

  readonly handleFocusOut = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    if (!(currentTarget as Node).contains(relatedTarget as Node | null))
      this.#dependencies.input.nextIsNote = false;
  };

  readonly handleKeyDown = (event: KeyboardEvent): void => {
    const { input, cursor, help } = this.#dependencies;
    const target = event.target as Element;
    if (event.key === 'Tab') this.#clickedButton = undefined;
    // Held down, Enter would press a button again and again: on Step, until the puzzle is solved.
    if (event.key === 'Enter' && event.repeat) event.preventDefault();
    const command = input.game && readKey(event, input.game.board, cursor.selected ?? 0);
    if (!command || event.defaultPrevented || (help.isOpen && command.action !== 'dismiss')) return;
    if (!this.#takes(command, target)) return;
    event.preventDefault();
    if (!event.repeat || this.#repeats(command)) this.#perform(command);
  };

  /** Firefox presses a button when Space is let go, whatever became of its going down. */
  readonly handleKeyUp = (event: KeyboardEvent): void => {
    if (event.key === ' ' && event.target === this.#clickedButton) event.preventDefault();
  };

  /** With the focus nowhere and the mouse over a cell, the board takes its own symbols and no other key. */
  handleKeyOver(cell: number, event: KeyboardEvent): void {
    const { input, play } = this.#dependencies;
    const board = input.game?.board;
    if (!board || cell >= board.cells.length || play.isLocked) return;
    const command = readKey(event, board, cell);
    if (command?.action !== 'write' || symbolForKey(board.symbols, command.character ?? '') < 0) return;
    event.preventDefault();
    input.select(cell);
    input.write(command.character);
  }

  #takes({ action }: KeyCommand, target: Element): boolean {
    const { input, play, status, help } = this.#dependencies;
    const isButton = target.localName === 'button';
    if (action === 'dismiss') return help.isOpen || input.nextIsNote || !!input.pickedUp || !!status.step;
    // A long message is scrolled with the keyboard.
    if (target.role === 'status' && action !== 'write') return false;
    if (action === 'select') return true;
    if (play.isLocked) return false;
    if (action === 'toggle-notes')
      return isButton ? target === this.#clickedButton : shows(this.#host, 'notes');
    if (action === 'note-next') return input.allowsNotes;
    return action !== 'write-picked-up' || (!isButton && !!input.pickedUp);
  }

  /** Held down, other keys would beep or flicker without end, and undo would run on into the game before. */
  #repeats({ action }: KeyCommand): boolean {
    if (action === 'undo') return !this.#dependencies.input.game?.past.at(-1)?.tally;
    return action === 'select' || action === 'redo';
  }

  #perform(command: KeyCommand): void {
    const { input, play, cursor } = this.#dependencies;
    switch (command.action) {
      case 'select':
        return input.select(command.cell);
      case 'write':
        input.select(cursor.selected ?? cursor.focused);
        return input.write(command.character);
      case 'write-picked-up':
        return input.selectAndWritePickedUp(cursor.selected);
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
    const { input, status, help } = this.#dependencies;
    if (help.isOpen) help.close();
    else if (input.nextIsNote) input.nextIsNote = false;
    else if (input.pickedUp) input.pickUp(undefined);
    else status.clear();
  }
}
