import type { ReactiveController } from 'lit';
import { focusedWithin, focusIsNowhere } from '../host.js';
import type { GridProperties } from '../properties.js';

/**
 * Which cell is selected. Keys, clicks and taps pick a cell, which gets the focus. While the mouse is over another
 * cell, that one is selected instead. A ring can also be picked by its place in the strip, to type the word.
 */
export class CursorController implements ReactiveController {
  #picked?: number;
  #hovered?: number;
  #place?: number;
  #size?: number;
  #focusedBeforeUpdate?: Element;
  readonly #host: GridProperties;

  constructor(host: GridProperties) {
    this.#host = host;
    host.addController(this);
  }

  /** Where the pad writes. */
  get picked(): number | undefined {
    return this.#picked;
  }

  /** Where keys write. */
  get selected(): number | undefined {
    return this.#hovered ?? this.#picked;
  }

  /** While the word is being typed: the index of the strip's place whose ring is picked. */
  get place(): number | undefined {
    return this.#place;
  }

  get focused(): number | undefined {
    return this.cellOf(focusedWithin(this.#host));
  }

  get cells(): HTMLElement[] {
    return this.#findAll('[role=gridcell]');
  }

  get places(): HTMLElement[] {
    return this.#findAll('[part~=strip-letter]');
  }

  /** The element of the board's one Tab stop. */
  get tabStop(): HTMLElement | undefined {
    return this.cells[this.#picked ?? 0];
  }

  /**
   * The cell that holds an event's target. Coordinates are not used, so that this also works in a scaled or rotated
   * page.
   */
  cellOf(target: EventTarget | null | undefined): number | undefined {
    const element = (target as Element | undefined)?.closest<HTMLElement>('[role=gridcell]');
    return element ? this.cells.indexOf(element) : undefined;
  }

  pick(cell: number, takeFocus = this.#hasFocus): void {
    this.#picked = cell;
    this.#place = undefined;
    this.#hovered = undefined;
    this.#host.requestUpdate();
    if (takeFocus) this.tabStop?.focus();
  }

  pickPlace(place: number, ring: number): void {
    this.pick(ring, false);
    this.#place = place;
    if (this.#hasFocus) this.focus();
  }

  /** Focuses the picked cell, or its place in the strip while the word is being typed. */
  focus(): void {
    (this.#place === undefined ? this.tabStop : this.places[this.#place])?.focus({ preventScroll: true });
  }

  /** The mouse selects nothing while the player is typing the word, or typing elsewhere in the page. */
  hover(cell: number | undefined): void {
    const hasKeys = focusedWithin(this.#host) || focusIsNowhere(this.#host);
    this.#hovered = hasKeys && this.#place === undefined ? cell : undefined;
    this.#host.requestUpdate();
  }

  /**
   * Clears the selection if the board's size has changed, since the same cell number would then be a different place.
   */
  resetForSize(size: number): void {
    if (size === this.#size) return;
    this.#size = size;
    this.#picked = undefined;
    this.#place = undefined;
    this.#hovered = undefined;
    if (this.focused !== undefined) this.pick(0);
  }

  hostUpdate(): void {
    this.#focusedBeforeUpdate = focusedWithin(this.#host);
  }

  /**
   * If the update removed the focused button, the board takes the focus. Otherwise it would drop to the page's body.
   */
  hostUpdated(): void {
    if (this.#focusedBeforeUpdate?.isConnected === false) this.tabStop?.focus({ preventScroll: true });
    this.#focusedBeforeUpdate = undefined;
  }

  /** Whether the focus is on the board or in the strip, and so should follow the selection. */
  get #hasFocus(): boolean {
    return !!focusedWithin(this.#host)?.matches('[role=gridcell], [part~=strip-letter]');
  }

  #findAll(selector: string): HTMLElement[] {
    return [...(this.#host.shadowRoot?.querySelectorAll<HTMLElement>(selector) ?? [])];
  }
}
