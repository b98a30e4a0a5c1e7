import type { ReactiveController, ReactiveElement } from 'lit';
import { activeElementOf, focusedWithin, isOnBoardOrStrip } from '../dom.js';
import type { Play } from '../state/play.js';
import { longPressPadKey, pressPadKey } from '../state/writing.js';

const LONG_PRESS_MS = 500;

/** Tells a long press on the pad from a short one. A key is its symbol, or null for the eraser. */
export class PadController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #play: Play;
  #timer?: ReturnType<typeof setTimeout>;
  /** The browser ends a long press with a click, which must not count as a press too. */
  #wasLong = false;

  constructor(host: ReactiveElement, play: Play) {
    this.#host = host;
    this.#play = play;
    host.addController(this);
  }

  handleClick(symbol: string | null, event: MouseEvent): void {
    // A click that comes from the keyboard has a `detail` of 0, and never ends a long press.
    if (!this.#wasLong || event.detail === 0) pressPadKey(this.#play, symbol, event.shiftKey);
  }

  handlePointerDown(symbol: string | null, event: PointerEvent): void {
    this.#wasLong = false;
    this.handlePointerEnd();
    if (symbol === null || event.button !== 0) return;
    this.#timer = setTimeout(() => {
      this.#wasLong = !this.#play.isLocked;
      if (this.#wasLong) longPressPadKey(this.#play, symbol);
    }, LONG_PRESS_MS);
  }

  readonly handlePointerEnd = (): void => clearTimeout(this.#timer);

  /**
   * A click on the pad leaves the focus on the board. If no cell is active or focused yet, the pad's key takes the
   * focus, so that the element still gets Escape.
   */
  readonly handleMouseDown = (event: Event): void => {
    const { ui } = this.#play;
    if (ui.activeCell === undefined && !isOnBoardOrStrip(focusedWithin(this.#host))) return;
    event.preventDefault();
    activeElementOf(this.#host, ui)?.focus({ preventScroll: true });
  };

  hostDisconnected(): void {
    this.handlePointerEnd();
  }
}
