import type { ReactiveController } from 'lit';
import {
  abortControllerFor,
  activeElementOf,
  cellOf,
  focusedWithin,
  focusIsNowhere,
  isDisabled,
  isFromSlot,
} from '../dom.js';
import { handleKeyWhileHovering } from '../keyboard.js';
import type { GridProperties } from '../properties.js';
import type { Play } from '../state/play.js';
import { doubleTapCell, chooseCell, tapCell } from '../state/writing.js';

function isTouchScreen(): boolean {
  return globalThis.matchMedia?.('(pointer: coarse)').matches ?? false;
}

/** Mouse and touch on the board. While the mouse is over a cell, it also listens for the window's keys. */
export class PointerController implements ReactiveController {
  /** The button that has the focus only because it was clicked. */
  clickedButton?: Element | null;
  readonly #host: GridProperties;
  readonly #play: Play;
  #underMouse?: number;
  #lastClicked?: Element | null;
  /**
   * True if the last click was the second of a double click on one cell or button. The browser's own count is not
   * enough, since it includes two quick taps on neighbouring cells.
   */
  #isSecondClick = false;
  #hovering?: AbortController;

  constructor(host: GridProperties, play: Play) {
    this.#host = host;
    this.#play = play;
    host.addController(this);
  }

  readonly handlePointerDown = (event: PointerEvent): void => {
    this.clickedButton = isFromSlot(this.#host, event)
      ? undefined
      : (event.target as Element).closest('button');
  };

  /**
   * Focusing a cell makes it the active one. The exception is on a touch screen before any cell is active: a closing
   * panel hands the focus to the board, and the pad must not then write in a cell that the player never chose.
   */
  readonly handleFocusIn = (event: FocusEvent): void => {
    const play = this.#play;
    const { activeCell, isCellChosen } = play.ui;
    const cell = this.#cellOf(event);
    const isByTouch = isTouchScreen() && !(event.target as Element).matches(':focus-visible');
    if (cell === undefined || (isByTouch && activeCell === undefined)) return play.session.startClock();
    if (cell === activeCell && play.ui.stripIndex === undefined) return play.session.startClock();
    chooseCell(play, cell);
    play.ui = { ...play.ui, isCellChosen };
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
      const isGone = before && (!before.isConnected || before.closest('[hidden], .covered'));
      if (event.detail > 1 && isGone) event.stopPropagation();
    },
  };

  readonly handleClick = (event: MouseEvent): void => {
    const cell = this.#cellOf(event);
    if (cell === undefined || this.#isSecondClick) return;
    tapCell(this.#play, cell);
    activeElementOf(this.#host, this.#play.ui)?.focus();
  };

  readonly handleDoubleClick = (event: MouseEvent): void => {
    const cell = this.#cellOf(event);
    if (cell !== undefined && this.#isSecondClick) doubleTapCell(this.#play, cell);
  };

  /** The corner between four cells is in none of them, and crossing it changes nothing. */
  readonly handlePointerMove = (event: PointerEvent): void => {
    if (event.pointerType === 'mouse' && this.#host.hover === 'select')
      this.#moveMouseTo(this.#cellOf(event) ?? this.#underMouse);
  };

  readonly handlePointerLeave = (): void => this.#moveMouseTo(undefined);

  hostUpdate(): void {
    if (this.#host.hover === 'off') this.#moveMouseTo(undefined);
  }

  hostDisconnected(): void {
    this.#moveMouseTo(undefined);
  }

  #cellOf(event: Event): number | undefined {
    return isDisabled(this.#host) ? undefined : cellOf(this.#host, event);
  }

  /**
   * Only a move into another cell counts, so that a mouse that rests on the board does not take the selection back
   * from the arrow keys. It selects nothing while the player is typing the word, or typing elsewhere in the page.
   */
  #moveMouseTo(cell: number | undefined): void {
    if (cell === this.#underMouse) return;
    const [host, play] = [this.#host, this.#play];
    const selects = (focusedWithin(host) || focusIsNowhere(host)) && play.ui.stripIndex === undefined;
    this.#underMouse = cell;
    play.ui = { ...play.ui, hoveredCell: selects ? cell : undefined };
    this.#hovering?.abort();
    if (cell === undefined) return;
    this.#hovering = abortControllerFor(host);
    host.ownerDocument.defaultView?.addEventListener(
      'keydown',
      (event) => focusIsNowhere(host) && handleKeyWhileHovering(host, play, cell, event),
      // Capturing, so that the page's own hotkeys see that the key was handled.
      { capture: true, signal: this.#hovering.signal },
    );
  }
}
