import { html, nothing, type TemplateResult } from 'lit';
import type { Recipe } from '../engine/generate/generate.js';
import { isSolved } from '../game/game.js';
import { readControls } from '../game/options.js';
import type { AttributeElement } from './attributes.js';
import { renderBoard } from './board-view.js';
import { renderControls } from './controls-view.js';
import { renderPad } from './pad-view.js';
import { renderStatus } from './status-view.js';
import { parts, type View } from './view.js';

export function renderFrame(view: View, host: AttributeElement): TemplateResult {
  const { game, input } = view;
  const controls = readControls(host.getAttribute('controls')).value;
  return html`<div part=${parts('frame', game && isSolved(game) && 'complete')} @keydown=${input.onKey}>
    ${renderBoard(view)}${renderStatus(view, controls.includes('step'))}
    ${controls.includes('pad') ? renderPad(view) : nothing}${renderControls(view, host, controls)}
  </div>`;
}

/** Tells the styles the puzzle's shape. A `style` attribute would break under a content security policy. */
export function shapeFrame({ style }: HTMLElement, { size, symbols }: Recipe): void {
  // Emoji and CJK characters are half as wide again as letters.
  const width = symbols.some((symbol) => symbol > '\u2600' || symbol.length > 2) ? 1.5 : 1;
  style.setProperty('--_size', `${size}`);
  style.setProperty('--_keys', `${symbols.length + 1}`);
  style.setProperty('--_across', `${(symbols.length > 9 ? 4 : 3) * width}`);
}
