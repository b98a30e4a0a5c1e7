import { html, nothing, type TemplateResult } from 'lit';
import { EMPTY } from '../engine/board/board.js';
import { icon } from './icons.js';
import { parts, type View } from './view.js';

/** With spare symbols some stand fewer times than there are rows, and are used up once they fit nowhere. */
function isUsedUp({ board: { size, symbols, cells }, candidates }: View, symbol: number): boolean {
  if (symbols.length > size) return !candidates.some((mask) => (mask >> symbol) & 1);
  return cells.filter((held) => held === symbol).length === size;
}

export function renderPad(view: View): TemplateResult {
  const { game, board, input, say } = view;
  const { symbols, cells } = board;
  const { notesMode } = input.play;
  const cell = input.cursor.selected ?? -1;
  // Where cells are too small to show their candidates, the pad shows those of the selected one.
  const hinted = game && view.hintLevel === 'letters' && cells[cell] === EMPTY;
  const key = (
    index: number,
    part: string,
    content: unknown,
    label?: string,
    noted?: boolean,
  ): TemplateResult =>
    html`<button
      part=${part}
      tabindex=${index === Math.min(input.padStop, symbols.length) ? 0 : -1}
      aria-label=${label ?? nothing}
      aria-pressed=${noted ?? nothing}
      ?disabled=${view.locked}
      @click=${() => input.write(symbols[index] ?? null)}
    >${content}</button>`;
  const symbolKey = (symbol: string, index: number): TemplateResult => {
    const fits = (view.candidates[cell] >> index) & 1;
    const state = isUsedUp(view, index) ? 'used-up' : hinted && !fits ? 'ruled-out' : undefined;
    const noted = notesMode ? !!(((game?.squares[cell]?.[2] ?? 0) >> index) & 1) : undefined;
    const part = parts('key', state, notesMode && 'pencil', noted && 'pressed');
    return key(index, part, symbol, state && say(`key-${state}`, { symbol }), noted);
  };
  return html`<div
    part="pad"
    role="toolbar"
    translate="no"
    aria-label=${say('pad')}
    @mousedown=${input.onPadMouseDown}
    @keydown=${input.onPadKey}
  >${symbols.map(symbolKey)}${key(symbols.length, 'key eraser', icon('erase'), say('erase'))}</div>`;
}
