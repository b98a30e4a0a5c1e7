// What is drawn over the board: how far the selected cell sees, and the arrows and the band of a step.
import { css, html, nothing, svg, type TemplateResult } from 'lit';
import { range } from '../../engine/bits.js';
import { EMPTY } from '../../engine/board/board.js';
import { locate } from '../../engine/board/cell.js';
import type { Line } from '../../engine/board/layout.js';
import type { Ray } from '../../game/inferences.js';
import type { View } from './view.js';

// In cells: how far a ray keeps from the centre of a letter, and its tip from that of its cell.
const LETTER_GAP = 0.34;
const TIP_GAP = 0.4;
const ARROW_HEAD = 'm-.13-.1l.13.1-.13.1';

function centreOf(size: number, cell: number): { x: number; y: number } {
  const { row, column } = locate(size, cell);
  return { x: column + 0.5, y: row + 0.5 };
}

function isWrittenIn({ board, game, feedback, hintLevel }: View, cell: number): boolean {
  const { letters, shownCandidates } = feedback?.drawing ?? {};
  const hasSmallSymbols = hintLevel !== 'none' || !!game?.squares[cell].notes || !!shownCandidates?.has(cell);
  return board.cells[cell] !== EMPTY || hasSmallSymbols || !!letters?.has(cell);
}

/** Drawn along the x axis and turned into place. It breaks off for whatever is written in the cells that it passes. */
function renderRay(view: View, ray: Ray, part: 'ray' | 'beam'): TemplateResult {
  const { size } = view.board;
  const from = centreOf(size, ray.from);
  const to = centreOf(size, ray.to);
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const breaks = range(steps).flatMap((step) => {
    const cell = ray.from + ((ray.to - ray.from) / steps) * step;
    return step > 0 && isWrittenIn(view, cell)
      ? `H${(length / steps) * step - LETTER_GAP}m${2 * LETTER_GAP} 0`
      : [];
  });
  const end =
    part === 'ray'
      ? `${length - TIP_GAP}${ARROW_HEAD}`
      : length - (isWrittenIn(view, ray.to) ? LETTER_GAP : 0);
  const path = `M${part === 'ray' ? LETTER_GAP : length / steps / 2} 0${breaks.join('')}H${end}`;
  return svg`<path part=${part} transform="translate(${from.x} ${from.y}) rotate(${degrees})" d=${path}></path>`;
}

function renderLine(size: number, { cells }: Line, part: string): TemplateResult {
  const from = centreOf(size, cells[0]);
  const to = centreOf(size, cells[cells.length - 1]);
  return svg`<path part=${part} d="M${from.x} ${from.y}L${to.x} ${to.y}"></path>`;
}

/** From the selected cell to both ends of each of its lines. */
function findBeams({ board, tracedCell: from, shadedSymbol, feedback }: View): Ray[] {
  if (from === undefined || shadedSymbol !== undefined || feedback?.highlights) return [];
  return board.layout.lines
    .flatMap(({ cells }) => (cells.includes(from) ? [cells[0], cells[cells.length - 1]] : []))
    .flatMap((to) => (to === from ? [] : { from, to }));
}

/** The full lines that lack the shaded letter or, with no letter, those through the selected cell. */
function findFullLines({ board: { layout, cells }, isShadeOn, shadedSymbol, tracedCell = -1 }: View): Line[] {
  if (!isShadeOn) return [];
  return layout.fullLines.filter((line) =>
    shadedSymbol === undefined
      ? line.cells.includes(tracedCell)
      : line.cells.every((cell) => cells[cell] !== shadedSymbol),
  );
}

export function renderOverlay(view: View): unknown {
  const { size } = view.board;
  const { line, rays = [] } = view.feedback?.drawing ?? {};
  const paths = [
    ...findFullLines(view).map((fullLine) => renderLine(size, fullLine, 'full-line')),
    ...findBeams(view).map((beam) => renderRay(view, beam, 'beam')),
    ...(line ? [renderLine(size, line, 'step-line')] : []),
    ...rays.map((ray) => renderRay(view, ray, 'ray')),
  ];
  return paths.length > 0
    ? html`<svg class="overlay" aria-hidden="true" viewBox="0 0 ${size} ${size}">${paths}</svg>`
    : nothing;
}

export const overlayStyles = css`
  svg.overlay {
    position: absolute;
    inset: 0;
    width: 100%;
    stroke: var(--_step);
    pointer-events: none;
  }

  .sheet:not(.stepping) [part~='ray'] {
    stroke: var(--_bad);
  }

  [part~='ray'] {
    stroke-width: 0.055;
  }

  [part~='beam'] {
    stroke: var(--_accent);
    stroke-width: 0.06;
    opacity: 0.4;
  }

  [part~='step-line'] {
    stroke-width: 0.74;
    opacity: 0.17;
  }

  /* These are there for a theme to give them a stroke. */
  [part~='full-line'] {
    stroke: none;
    stroke-width: 0.36;
    opacity: 0.18;
  }

  @media (forced-colors: active) {
    svg.overlay,
    .overlay [part~='beam'] {
      stroke: Highlight;
    }
  }
`;
