// How to play: the rule in three pictures, drawn with this board's own symbols.
import { css, html, nothing, svg, type TemplateResult } from 'lit';
import { range } from '../../engine/bits.js';
import { locate } from '../../engine/board/cell.js';
import { showPanel } from '../state/controls.js';
import { allowsNotes } from '../state/play.js';
import type { MessageKey } from '../wording/messages.js';
import { symbolName, type View } from './view.js';

interface Picture {
  readonly caption: MessageKey;
  /** Three by three: a digit is the index of a symbol, `#` a wall. */
  readonly cells: string;
  /** Paths, in cells, along the lines that the picture is about. */
  readonly lines?: string;
  readonly isAllowed: boolean;
}

const FILL: Picture = { caption: 'help-fill', cells: '012234401', isAllowed: true };
const STRAIGHT: Picture = {
  caption: 'help-straight',
  cells: '0.0...0..',
  lines: 'M.9.5H2.1M.5.9V2.1',
  isAllowed: false,
};
const DIAGONAL: Picture = {
  caption: 'help-diagonal',
  cells: '.1.1.....',
  lines: 'M1.22.78.78 1.22',
  isAllowed: false,
};
const WALL: Picture = { caption: 'help-wall', cells: '...2#2...', isAllowed: true };

function renderSquare(content: string, cell: number, symbols: readonly string[]): TemplateResult {
  const { row, column } = locate(3, cell);
  return svg`<rect class=${content === '#' ? 'example-wall' : symbolName(Number(content))} x=${column + 0.04} y=${row + 0.04} width=".92" height=".92" rx=".16"></rect>
    <text x=${column + 0.5} y=${row + 0.72}>${symbols[Number(content)]}</text>`;
}

function renderPicture({ board, say }: View, { caption, cells, lines, isAllowed }: Picture): TemplateResult {
  const verdict = isAllowed ? 'M2.7 3l.22.24.4-.48' : 'M2.78 2.78l.44.44m0-.44-.44.44';
  return html`<li class=${isAllowed ? 'allowed' : 'forbidden'}>
    <svg viewBox="-.1 -.1 3.7 3.7" aria-hidden="true" translate="no">
      ${range(9).map((cell) => renderSquare(cells[cell], cell, board.symbols))}
      <path class="line" d=${lines ?? nothing}></path>
      <circle cx="3" cy="3" r=".5"></circle>
      <path class="verdict" d=${verdict}></path>
    </svg>
    <p>${say(caption)}</p>
  </li>`;
}

export function renderHelp(view: View): TemplateResult {
  const { board, play, say } = view;
  const pictures = board.layout.hasWalls ? [STRAIGHT, DIAGONAL, WALL] : [FILL, STRAIGHT, DIAGONAL];
  const goal = board.rings ? 'help-rings' : board.layout.hasWalls && 'help-fill';
  return html`<div part="help-panel" role="dialog" tabindex="0" aria-labelledby="help-title">
    <p id="help-title">${say('help-title')}</p>
    ${goal ? html`<p>${say(goal)}</p>` : nothing}
    <ul>${pictures.map((picture) => renderPicture(view, picture))}</ul>
    ${board.layout.fullLines.length > 0 ? html`<p>${say('help-full', { count: board.symbols.length })}</p>` : nothing}
    ${board.rings ? html`<p class="tip">${say('help-word')}</p>` : nothing}
    ${view.controls.includes('shade') ? html`<p class="tip">${say('help-shade')}</p>` : nothing}
    ${allowsNotes(play) ? html`<p class="tip">${say('help-notes')}</p>` : nothing}
    <button part="help-close" class="prominent" tabindex="0" @click=${() => showPanel(play, undefined)}>${say('help-close')}</button>
  </div>`;
}

export const helpStyles = css`
  [part~='help-panel'] {
    position: absolute;
    inset: 0;
    display: grid;
    align-content: safe center;
    justify-items: center;
    gap: 0.6em;
    padding: 14px;
    overflow: auto;
    outline: 0;
  }

  #help-title {
    font-size: 1.3em;
    font-weight: 700;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 13em), 1fr));
    gap: 0.4em 1em;
    width: 100%;
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.7em;
    text-align: start;
  }

  li svg {
    width: 5.8em;
    stroke: none;
  }

  .allowed {
    --_verdict: var(--_good);
  }

  .forbidden {
    --_verdict: var(--_bad);
  }

  rect {
    fill: var(--_cell);
    stroke: var(--_line);
    stroke-width: 0.04;
  }

  rect[class*='symbol-'] {
    fill: color-mix(in oklab, var(--_color) calc(var(--_tint) * 0.62), var(--_cell));
  }

  rect.example-wall {
    fill: var(--_wall);
  }

  text {
    fill: var(--_ink);
    font-size: 0.62px;
    font-weight: 700;
    text-anchor: middle;
    text-rendering: geometricPrecision;
  }

  circle {
    fill: var(--_verdict);
  }

  .line {
    stroke: var(--_verdict);
    stroke-width: 0.1;
  }

  .verdict {
    stroke: var(--_paper);
    stroke-width: 0.13;
  }

  .tip {
    color: var(--_soft);
    font-size: 0.8125em;
  }

  [part~='help-close'] {
    min-width: 9em;
  }
`;
