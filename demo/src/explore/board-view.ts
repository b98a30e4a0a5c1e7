import { html, nothing, svg, type TemplateResult } from 'lit';
import { colourOf } from './colours.js';
import type { Highlight } from './highlight.js';

export interface BoardPicture {
  /** -1 for an empty cell. */
  readonly grid: readonly (readonly number[])[];
  readonly glyphs: readonly string[];
  readonly label: string;
  /** Cells that are not lit fade. By default all are lit. */
  readonly isLit?: (symbol: number, cell: number) => boolean;
  readonly ringed?: readonly number[];
  readonly chequered?: boolean;
  /** Receives the symbol that the reader points at or clicks. */
  readonly highlight?: Highlight;
}

/** The side of a cell in the drawing's own units. */
const SIDE = 20;

function symbolAt({ target }: Event): number | undefined {
  const symbol = (target as Element).closest('g')?.dataset.symbol;
  return symbol === undefined ? undefined : Number(symbol);
}

export function renderBoard({
  grid,
  glyphs,
  label,
  isLit,
  ringed = [],
  chequered,
  highlight,
}: BoardPicture): TemplateResult {
  const size = grid.length;
  const cells = grid.flat();
  const left = (cell: number): number => (cell % size) * SIDE;
  const top = (cell: number): number => Math.floor(cell / size) * SIDE;
  const squares = (list: readonly number[], inset: number): string => {
    const side = SIDE - 2 * inset;
    return list
      .map((cell) => `M${left(cell) + inset} ${top(cell) + inset}h${side}v${side}h${-side}z`)
      .join('');
  };
  const discs = (list: readonly number[]): string =>
    list.map((cell) => `M${left(cell) + 2} ${top(cell) + SIDE / 2}a8 8 0 1 0 16 0a8 8 0 1 0-16 0`).join('');
  const cellsWhere = (test: (cell: number) => boolean): number[] => [...cells.keys()].filter(test);

  // One path and one text for a whole symbol keep the largest board quick to draw.
  const layer = (symbol: number, lit: boolean): unknown => {
    const list = cellsWhere((cell) => cells[cell] === symbol && (isLit?.(symbol, cell) ?? true) === lit);
    if (!list.length) return nothing;
    return svg`<g class=${lit ? 'lit' : 'faded'} data-symbol=${symbol}>
      <path fill=${colourOf(symbol)} d=${chequered ? discs(list) : squares(list, 0.4)}></path>
      <text>${list.map((cell) => svg`<tspan x=${left(cell) + SIDE / 2} y=${top(cell) + SIDE / 2}>${glyphs[symbol]}</tspan>`)}</text>
    </g>`;
  };
  const handlePointerOver = (event: PointerEvent): void => {
    const symbol = symbolAt(event);
    // The highlight stays over the gaps between cells, or it would flicker.
    if (symbol !== undefined) highlight?.hover(symbol, event);
  };
  const dark = chequered ? cellsWhere((cell) => (left(cell) + top(cell)) % (2 * SIDE) > 0) : [];

  return html`<svg
    class="board ${chequered ? 'chequered' : ''}"
    viewBox="0 0 ${size * SIDE} ${size * SIDE}"
    role="img"
    aria-label=${label}
    @pointerover=${handlePointerOver}
    @pointerleave=${(event: PointerEvent) => highlight?.hover(undefined, event)}
    @click=${(event: Event) => highlight?.toggle(symbolAt(event))}
  >
    <path class="dark-squares" d=${squares(dark, 0)}></path>
    <path class="holes" d=${squares(chequered ? [] : cellsWhere((cell) => cells[cell] < 0), 8.5)}></path>
    ${glyphs.map((_, symbol) => [layer(symbol, false), layer(symbol, true)])}
    <path class="rings" d=${squares(ringed, 0.9)}></path>
  </svg>`;
}
