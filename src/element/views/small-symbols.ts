// The small symbols in an empty cell: notes, candidates, or those that a step reasons about.
import { css, html, nothing, unsafeCSS, type TemplateResult } from 'lit';
import { listBits, range } from '../../engine/bits.js';
import type { CellLook } from './cell-look.js';
import { joinNames } from './view.js';

/** Up to this many symbols take two rows of three, which leaves the top corner free for a ring's number. */
const TWO_ROWS = 6;

/** Each symbol has a place of its own, the same in every cell. The first places are left to a ring's number. */
function spotOf(symbol: number, count: number): string {
  const columns = count > 8 ? 4 : 3;
  const skipped = count > 8 ? Math.min(16 - count, 4) : Number(count > TWO_ROWS);
  const index = symbol + skipped;
  return `row-${Math.floor(index / columns) + 1} column-${(index % columns) + 1}`;
}

/** A step's symbols and a lone candidate are there to be read, so they stand together in the middle, and larger. */
export function renderSmallSymbols(
  symbols: readonly string[],
  { small, shown, struck }: CellLook,
): TemplateResult {
  const listed = listBits(shown);
  const isPacked = small === 'reasoning' || (small === 'candidates' && listed.length === 1);
  const renderSymbol = (symbol: number, index: number): TemplateResult => {
    const space = index > 0 ? ' ' : nothing;
    return struck & (1 << symbol)
      ? html`${space}<s part="struck" class="struck" data-symbol=${symbols[symbol]}></s>`
      : html`${space}<b class=${isPacked ? nothing : spotOf(symbol, symbols.length)}>${symbols[symbol]}</b>`;
  };
  const layout = isPacked
    ? `packed across-${Math.ceil(Math.sqrt(listed.length))}`
    : joinNames(
        'placed',
        symbols.length <= TWO_ROWS && 'two-rows',
        symbols.length > 8 && 'dense',
        listed.length > 2 ? 'many' : 'few',
      );
  return html`<span aria-hidden="true" part=${small} class=${joinNames(small, layout)}>${listed.map(renderSymbol)}</span>`;
}

const numberedClasses = range(4).map((index) => {
  const number = index + 1;
  return `.row-${number}{grid-row:${number}}.column-${number}{grid-column:${number}}.across-${number}{--_across:${number}}`;
});

/** Each symbol has a box of its own, so that no font and no text spacing can push it out of its cell. */
export const smallSymbolStyles = css`
  ${unsafeCSS(numberedClasses.join(''))}

  .placed {
    --_side: calc(1.62em / var(--_note-columns));
    display: grid;
    grid-template: repeat(2, var(--_side)) / repeat(var(--_note-columns), var(--_side));
    grid-auto-rows: var(--_side);
    justify-content: center;
    height: 1.7em;
  }

  .placed > b {
    font-size: calc(var(--_side) / var(--_wide));
    font-weight: inherit;
  }

  .placed > *,
  .packed > * {
    display: flex;
    align-items: center;
    justify-content: center;
    min-width: 0;
    min-height: 0;
  }

  .cell > .placed {
    align-content: start;
  }

  .cell > .two-rows {
    top: 25%;
    height: auto;
  }

  .cell > .notes {
    color: var(--_accent-text);
    font-weight: 600;
  }

  .packed {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }

  .cell > .reasoning {
    color: var(--_ink);
    font-size: calc(min(0.85em, 1.5em / var(--_across)) / var(--_wide));
  }

  .reasoning > * {
    width: calc(99% / var(--_across));
    height: calc(1.05em * var(--_wide));
  }

  /* One of several places where a symbol may go must not look like a given. */
  .reason > .across-1 > b {
    font-weight: 400;
  }

  .reason > .across-1 > b::after {
    content: '?';
    font-size: 0.7em;
  }

  .struck {
    position: relative;
    color: var(--_soft);
    text-decoration: none;
  }

  /* A struck symbol is generated content, so that the cell's text holds only the symbols that can still go there. */
  .struck::before {
    content: attr(data-symbol);
  }

  .struck::after {
    content: '';
    position: absolute;
    inset: 50% calc(50% - 0.5em) auto;
    border-top: max(1.5px, 0.08em) solid var(--_bad);
    rotate: -35deg;
  }

  /* In a tiny cell one or two symbols stay legible, and more become dots. An em here is a pixel of a cell: see .sheet. */
  @container (width < 32em) {
    .cell > .dense.few {
      --_side: 0.8em;
      display: flex;
      align-items: end;
      height: 1.45em;
    }

    .dense.many > b {
      margin: 18%;
      border-radius: 50%;
      background: currentColor;
      font-size: 0;
      forced-color-adjust: none;
    }
  }
`;
