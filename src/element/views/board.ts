import { css, html, nothing, type TemplateResult } from 'lit';
import { range } from '../../engine/bits.js';
import { sayCommaList } from '../wording/feedback.js';
import { renderCell } from './cell.js';
import { icon } from './icons.js';
import { renderOverlay } from './overlay.js';
import { joinNames, symbolName, type View } from './view.js';

function renderResume({ play, say, isDisabled }: View): TemplateResult {
  return html`<button part="resume" class="prominent" tabindex="0" ?disabled=${isDisabled} @click=${() => play.session.setPaused(false)}
  >${icon('resume')}${say('resume')}</button>`;
}

export function renderBoard(view: View): TemplateResult {
  const { board, pointer, ui, isPaused, say, isWaiting } = view;
  const { size, symbols } = board;
  const ringed = board.rings?.flat() ?? [];
  // Until the first puzzle is there, one big empty cell holds the board's place.
  // Drawing up to 169 blank cells as well would block the page for too long.
  const indexes = range(isWaiting && ui.activeCell === undefined ? 1 : size);
  const renderCellAt = (cell: number): unknown => renderCell(view, cell, ringed.indexOf(cell) + 1);
  // Without a name of its own, a row is spoken as all of its cells.
  const renderRow = (row: number): TemplateResult =>
    html`<div role="row" part="row" aria-label=${say('row-name', { row: row + 1 })}
    >${indexes.map((column) => renderCellAt(row * size + column))}</div>`;
  const isStepOnShow = view.feedback?.tone === 'advice';
  const isTracing = isStepOnShow || view.tracedCell !== undefined || view.shadedSymbol !== undefined;
  return html`<div class="board-area">
    <div class=${joinNames('sheet', isTracing && 'tracing', isStepOnShow && 'stepping', ui.step?.page !== undefined && 'paging', view.shadedSymbol === undefined && 'beaming', symbolName(view.shadedSymbol))}>
      <div
        role="grid"
        part="board"
        translate="no"
        aria-label=${say('board-name', { size, symbols: sayCommaList(say, symbols) })}
        aria-describedby="rule"
        aria-busy=${isWaiting}
        aria-readonly=${view.isLocked}
        aria-disabled=${view.isDisabled || isWaiting}
        @focusin=${pointer.handleFocusIn}
        @click=${pointer.handleClick}
        @dblclick=${pointer.handleDoubleClick}
        @pointermove=${pointer.handlePointerMove}
        @pointerleave=${pointer.handlePointerLeave}
      >${indexes.map(renderRow)}</div>
      ${renderOverlay(view)}
    </div>
    ${isPaused ? renderResume(view) : nothing}${isWaiting ? html`<div class="spinner"></div>` : nothing}
  </div>`;
}

export const boardStyles = css`
  .board-area {
    position: relative;
    display: grid;
    grid-area: board;
    place-items: center;
    container-type: size;
  }

  /*
   * A container query cannot divide by the number of cells. So the font size here is that number, in pixels, and a
   * query for a width of 30em then asks whether each cell is 30 px wide. Wide symbols need half as much again.
   */
  .sheet {
    position: relative;
    width: 100cqmin;
    aspect-ratio: 1;
    container-type: inline-size;
    direction: ltr;
    font-size: calc(var(--_size) * var(--_wide) * 1px);
  }

  [part~='board'] {
    font-size: calc(50cqi / var(--_size));
    line-height: 1;
    -webkit-user-select: none;
    user-select: none;
  }

  [part~='row'] {
    display: flex;
  }

  /* Shown while a puzzle is being made. It fades in, so that a short wait does not flicker. */
  .spinner {
    position: absolute;
    inset: calc(50% - 1.25em);
    border: 4px solid var(--_accent);
    border-top-color: transparent;
    border-radius: 50%;
  }

  @media (prefers-reduced-motion: no-preference) {
    .spinner {
      animation:
        appear 0.3s 0.2s backwards,
        spin 1s linear infinite;
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }

  [part~='resume'] {
    position: absolute;
    box-shadow: 0 0 0 6px var(--_paper);
  }
`;
