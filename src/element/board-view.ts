import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { countBits, listBits, range } from '../engine/bits.js';
import { EMPTY } from '../engine/board/board.js';
import { sayPlace } from './feedback.js';
import { parts, type View } from './view.js';

function renderCell(view: View, cell: number): unknown {
  const { game, board, hintLevel, feedback, disabled, say } = view;
  const { size, symbols, cells } = board;
  const { selected, anchor = 0 } = view.input.cursor;
  const symbol = symbols[cells[cell]];
  const held = symbol ? (game?.givens.cells[cell] === EMPTY ? 'filled' : 'given') : 'empty';
  const notes = game?.squares[cell][2] ?? 0;
  const hinted = !!game && !symbol && hintLevel !== 'none';
  const fits = hinted ? view.candidates[cell] : 0;
  const count = countBits(fits);
  const isSelected = cell === selected && !disabled;
  const guided =
    selected !== undefined && !isSelected && !disabled && (!feedback?.tone || feedback.tone === 'refusal');
  const part = parts(
    'cell',
    held,
    isSelected && 'selected',
    guided && view.board.layout.lineBetween(cell, selected) && 'lit',
    guided && symbol && cells[cell] === cells[selected] && 'same',
    hinted && count < 2 && (count ? 'single' : 'dead-end'),
    feedback?.marks?.get(cell),
  );

  const hint = notes ? 'notes' : hinted && (hintLevel === 'count' ? 'count' : 'candidates');
  const tabIndex = disabled ? nothing : cell === anchor ? 0 : -1;
  const supposed = feedback?.supposed?.[cell] ?? nothing;

  return guard([part, symbol, notes, fits, hint, tabIndex, supposed, size, symbols, say], () => {
    const listed = listBits(notes || fits).map((index) => symbols[index]);
    const state = hint ? (notes || count ? hint : 'dead-end') : held;
    const values = { place: sayPlace(say, size, cell), symbol, count, symbols: listed.join(', ') };
    const hinting = hint === 'count' ? count : listed.join(' ');
    return html`<div
      role="gridcell"
      part=${part}
      tabindex=${tabIndex}
      aria-selected=${isSelected}
      aria-readonly=${held === 'given' || nothing}
      aria-label=${say(`cell-${state}`, values)}
      data-supposed=${supposed}
    >${hint ? html`<span aria-hidden="true" part=${hint} data-count=${count}>${hinting}</span>` : symbol}</div>`;
  });
}

export function renderBoard(view: View): TemplateResult {
  const { board, input, say } = view;
  const { size, symbols } = board;
  // Until the first puzzle is there, one big empty cell holds the board's place: 169 would make a long task.
  const indexes = range(view.game || input.cursor.anchor !== undefined ? size : 1);
  // Without a name of its own, a row is spoken as all of its cells.
  const renderRow = (row: number): TemplateResult =>
    html`<div role="row" part="row" aria-label=${say('row-name', { row: row + 1 })}
    >${indexes.map((column) => renderCell(view, row * size + column))}</div>`;
  return html`<div class=${parts('sheet', view.feedback?.marks && 'numbered')}>
    <div
      role="grid"
      part="board"
      translate="no"
      aria-label=${say('board-name', { size, symbols: symbols.join(', ') })}
      aria-describedby="rule"
      aria-busy=${!view.game}
      aria-readonly=${view.locked}
      aria-disabled=${view.disabled || !view.game}
      @focusin=${input.onPick}
      @click=${input.onPick}
      @dblclick=${input.onDoubleClick}
      @pointermove=${input.onPointerMove}
      @pointerleave=${input.onPointerLeave}
    >${indexes.map(renderRow)}</div>
  </div>`;
}
