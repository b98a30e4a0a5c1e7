import type { ReactiveController, ReactiveElement } from 'lit';
import { activeElementOf, find, focusedWithin, isOnBoardOrStrip } from '../dom.js';
import type { Play } from '../state/play.js';
import type { Ui } from '../state/ui.js';

/** After each update, moves the focus to where the UI state says it belongs. It never takes it from the page. */
export class FocusController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #play: Play;
  #focusedBefore?: Element;
  #uiBefore: Ui;

  constructor(host: ReactiveElement, play: Play) {
    this.#host = host;
    this.#play = play;
    this.#uiBefore = play.ui;
  }

  hostUpdate(): void {
    this.#focusedBefore = focusedWithin(this.#host);
  }

  hostUpdated(): void {
    const target = this.#focusedBefore && this.#findTarget(this.#focusedBefore);
    this.#uiBefore = this.#play.ui;
    target?.focus({ preventScroll: !isOnBoardOrStrip(this.#focusedBefore) });
    this.#focusedBefore = undefined;
  }

  #findTarget(focused: Element): HTMLElement | undefined {
    const [before, now] = [this.#uiBefore, this.#play.ui];
    if (now.panel === 'help') return before.panel === 'help' ? undefined : find(this.#host, 'help-panel');
    const isGone = !focused.isConnected || focused.closest('.covered') !== null;
    if (!isGone && focused.closest('[hidden]')) return find(this.#host, 'more');
    const hasMoved = before.activeCell !== now.activeCell || before.stripIndex !== now.stripIndex;
    // If a button has gone, the board takes the focus. Otherwise it would drop to the page's body.
    return isGone || (hasMoved && isOnBoardOrStrip(focused)) ? activeElementOf(this.#host, now) : undefined;
  }
}
