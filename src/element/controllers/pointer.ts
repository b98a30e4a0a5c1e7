import type { ReactiveController } from 'lit';
import { focusIsNowhere, isDisabled, listen } from '../host.js';
import type { GridProperties } from '../properties.js';
import type { InputController, InputDependencies } from './input.js';
import type { KeyboardController } from './keyboard.js';

export interface PointerDependencies extends InputDependencies {
  readonly input: InputController;
  readonly keyboard: KeyboardController;
}

function isTouchScreen(): boolean {
  return globalThis.matchMedia?.('(pointer: coarse)').matches ?? false;
}

/** Mouse and touch on the board. */
export class PointerController implements ReactiveController {
  readonly #host: GridProperties;
  readonly #dependencies: PointerDependencies;
  #underMouse?: number;
  #lastClicked?: Element | null;
  /**
   * True if the last click was the second of a double click on one cell or button. The browser's own count is not
   * enough, since it includes two quick taps on neighbouring cells.
   */
  #isSecondClick = false;
  #stopListening?: () => void;

  constructor(host: GridProperties, dependencies: PointerDependencies) {
    this.#host = host;
    this.#dependencies = dependencies;
    host.addController(this);
  }

  /**
   * Focusing a cell picks it. The exception is on a touch screen before any cell is picked: a closing panel hands the
   * focus to the board, and the pad must not then write in a cell that the player never chose.
   */
  readonly handleFocusIn = (event: FocusEvent): void => {
    const { input, cursor, session } = this.#dependencies;
    const isByTouch = isTouchScreen() && !(event.target as Element).matches(':focus-visible');
    if (!isByTouch || cursor.picked !== undefined) return input.select(this.#cellOf(event));
    session.startClock();
    this.#host.requestUpdate();
  };

  /**
   * Sees each click in the element before its target does. If the first half of a double click removed a button, the
   * second half is stopped, so that it does not hit whatever was underneath.
   */
  readonly clickWatcher = {
    capture: true,
    handleEvent: (event: MouseEvent): void => {
      const before = this.#lastClicked;
      this.#lastClicked = (event.target as Element).closest('button, [role=gridcell]');
      this.#isSecondClick = event.detail > 1 && this.#lastClicked === before;
      if (event.detail > 1 && before?.isConnected === false) event.stopPropagation();
    },
  };

  readonly handleClick = (event: MouseEvent): void => {
    if (!this.#isSecondClick) this.#dependencies.input.selectAndWritePickedUp(this.#cellOf(event));
  };

  readonly handleDoubleClick = (event: MouseEvent): void => {
    const { input, play } = this.#dependencies;
    const cell = this.#cellOf(event);
    if (cell !== undefined && this.#isSecondClick && !input.pickedUp) play.write(cell, null);
  };

  readonly handlePointerMove = (event: PointerEvent): void => {
    if (event.pointerType === 'mouse' && this.#host.hover === 'select')
      this.#moveMouseTo(this.#cellOf(event));
  };

  readonly handlePointerLeave = (): void => this.#moveMouseTo(undefined);

  hostUpdate(): void {
    if (this.#host.hover === 'off') this.#moveMouseTo(undefined);
  }

  hostDisconnected(): void {
    this.#moveMouseTo(undefined);
  }

  #cellOf(event: Event): number | undefined {
    return isDisabled(this.#host) ? undefined : this.#dependencies.cursor.cellOf(event.target);
  }

  /**
   * Only a move into another cell counts, so that a mouse that rests on the board does not take the selection back
   * from the arrow keys.
   */
  #moveMouseTo(cell: number | undefined): void {
    if (cell === this.#underMouse) return;
    this.#underMouse = cell;
    this.#dependencies.cursor.hover(cell);
    this.#stopListening?.();
    if (cell === undefined) return;
    const handleKeyDown = (event: KeyboardEvent): void => {
      if (focusIsNowhere(this.#host)) this.#dependencies.keyboard.handleKeyWhileHovering(cell, event);
    };
    // Capturing, so that the page's own hotkeys see that the key was handled.
    this.#stopListening = listen(this.#host.ownerDocument.defaultView, ['keydown'], handleKeyDown, true);
  }
}
