import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { colourOf } from './colours.js';

/** Which symbol is highlighted on a board: the one under the mouse, or else the one that the reader has chosen. */
export class Highlight {
  #chosen?: number;
  #hovered?: number;
  readonly #name: string;
  readonly #redraw: () => void;

  constructor(name: string, redraw: () => void) {
    this.#name = name;
    this.#redraw = redraw;
  }

  get symbol(): number | undefined {
    return this.#hovered ?? this.#chosen;
  }

  readonly isLit = (symbol: number): boolean => symbol === (this.symbol ?? symbol);

  /** Only a mouse hovers: a finger also passes over things when it scrolls, and may send no event when it leaves. */
  hover(symbol: number | undefined, { pointerType }: PointerEvent): void {
    if (pointerType !== 'mouse' || symbol === this.#hovered) return;
    this.#hovered = symbol;
    this.#redraw();
  }

  toggle(symbol: number | undefined): void {
    this.#choose(symbol === this.#chosen ? undefined : symbol);
  }

  reset(): void {
    this.#chosen = undefined;
    this.#hovered = undefined;
  }

  /** Radio buttons: one Tab stop, in which the arrows move the focus and the highlight together. */
  renderKeys(glyphs: readonly string[], names = glyphs): TemplateResult {
    const key = (symbol: number | undefined): TemplateResult => html`<label
      style=${symbol === undefined ? nothing : `background: ${colourOf(symbol)}`}
      @pointerenter=${(event: PointerEvent) => this.hover(symbol, event)}
      @pointerleave=${(event: PointerEvent) => this.hover(undefined, event)}
    >
      <input
        type="radio"
        name=${this.#name}
        autocomplete="off"
        aria-label=${symbol === undefined ? 'All' : names[symbol]}
        .checked=${live(symbol === this.#chosen)}
        @change=${() => this.#choose(symbol)}
      />${symbol === undefined ? 'All' : glyphs[symbol]}
    </label>`;
    return html`<fieldset class="keys">
      <legend>Light up</legend>
      ${[undefined, ...glyphs.keys()].map(key)}
    </fieldset>`;
  }

  #choose(symbol: number | undefined): void {
    this.#chosen = symbol;
    this.#hovered = undefined;
    this.#redraw();
  }
}
