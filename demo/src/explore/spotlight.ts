import { html, nothing, type TemplateResult } from 'lit';
import { colourOf } from './board-view.js';

/** Which symbol's queens are lit: the one under the pointer, else the one chosen among the keys. */
export class Spotlight {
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

  readonly onHover = (symbol: number | undefined): void => {
    if (symbol === this.#hovered) return;
    this.#hovered = symbol;
    this.#redraw();
  };

  reset(): void {
    this.#chosen = this.#hovered = undefined;
  }

  /** Radio buttons: one Tab stop, in which the arrows move the focus and the light together. */
  keys(glyphs: readonly string[], names = glyphs): TemplateResult {
    const key = (symbol: number | undefined): TemplateResult => html`<label
      style=${symbol === undefined ? nothing : `background: ${colourOf(symbol)}`}
      @mouseenter=${() => this.onHover(symbol)}
      @mouseleave=${() => this.onHover(undefined)}
    >
      <input
        type="radio"
        name=${this.#name}
        aria-label=${symbol === undefined ? 'All' : names[symbol]}
        .checked=${symbol === this.#chosen}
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
