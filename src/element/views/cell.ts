import { css, html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { join } from 'lit/directives/join.js';
import { countBits, listBits } from '../../engine/bits.js';
import { sayPlace, sayCommaList, symbolsIn } from '../wording/feedback.js';
import type { MessageKey } from '../wording/messages.js';
import { cellLook, type CellLook } from './cell-look.js';
import type { View } from './view.js';

/** So many small symbols fit the smallest cell. */
const ALWAYS_FIT = 4;

function messageFor({ holds, small, shown, struck, supposed, isHidden }: CellLook): MessageKey {
  if (isHidden && holds !== 'wall') return 'cell-paused';
  if (supposed) return 'cell-supposed';
  if (!small) return `cell-${holds}`;
  if (shown !== struck) return small === 'reasoning' ? 'cell-candidates' : `cell-${small}`;
  return small === 'reasoning' ? 'cell-empty' : 'cell-dead-end';
}

function labelOf({ board, say }: View, cell: number, look: CellLook): string {
  const { symbol, supposed, shown, struck, ring, mark } = look;
  const values = {
    place: sayPlace(say, board.size, cell),
    symbol: supposed ?? symbol ?? '',
    count: countBits(shown),
    symbols: sayCommaList(say, symbolsIn(board, shown & ~struck)),
  };
  const phrases = [say(messageFor(look), values)];
  if (struck) phrases.push(say('cell-struck', { symbols: sayCommaList(say, symbolsIn(board, struck)) }));
  if (ring) phrases.push(say('cell-ring', { number: ring }));
  if (mark && mark !== 'refused') phrases.push(say(`mark-${mark}`));
  return sayCommaList(say, phrases);
}

/** What stands for the small symbols in a cell that is too small for them all. The pad then shows them. */
function briefOf({ board }: View, { small, shown, struck }: CellLook): string {
  const left = symbolsIn(board, shown & ~struck);
  if (small === 'candidates') return String(left.length);
  return left.length > ALWAYS_FIT ? `${left.slice(0, ALWAYS_FIT - 1).join(' ')} +` : left.join(' ') || '×';
}

function renderReasoning({ board }: View, { shown, struck }: CellLook): unknown {
  const renderSymbol = (symbol: number): TemplateResult =>
    struck & (1 << symbol)
      ? html`<s part="struck" data-symbol=${board.symbols[symbol]}></s>`
      : html`<b>${board.symbols[symbol]}</b>`;
  return join(listBits(shown).map(renderSymbol), ' ');
}

function renderContent(view: View, look: CellLook): unknown {
  const { symbol, supposed, small, shown } = look;
  if (supposed) return html`<span aria-hidden="true" part="supposed">${supposed}</span>`;
  if (!small) return symbol;
  const count = countBits(shown);
  if (small === 'count') return html`<span aria-hidden="true" part="count">${count}</span>`;
  return html`<span
    aria-hidden="true"
    part=${small}
    class="small across-${Math.ceil(Math.sqrt(count))}"
    data-brief=${briefOf(view, look)}
  >${small === 'reasoning' ? renderReasoning(view, look) : symbolsIn(view.board, shown).join(' ')}</span>`;
}

export function renderCell(view: View, cell: number, ring: number): unknown {
  const look = cellLook(view, cell, ring);
  return guard(
    [...Object.values(look), view.board.size, view.board.symbols, view.say],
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

  /* Emoji have no bold and no colour to tell them from givens by. */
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

  [part~='ring']::after {
    content: attr(data-ring) / '';
    position: absolute;
    top: 0;
    left: 0;
    padding: 1px 1px 0;
    border-radius: 0 0 0.4em;
    background: inherit;
    color: var(--_ink);
    font: 600 max(8px, 19cqi / var(--_size)) / 1 system-ui;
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

  [part~='cell'] > * {
    position: absolute;
    inset: 5%;
    z-index: 1;
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    color: var(--_soft);
    font-weight: 400;
  }

  /* Sized so that all of them fit, so many across and so many down. */
  .small {
    --_mark: min(0.72em, max(0.52em, 11px));
    column-gap: 0.2em;
    font: calc(var(--_mark) * var(--_room, 1) / var(--_wide)) / 1 monospace;
    word-spacing: -0.35em;
    text-wrap: balance;
  }

  /* In place of small symbols that would be too small to read. */
  .small::after {
    content: attr(data-brief);
    display: var(--_brief, none);
    max-width: calc(1.8em * var(--_wide));
    font-size: min(12px, 42cqi / var(--_size) / var(--_wide));
  }

  .across-3 {
    --_mark: 0.5em;
  }

  .across-4 {
    --_mark: 0.38em;
  }

  [part~='ring'] > .small {
    --_room: 0.85;
    inset: 12%;
  }

  [part~='cell'] > [part~='notes'] {
    color: var(--_accent);
    font-style: italic;
  }

  [part~='cell'] > [part~='reasoning'] {
    color: var(--_ink);
  }

  [part~='reasoning']:is(.across-1, .across-2) {
    --_mark: 0.72em;
  }

  /* Wide enough apart that a fourth does not squeeze into the row. */
  [part~='reasoning'].across-3 {
    column-gap: 0.3em;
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

  /* Drawn and not written, so that the cell's text is what can still go there, as its label says. */
  [part~='struck']::before {
    content: attr(data-symbol);
  }

  [part~='struck']::after {
    content: '';
    position: absolute;
    inset: 50% -0.2em auto;
    border-top: max(1.5px, 0.08em) solid var(--_bad);
    rotate: -35deg;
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
  [part~='single'] > [part~='candidates'] {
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

  /* The rings step back while a step is drawn. */
  .explaining [part~='ring']::before {
    opacity: 0.3;
  }

  /* Where rings spell a word, only they are round. */
  .ringed [part~='single'] > * {
    border-radius: 2px;
  }

  [part~='dead-end'] > :is([part~='count'], [part~='candidates']) {
    inset: 18%;
    border: 2px dashed;
    color: var(--_bad);
    font-weight: 700;
  }

  /* One em of the container is a pixel for each cell across, so these are widths of a cell. */
  @container (width < 38em) {
    .across-4 {
      --_brief: block;
      font-size: 0;
    }
  }

  @container (width < 28em) {
    .across-3 {
      --_brief: block;
      font-size: 0;
    }
  }

  @media (forced-colors: active) {
    [part~='wall'] {
      --_base: CanvasText;
      outline-color: Canvas;
    }

    [part~='reason-line'] {
      outline: 1px dotted;
    }
  }
`;
