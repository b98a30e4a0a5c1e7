import type { ReactiveController } from 'lit';
import { focusedWithin, focusIsNowhere } from '../host.js';
import type { GridProperties } from '../properties.js';

/** Which cell is selected. Keys, clicks and taps pick a cell, which has the focus; a mouse borrows the selection. */
export class CursorController implements ReactiveController {
  #picked?: number;
  #hovered?: number;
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

  get focused(): number | undefined {
    return this.cellOf(focusedWithin(this.#host));
  }

  get cells(): HTMLElement[] {
    return [...(this.#host.shadowRoot?.querySelectorAll<HTMLElement>('[role=gridcell]') ?? [])];
  }

  /** The element of the board's one Tab stop. */
  get tabStop(): HTMLElement | undefined {
    return this.cells[this.#picked ?? 0];
  }

  /** From the event's target and not its coordinates, so that a scaled or rotated page changes nothing. */
  cellOf(target: EventTarget | null | undefined): number | undefined {
    const element = (target as Element | undefined)?.closest<HTMLElement>('[role=gridcell]');
    return element ? this.cells.indexOf(element) : undefined;
  }

  pick(cell: number, takeFocus = this.focused !== undefined): void {
    this.#picked = cell;
    this.#hovered = undefined;
    this.#host.requestUpdate();
    if (takeFocus) this.tabStop?.focus();
  }

  /** The mouse selects nothing while the player is typing elsewhere in the page. */
  hover(cell: number | undefined): void {
    this.#hovered = focusedWithin(this.#host) || focusIsNowhere(this.#host) ? cell : undefined;
    this.#host.requestUpdate();
  }

  /** Cells are numbered row by row, so on a board of another size the numbers mean nothing. */
  fit(size: number): void {
    if (size === this.#size) return;
    this.#size = size;
    this.#picked = undefined;
    this.#hovered = undefined;
    if (this.focused !== undefined) this.pick(0);
  }

  hostUpdate(): void {
    this.#focusedBeforeUpdate = focusedWithin(this.#host);
  }

  /** A button that goes away leaves the focus to the board, and not to the page. */
  hostUpdated(): void {
    if (this.#focusedBeforeUpdate?.isConnected === false) this.tabStop?.focus({ preventScroll: true });
    this.#focusedBeforeUpdate = undefined;
  }
}
