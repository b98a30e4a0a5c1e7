// The small symbols in an empty cell: notes, candidates, or those that a step reasons about.
import { css, html, nothing, type CSSResult, type TemplateResult } from 'lit';
import { listBits } from '../../engine/bits.js';
import type { CellLook } from './cell-look.js';

/** How many small symbols fit the smallest cell. */
const ALWAYS_FIT = 4;

/**
 * The short form, for a cell that is too small for all its symbols: those that it keeps, and a sign for the rest.
 * The pad then shows them all.
 */
function shorten({ small, shown, struck }: CellLook): { kept: number[]; sign: string } {
  const left = listBits(shown & ~struck);
  if (small === 'candidates') return { kept: [], sign: String(left.length) };
  if (left.length > ALWAYS_FIT) return { kept: left.slice(0, ALWAYS_FIT - 1), sign: '+' };
  return { kept: left, sign: left.length > 0 ? '' : '×' };
}

export function renderSmallSymbols(symbols: readonly string[], look: CellLook): TemplateResult {
  const shown = listBits(look.shown);
  const { kept, sign } = shorten(look);
  const renderSymbol = (symbol: number, index: number): TemplateResult => {
    const space = index > 0 ? ' ' : nothing;
    return look.struck & (1 << symbol)
      ? html`${space}<s part="struck" data-symbol=${symbols[symbol]}></s>`
      : html`${space}<b class=${kept.includes(symbol) ? 'kept' : nothing}>${symbols[symbol]}</b>`;
  };
  return html`<span
    aria-hidden="true"
    part=${look.small}
    class="small across-${Math.ceil(Math.sqrt(shown.length))}"
    data-sign=${sign || nothing}
  >${shown.map(renderSymbol)}</span>`;
}

/** Shows the short form in cells narrower than `cellPixels`. In the query, an em means a pixel of a cell: see `.sheet`. */
function shortFormBelow(cellPixels: number, selector: CSSResult): CSSResult {
  return css`
    @container (width < ${cellPixels}em) {
      ${selector} {
        --_across: 2;
      }

      ${selector} > :not(.kept) {
        display: none;
      }

      ${selector}[data-sign]::after {
        content: attr(data-sign);
      }
    }
  `;
}

/** Each symbol has a box of its own, so that no font and no text spacing can push it out of its cell. */
const symbolStyles = css`
  .small {
    --_across: 2;
    --_room: 90cqi / var(--_size);
    --_largest: max(0.52em, 11px);
    font: calc(min(var(--_largest), var(--_room) / var(--_across)) / var(--_wide)) / 1 monospace;
  }

  .across-1 {
    --_across: 1;
  }

  .across-3 {
    --_across: 3;
  }

  .across-4 {
    --_across: 4;
  }

  .small > *,
  .small::after {
    display: flex;
    align-items: center;
    justify-content: center;
    width: min(99% / var(--_across), 1em * var(--_wide));
    height: min(99% / var(--_across), 1em * var(--_wide));
    font-weight: inherit;
  }

  /* A row holds no more symbols than it should, even where there is room for another. */
  .small:not(.across-1) {
    padding-inline: max(0px, var(--_room) / 2 - var(--_across) * var(--_wide) * 0.6em);
  }

  [part~='ring'] > .small {
    --_room: 76cqi / var(--_size);
    inset: 12%;
  }

  [part~='cell'] > [part~='notes'] {
    color: var(--_accent);
    font-style: italic;
  }

  [part~='cell'] > [part~='reasoning'] {
    --_largest: 0.72em;
    color: var(--_ink);
  }

  [part~='reasoning'] > b {
    font-weight: 700;
  }

  [part~='target'] b {
    color: var(--_accent);
  }

  /* One of several places where a symbol may go must not look like a given. */
  [part~='reason'] > .across-1 > b {
    font-style: italic;
    font-weight: 400;
  }

  [part~='reason'] > .across-1 > b::after {
    content: '?';
  }

  [part~='struck'] {
    position: relative;
    text-decoration: none;
  }

  /* A struck symbol is generated content, so that the cell's text holds only the symbols that can still go there. */
  [part~='struck']::before {
    content: attr(data-symbol);
  }

  [part~='struck']::after {
    content: '';
    position: absolute;
    inset: 50% 0 auto;
    border-top: max(1.5px, 0.08em) solid var(--_bad);
    rotate: -35deg;
  }

  /* There is no room for both a ring's number and its small symbols. */
  @container (width < 33em) {
    [part~='ring']:has(> .small)::after {
      display: none;
    }
  }
`;

export const smallSymbolStyles = [
  symbolStyles,
  shortFormBelow(38, css`.across-4`),
  shortFormBelow(28, css`.across-3`),
  shortFormBelow(33, css`[part~='ring'] > .across-3`),
];
