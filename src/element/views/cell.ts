import { css, html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { countBits } from '../../engine/bits.js';
import { sayPlace, sayCommaList, symbolsIn } from '../wording/feedback.js';
import type { MessageKey } from '../wording/messages.js';
import { cellLook, type CellLook } from './cell-look.js';
import { renderSmallSymbols } from './small-symbols.js';
import type { View } from './view.js';

function messageFor({ holds, small, shown, struck, supposed, isHidden }: CellLook): MessageKey {
  if (isHidden && holds !== 'wall') return 'cell-paused';
  if (supposed) return 'cell-supposed';
  if (!small) return `cell-${holds}`;
  if (shown !== struck) return small === 'reasoning' ? 'cell-candidates' : `cell-${small}`;
  return small === 'reasoning' ? 'cell-empty' : 'cell-dead-end';
}

function labelOf({ board, say }: View, cell: number, look: CellLook): string {
  const { symbol, supposed, shown, struck, barred, ring, mark } = look;
  const values = {
    place: sayPlace(say, board.size, cell),
    symbol: supposed ?? symbol ?? '',
    count: countBits(shown),
    symbols: sayCommaList(say, symbolsIn(board, shown & ~struck)),
  };
  const phrases = [say(messageFor(look), values)];
  if (struck) phrases.push(say('cell-struck', { symbols: sayCommaList(say, symbolsIn(board, struck)) }));
  else if (barred) phrases.push(say('cell-struck', { symbols: barred }));
  const fullLines = look.namesFullLines
    ? board.layout.fullLines.filter(({ cells }) => cells.includes(cell))
    : [];
  if (fullLines.length > 0)
    phrases.push(say('cell-full-lines', { lines: say.list(fullLines.map(({ kind }) => say(kind))) }));
  if (ring) phrases.push(say('cell-ring', { number: ring }));
  if (mark && mark !== 'refused') phrases.push(say(`mark-${mark}`));
  return sayCommaList(say, phrases);
}

function renderContent(view: View, look: CellLook): unknown {
  const { symbol, supposed, small, shown } = look;
  if (supposed) return html`<span aria-hidden="true" part="supposed">${supposed}</span>`;
  if (!small) return symbol;
  if (small === 'count') return html`<span aria-hidden="true" part="count">${countBits(shown)}</span>`;
  return renderSmallSymbols(view.board.symbols, look);
}

export function renderCell(view: View, cell: number, ring: number): unknown {
  const look = cellLook(view, cell, ring);
  return guard(
    [...Object.values(look), view.board.layout, view.board.symbols, view.say],
    () => html`<div
      role="gridcell"
      part=${look.part}
      tabindex=${look.tabIndex ?? nothing}
      aria-selected=${look.isSelected}
      aria-readonly=${look.holds === 'given' || look.holds === 'wall' || nothing}
      aria-label=${labelOf(view, cell, look)}
      data-ring=${ring || nothing}
    >${renderContent(view, look)}</div>`,
  );
}

/** One em is 58% of a cell's side. */
export const cellStyles = css`
  [part~='cell'] {
    --_tint: var(--_accent);
    --_depth: 0%;
    --_base: var(--_cell);
    position: relative;
    flex: 1;
    align-content: center;
    aspect-ratio: 1;
    contain: size;
    border: solid var(--_line);
    border-width: 0 1px 1px 0;
    outline: 0 solid var(--_tint);
    outline-offset: -3px;
    background: color-mix(in srgb, var(--_tint) var(--_depth), var(--_base));
    color: var(--_accent);
    cursor: pointer;
  }

  [part~='given'] {
    --_base: color-mix(in srgb, var(--_ink) 8%, var(--_cell));
    color: var(--_ink);
    font-weight: 700;
  }

  /* The player's symbols are smaller than givens, since emoji cannot differ in weight or colour. */
  [part~='filled'] {
    font-size: 0.86em;
  }

  [part~='ring']::before {
    content: '';
    position: absolute;
    inset: 2%;
    border: max(1.5px, 0.045em) solid var(--_ring);
    border-radius: 50%;
  }

  /* The number is no higher than its digits, so that even two of them stay above the letter. */
  [part~='ring']::after {
    content: attr(data-ring) / '';
    position: absolute;
    top: 0;
    left: 0;
    display: flex;
    align-items: center;
    height: 0.9em;
    padding: 0 1px;
    border-radius: 0 0 0.4em;
    background-color: inherit;
    color: var(--_ink);
    font: 600 max(min(8px, 32cqi / var(--_size)), 19cqi / var(--_size)) / 1 system-ui;
  }

  [part~='barred'] {
    background-image: repeating-linear-gradient(
      45deg,
      transparent 0 3.5px,
      var(--_stripe) 4px 5px,
      transparent 5.5px
    );
  }

  /* Small symbols must stay legible on the stripes. */
  [part~='barred'] > .small {
    text-shadow:
      0 0 2px var(--_cell),
      0 0 2px var(--_cell),
      0 0 3px var(--_cell);
  }

  /* While a step is drawn, stripes and rings must not compete with it. */
  .explaining [part~='barred'] {
    background-image: none;
  }

  .explaining [part~='ring']::before {
    opacity: 0.3;
  }

  [part~='lit'] {
    --_depth: 10%;
  }

  [part~='same'] {
    --_depth: 22%;
    text-decoration: underline;
  }

  /* Keys write in the hovered cell and the pad in the picked one, so the two must not look alike. */
  [part~='hovered'] {
    --_depth: 10%;
    outline: 2px dashed var(--_accent);
  }

  [part~='picked'] {
    --_depth: 18%;
    outline-width: 2px;
  }

  :focus-within > * > [part~='picked'] {
    outline-width: 3px;
  }

  [part~='dead-end'],
  [part~='clash'],
  [part~='refused'] {
    --_tint: var(--_bad);
    --_depth: 16%;
  }

  [part~='reason-line'],
  [part~='reason'],
  [part~='subject'],
  [part~='target'] {
    --_tint: var(--_step);
    --_depth: 16%;
  }

  [part~='reason'] {
    outline: 3px dotted var(--_step);
  }

  [part~='subject'],
  [part~='target'] {
    outline-width: 3px;
  }

  [part~='clash'] {
    outline: 3px dashed;
    color: var(--_bad);
  }

  [part~='wall'] {
    --_tint: var(--_cell);
    --_depth: 0%;
    --_base: var(--_wall);
    outline-color: var(--_cell);
    outline-offset: -6px;
    forced-color-adjust: none;
    print-color-adjust: exact;
    -webkit-print-color-adjust: exact;
  }

  /* The outline has the colour of a cell, which in the dark is too close to that of a wall. */
  [part~='wall'][part~='selected'] {
    box-shadow: inset 0 0 0 3px var(--_accent);
  }

  /* What a cell holds never takes a tap, so that it cannot take one that was meant for a neighbour. */
  [part~='cell'] > * {
    position: absolute;
    inset: 5%;
    z-index: 1;
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    color: var(--_soft);
    font-weight: 400;
    pointer-events: none;
  }

  [part~='cell'] > [part~='supposed'] {
    color: var(--_ink);
    font-size: 0.8em;
    font-style: italic;
  }

  [part~='cell'] > [part~='supposed']::after {
    content: '?';
    font-size: 0.6em;
  }

  [part~='cell'] > [part~='count'],
  [part~='cell'][part~='single'] > [part~='candidates'] {
    inset: calc(50% - 0.9em);
    font: inherit;
    font-size: max(0.52em, 11px);
  }

  [part~='single'] > :is([part~='count'], [part~='candidates']) {
    border: 2px solid;
    border-radius: 50%;
    color: var(--_good);
    font-weight: 700;
  }

  /* On a board with rings this frame is square, so that it is not taken for a ring. */
  .ringed [part~='single'] > * {
    border-radius: 2px;
  }

  [part~='dead-end'] > :is([part~='count'], [part~='candidates']) {
    inset: 18%;
    border: 2px dashed;
    color: var(--_bad);
    font-weight: 700;
  }

  @media (forced-colors: active) {
    [part~='wall'] {
      --_base: CanvasText;
      outline-color: Canvas;
    }

    [part~='reason-line'] {
      outline: 1px dotted;
    }

    /* Forced colours would remove the stripes. */
    [part~='barred'] {
      --_base: Canvas;
      --_stripe: GrayText;
      --_ring: CanvasText;
      --_ink: CanvasText;
      --_soft: CanvasText;
      --_accent: CanvasText;
      forced-color-adjust: none;
    }
  }
`;
