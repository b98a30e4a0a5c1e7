import { symbolForKey } from '../../engine/board/symbols.js';
import { showsControl } from '../host.js';
import type { GridProperties } from '../properties.js';
import type { HelpController } from './help.js';
import type { MoreController } from './more.js';
import type { InputController, InputDependencies } from './input.js';
import { readKey, type KeyCommand } from './key-commands.js';

export interface KeyboardDependencies extends InputDependencies {
  readonly input: InputController;
  readonly help: HelpController;
  readonly more: MoreController;
}

/** Listens for keys on the whole element, so that typing goes on working after a click on a control. */
export class KeyboardController {
  readonly #host: GridProperties;
  readonly #dependencies: KeyboardDependencies;
  /**
   * A button that has the focus only because it was clicked. Space then toggles notes, as it does on the board, and
   * does not press the button again.
   */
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
    if (!this.#shouldHandle(command, target)) return;
    event.preventDefault();
    if (!event.repeat || this.#allowsRepeat(command)) this.#perform(command, target);
  };

  /**
   * Firefox clicks a button when Space is released, even if the keydown was prevented, so the keyup is prevented too.
   */
  readonly handleKeyUp = (event: KeyboardEvent): void => {
    if (event.key === ' ' && event.target === this.#clickedButton) event.preventDefault();
  };

  /** In the strip, the arrows, Home and End go along the word. */
  readonly handleStripKeyDown = (event: KeyboardEvent): void => {
    const { input, cursor } = this.#dependencies;
    const { places } = cursor;
    const from = places.indexOf(event.target as HTMLElement);
    const right = (event.currentTarget as HTMLElement).dir === 'rtl' ? -1 : 1;
    const to = { ArrowLeft: from - right, ArrowRight: from + right, Home: 0, End: places.length - 1 }[
      event.key
    ];
    if (to === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    input.selectPlace(to);
  };

  /**
   * Handles a key while nothing on the page has the focus and the mouse is over a cell. Only the puzzle's symbols are
   * taken, so that the page keeps its other keys.
   */
  handleKeyWhileHovering(cell: number, event: KeyboardEvent): void {
    const { input, play } = this.#dependencies;
    const board = input.game?.board;
    if (!board || cell >= board.cells.length || play.isLocked) return;
    const command = readKey(event, board, cell);
    if (command?.action !== 'write' || symbolForKey(board.symbols, command.character ?? '') < 0) return;
    event.preventDefault();
    input.select(cell);
    input.write(command.character);
  }

  /** False for a key that is left to the browser or to the focused button. */
  #shouldHandle({ action }: KeyCommand, target: Element): boolean {
    const { input, play } = this.#dependencies;
    const isButton = target.localName === 'button';
    if (action === 'dismiss') return this.#findEscapeAction() !== undefined;
    // While the status line has the focus, the arrows and Space are left to the browser, so that they can scroll a
    // long message.
    if (target.role === 'status' && action !== 'write' && action !== 'backspace') return false;
    if (action === 'select') return true;
    if (play.isLocked) return false;
    if (action === 'toggle-notes')
      return isButton ? target === this.#clickedButton : showsControl(this.#host, 'notes');
    if (action === 'note-next') return input.allowsNotes;
    return action !== 'write-picked-up' || (!isButton && !!input.pickedUp);
  }

  /**
   * Whether a key that is held down repeats its command. Moving, undo and redo do, but undo stops before it reaches
   * an earlier game. Other commands would beep or flicker without end.
   */
  #allowsRepeat({ action }: KeyCommand): boolean {
    if (action === 'undo') return !this.#dependencies.input.game?.past.at(-1)?.tally;
    return action === 'select' || action === 'redo';
  }

  #perform(command: KeyCommand, target: Element): void {
    const { input, play, cursor } = this.#dependencies;
    switch (command.action) {
      case 'select':
        return input.select(command.cell);
      case 'write':
        this.#pickForTyping(target);
        return input.write(command.character);
      case 'backspace':
        this.#pickForTyping(target);
        return input.erase();
      case 'write-picked-up':
        return input.selectAndWritePickedUp(cursor.selected);
      case 'note-next':
        input.nextIsNote = true;
        return;
      case 'toggle-notes':
        // A player who types a phrase into the strip may type its spaces too, so there Space does nothing.
        if (cursor.place === undefined) play.toggleNotes();
        return;
      case 'undo':
        return play.undo();
      case 'redo':
        return play.redo();
      case 'dismiss':
        return this.#findEscapeAction()?.();
    }
  }

  /** Keys write in the selected cell, or in the strip if Tab has just led there. */
  #pickForTyping(target: Element): void {
    const { input, cursor } = this.#dependencies;
    if (cursor.place !== undefined) return;
    const place = cursor.places.indexOf(target as HTMLElement);
    if (place >= 0) input.selectPlace(place);
    else input.select(cursor.selected ?? cursor.focused);
  }

  /** Escape ends one thing at a time. With nothing to end, the key is left to the page. */
  #findEscapeAction(): (() => void) | undefined {
    const { input, status, help, more, cursor } = this.#dependencies;
    if (help.isOpen) return () => help.close();
    if (more.isOpen) return () => more.close();
    if (input.nextIsNote) return () => status.clearKeepingStep();
    if (input.pickedUp) return () => input.putDown();
    if (status.step) return () => status.clear();
    if (cursor.place !== undefined) return () => input.select(cursor.picked);
    return undefined;
  }
}
