import type { ReactiveController } from 'lit';
import { EMPTY } from '../../engine/board/board.js';
import type { GridProperties } from '../properties.js';
import type { InputController, InputDependencies } from './input.js';

const HOLD_MS = 500;

export interface PadDependencies extends InputDependencies {
  readonly input: InputController;
}

/** The pad's keys: pressed, held, or reached by the arrows. A key is its symbol, or null for the eraser. */
export class PadController implements ReactiveController {
  /** The pad is one Tab stop; this is the index of its key. */
  tabStop = 0;
  readonly #host: GridProperties;
  readonly #dependencies: PadDependencies;
  #holdTimer?: ReturnType<typeof setTimeout>;
  /** The browser ends a hold with a click, which must not count as a press. */
  #wasHeld = false;

  constructor(host: GridProperties, dependencies: PadDependencies) {
    this.#host = host;
    this.#dependencies = dependencies;
    host.addController(this);
  }

  handleClick(symbol: string | null, event: MouseEvent): void {
    const { input, cursor } = this.#dependencies;
    // A click that comes from the keyboard has a `detail` of 0, and never ends a hold.
    if (this.#wasHeld && event.detail > 0) return;
    if (symbol === null) {
      input.putDown();
      input.erase();
    } else if (event.shiftKey && input.allowsNotes) {
      input.write(symbol, true);
    } else if (input.pickedUp || cursor.picked === undefined) {
      input.togglePickedUp(symbol);
    } else {
      input.write(symbol);
    }
  }

  handlePointerDown(symbol: string | null, event: PointerEvent): void {
    this.#wasHeld = false;
    this.handlePointerEnd();
    if (symbol !== null && event.button === 0)
      this.#holdTimer = setTimeout(() => this.#hold(symbol), HOLD_MS);
  }

  readonly handlePointerEnd = (): void => clearTimeout(this.#holdTimer);

  /** A long touch would otherwise open the browser's menu. */
  readonly handleContextMenu = (event: Event): void => event.preventDefault();

  /**
   * A click on the pad leaves the focus on the board. If no cell has been picked or focused yet, the pad's key takes
   * the focus, so that the element still gets Escape.
   */
  readonly handleMouseDown = (event: Event): void => {
    const { cursor } = this.#dependencies;
    if (cursor.picked === undefined && cursor.focused === undefined) return;
    event.preventDefault();
    cursor.focus();
  };

  readonly handleKeyDown = (event: KeyboardEvent): void => {
    const keys = [...(event.currentTarget as Element).children] as HTMLElement[];
    const from = keys.indexOf(event.target as HTMLElement);
    const to = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.tabStop = (to + keys.length) % keys.length;
    keys[this.tabStop].focus();
    this.#host.requestUpdate();
  };

  hostDisconnected(): void {
    this.handlePointerEnd();
  }

  /**
   * Holding a key writes a note in the picked cell if that is empty. Otherwise it picks the letter up, or puts it
   * down.
   */
  #hold(symbol: string): void {
    const { input, cursor, play } = this.#dependencies;
    if (play.isLocked) return;
    this.#wasHeld = true;
    const isOverEmptyCell = cursor.picked !== undefined && input.game?.board.cells[cursor.picked] === EMPTY;
    if (isOverEmptyCell && !input.pickedUp) input.write(symbol, input.allowsNotes);
    else input.togglePickedUp(symbol);
  }
}
