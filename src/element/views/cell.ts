import { html, nothing } from 'lit';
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
  const { symbol, supposed, shown, struck, barred, ring, highlight } = look;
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
  if (highlight && highlight !== 'refused') phrases.push(say(`mark-${highlight}`));
  return sayCommaList(say, phrases);
}

function renderContent(view: View, look: CellLook): unknown {
  const { symbol, supposed, small, shown } = look;
  if (supposed) return html`<span aria-hidden="true" part="supposed" class="supposed">${supposed}</span>`;
  if (!small) return symbol;
  if (small === 'count')
    return html`<span aria-hidden="true" part="count" class="count">${countBits(shown)}</span>`;
  return renderSmallSymbols(view.board.symbols, look);
}

export function renderCell(view: View, cell: number, ring: number): unknown {
  const look = cellLook(view, cell, ring);
  return guard(
    [...Object.values(look), view.board.layout, view.board.symbols, view.say],
    () => html`<div
      role="gridcell"
      part=${look.part}
      class=${look.part}
      tabindex=${look.tabIndex ?? nothing}
      aria-selected=${look.isSelected}
      aria-readonly=${look.holds === 'given' || look.holds === 'wall' || nothing}
      aria-label=${labelOf(view, cell, look)}
      data-ring=${ring || nothing}
    >${renderContent(view, look)}</div>`,
  );
}
