// What is drawn over and around the board: the arrows and bands of a step or of Shade, and the numbers of rows and columns.
import { css, html, nothing, svg, type TemplateResult } from 'lit';
import { range } from '../../engine/bits.js';
import { EMPTY } from '../../engine/board/board.js';
import { locate } from '../../engine/board/cell.js';
import type { Line } from '../../engine/board/layout.js';
import type { Ray } from '../../game/inferences.js';
import type { View } from './view.js';

// In cells: how far a ray keeps from the centre of a letter, and its tip from that of its cell.
const LETTER_GAP = 0.32;
const TIP_GAP = 0.42;
const ARROW_HEAD = 'm-.14-.1l.14.1-.14.1';

function centreOf(size: number, cell: number): { x: number; y: number } {
  const { row, column } = locate(size, cell);
  return { x: column + 0.5, y: row + 0.5 };
}

/** Drawn along the x axis and turned into place. It breaks off for each letter that it passes. */
function renderRay({ board: { size, cells }, feedback }: View, ray: Ray): TemplateResult {
  const from = centreOf(size, ray.from);
  const to = centreOf(size, ray.to);
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const { letters, candidateMarks } = feedback?.drawing ?? {};
  const breaks = range(steps).flatMap((step) => {
    const cell = ray.from + ((ray.to - ray.from) / steps) * step;
    const isWritten = step > 0 && (cells[cell] !== EMPTY || letters?.has(cell) || candidateMarks?.has(cell));
    return isWritten ? `H${(length / steps) * step - LETTER_GAP}m${2 * LETTER_GAP} 0` : [];
  });
  const path = `M${LETTER_GAP} 0${breaks.join('')}H${length - TIP_GAP}${ARROW_HEAD}`;
  return svg`<path part="ray" transform="translate(${from.x} ${from.y}) rotate(${degrees})" d=${path}></path>`;
}

function renderLine(size: number, { cells }: Line, part: string): TemplateResult {
  const from = centreOf(size, cells[0]);
  const to = centreOf(size, cells[cells.length - 1]);
  return svg`<path part=${part} d="M${from.x} ${from.y}L${to.x} ${to.y}"></path>`;
}

/** Messages name rows and columns by number, so the numbers show while one is up. */
function renderNumbers(size: number): TemplateResult {
  const numbers = range(size).map((index) => html`<span>${index + 1}</span>`);
  return html`<div class="column-numbers">${numbers}</div><div class="row-numbers">${numbers}</div>`;
}

export function renderOverlay(view: View): unknown {
  const { feedback, shading } = view;
  const { size } = view.board;
  // A step or a refusal marks cells of its own, and bands across those would confuse.
  const fullLines = feedback?.marks || feedback?.tone === 'advice' ? [] : (shading?.lines ?? []);
  if (!feedback?.marks && fullLines.length === 0) return nothing;
  const { line, rays = [] } = feedback?.drawing ?? {};
  return html`<div class="overlay" aria-hidden="true">
    ${feedback?.marks ? renderNumbers(size) : nothing}
    <svg viewBox="0 0 ${size} ${size}">
      ${fullLines.map((fullLine) => renderLine(size, fullLine, 'full-line'))}
      ${line ? renderLine(size, line, 'step-line') : nothing}${rays.map((ray) => renderRay(view, ray))}
    </svg>
  </div>`;
}

export const overlayStyles = css`
  .overlay {
    position: absolute;
    inset: 2px;
    color: var(--_soft);
    font: 10px / 1 system-ui;
    pointer-events: none;
  }

  .overlay svg {
    position: absolute;
    inset: 0;
    width: 100%;
    stroke: var(--_step);
  }

  [part~='ray'] {
    stroke-width: 0.05;
  }

  [part~='step-line'] {
    stroke-width: 0.8;
    opacity: 0.16;
  }

  [part~='full-line'] {
    stroke: var(--_good);
    stroke-width: 0.36;
    opacity: 0.18;
  }

  .column-numbers,
  .row-numbers {
    position: absolute;
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-rows: 1fr;
    place-items: center;
  }

  .column-numbers {
    inset: -16px 0 auto;
    grid-auto-flow: column;
    height: 14px;
  }

  .row-numbers {
    inset: 0 auto 0 -16px;
    width: 14px;
    overflow-wrap: normal;
  }

  @media (forced-colors: active) {
    .overlay svg {
      stroke: Highlight;
    }

    [part~='step-line'] {
      opacity: 0.15;
    }
  }
`;
