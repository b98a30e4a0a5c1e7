import { css, html, nothing, type TemplateResult } from 'lit';
import { range } from '../../engine/bits.js';
import { sayCommaList } from '../wording/feedback.js';
import { renderCell } from './cell.js';
import { icon } from './icons.js';
import { renderOverlay } from './overlay.js';
import { joinNames, type View } from './view.js';

function renderResume({ intents, say, isDisabled }: View): TemplateResult {
  const resume = (): void => intents.setPaused(false);
  return html`<button part="resume" class="prominent" tabindex="0" ?disabled=${isDisabled} @click=${resume}
  >${icon('resume')}${say('resume')}</button>`;
}

export function renderBoard(view: View): TemplateResult {
  const { board, intents, pickedCell, isPaused, say, isWaiting } = view;
  const { size, symbols } = board;
  const ringed = board.rings?.flat() ?? [];
  // Until the first puzzle is there, one big empty cell holds the board's place.
  // Drawing up to 169 blank cells as well would block the page for too long.
  const indexes = range(isWaiting && pickedCell === undefined ? 1 : size);
  const renderCellAt = (cell: number): unknown => renderCell(view, cell, ringed.indexOf(cell) + 1);
  // Without a name of its own, a row is spoken as all of its cells.
  const renderRow = (row: number): TemplateResult =>
    html`<div role="row" part="row" aria-label=${say('row-name', { row: row + 1 })}
    >${indexes.map((column) => renderCellAt(row * size + column))}</div>`;
  return html`<div class="board-area">
    <div class=${joinNames('sheet', ringed.length > 0 && 'ringed', view.feedback?.drawing && 'explaining')}>
      <div
        role="grid"
        part="board"
        translate="no"
        aria-label=${say('board-name', { size, symbols: sayCommaList(say, symbols) })}
        aria-describedby="rule"
        aria-busy=${isWaiting}
        aria-readonly=${view.isLocked}
        aria-disabled=${view.isDisabled || isWaiting}
        @focusin=${intents.board.focusIn}
        @click=${intents.board.click}
        @dblclick=${intents.board.doubleClick}
        @pointermove=${intents.board.pointerMove}
        @pointerleave=${intents.board.pointerLeave}
      >${indexes.map(renderRow)}</div>
      ${renderOverlay(view)}
    </div>
    ${isPaused ? renderResume(view) : nothing}${isWaiting ? html`<div class="spinner"></div>` : nothing}
  </div>`;
}

export const boardStyles = css`
  /* A square as wide as the card, whose height gives way to what must share the screen with it. */
  .board-area {
    position: relative;
    flex: 0 1 auto;
    width: min(100%, var(--_board));
    min-height: 0;
    aspect-ratio: 1;
    margin: 0 auto;
  }

  /*
   * A container query cannot divide by the number of cells. So the font size here is that number, in pixels, and a
   * query for a width of 30em then asks whether each cell is 30 px wide. Wide symbols need half as much again.
   */
  .sheet {
    position: absolute;
    inset: 0;
    height: 100%;
    max-width: 100%;
    aspect-ratio: 1;
    margin: 0 auto;
    container-type: inline-size;
    direction: ltr;
    font-size: calc(var(--_size) * var(--_wide) * 1px);
  }

  [part~='board'] {
    border: 2px solid var(--_ink);
    font-size: calc(58cqi / var(--_size));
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
    inset: 0;
    width: fit-content;
    height: fit-content;
    margin: auto;
    box-shadow: 0 0 0 6px var(--_paper);
  }
`;
