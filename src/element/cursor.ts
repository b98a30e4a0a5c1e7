import type { LitElement, ReactiveController } from 'lit';

/** Which cell is selected. Keys, clicks and taps set the anchor, which has the focus; a mouse borrows the selection. */
export class Cursor implements ReactiveController {
  anchor?: number;
  /** The cell under the mouse, selected or not. */
  underMouse?: number;
  #hovered?: number;
  #size?: number;
  readonly #host: LitElement;
  readonly #onLooseKey: (event: KeyboardEvent) => void;

  /** `onHoverKey` gets the keys typed while the focus is nowhere and the mouse is over a cell. */
  constructor(host: LitElement, onHoverKey: (event: KeyboardEvent) => void) {
    (this.#host = host).addController(this);
    this.#onLooseKey = (event) => {
      if (this.#focusIsNowhere()) onHoverKey(event);
    };
  }

  get selected(): number | undefined {
    return this.#hovered ?? this.anchor;
  }

  get cells(): HTMLElement[] {
    return [...(this.#host.shadowRoot?.querySelectorAll<HTMLElement>('[role=gridcell]') ?? [])];
  }

  /** The element of the board's one Tab stop. */
  get tabStop(): HTMLElement | undefined {
    return this.cells[this.anchor ?? 0];
  }

  /** From the event's target and not its coordinates, so that a scaled or rotated page changes nothing. */
  cellOf(target: EventTarget | null | undefined): number | undefined {
    const cell = this.cells.findIndex((element) => element.contains((target ?? null) as Node | null));
    return cell < 0 ? undefined : cell;
  }

  get focused(): number | undefined {
    return this.cellOf(this.#host.shadowRoot?.activeElement);
  }

  /** Cells are numbered row by row, so on a board of another size the numbers mean nothing. */
  fit(size: number): void {
    if (size === this.#size) return;
    this.#size = size;
    this.anchor = this.#hovered = undefined;
    if (this.focused !== undefined) this.select(0);
  }

  select(cell: number, takeFocus = this.focused !== undefined): void {
    this.anchor = cell;
    this.#hovered = undefined;
    this.#host.requestUpdate();
    if (takeFocus) this.tabStop?.focus();
  }

  /** Only a move into another cell counts: a mouse that lies still does not fight the arrow keys. */
  hover(cell: number | undefined): void {
    if (cell === this.underMouse) return;
    this.underMouse = cell;
    this.#hovered = this.#host.shadowRoot?.activeElement || this.#focusIsNowhere() ? cell : undefined;
    // Capturing, so that the page's own hotkeys see that the key was handled.
    if (cell === undefined) removeEventListener('keydown', this.#onLooseKey, true);
    else addEventListener('keydown', this.#onLooseKey, true);
    this.#host.requestUpdate();
  }

  #focusIsNowhere(): boolean {
    const { activeElement, body } = this.#host.ownerDocument;
    return (activeElement ?? body) === body && !body?.isContentEditable;
  }

  hostDisconnected(): void {
    this.hover(undefined);
  }
}
