import { css, html, nothing, type TemplateResult } from 'lit';
import { marksAfter } from '../../engine/board/marks.js';
import { handleStripKeyDown } from '../keyboard.js';
import { selectedCell } from '../state/ui.js';
import { chooseInStrip } from '../state/writing.js';
import { sayRings } from '../wording/feedback.js';
import { joinNames, symbolName, type View } from './view.js';

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/** The word, as far as the player has filled its rings. It is one Tab stop, and takes the word as it is typed. */
export function renderStrip(view: View): unknown {
  const { host, play, board, ui, say } = view;
  const { rings, symbols, cells } = board;
  if (!rings) return view.wordLengths.length > 0 ? html`<div class="strip-area"></div>` : nothing;
  const ringed = rings.flat();
  const renderMarks = (after: number): unknown => {
    const text = marksAfter(board.marks, after);
    return text ? html`<b class="mark">${text}</b>` : nothing;
  };
  const renderLetter = (cell: number): TemplateResult => {
    const index = ringed.indexOf(cell);
    const letter = symbols[cells[cell]];
    return html`${index === 0 ? renderMarks(0) : nothing}<button
      part=${joinNames('strip-letter', symbolName(cells[cell]), cell === selectedCell(ui) && !view.isSolved && 'current')}
      tabindex=${index === (ui.stripIndex ?? 0) ? 0 : -1}
      data-ring=${index + 1}
      aria-label=${say('strip-place', { number: index + 1, letter: letter ?? say('strip-blank') })}
      aria-current=${index === ui.stripIndex}
      ?disabled=${view.isDisabled}
      @click=${() => chooseInStrip(play, index)}
    >${letter}</button>${renderMarks(index + 1)}`;
  };
  return html`<div
    class="strip-area"
    part=${joinNames('strip', view.wordVerdict === 'right' && 'found')}
    role="toolbar"
    translate="no"
    dir=${symbols.some((symbol) => RIGHT_TO_LEFT.test(symbol)) ? 'rtl' : 'ltr'}
    aria-label=${sayRings(say, board)}
    @keydown=${(event: KeyboardEvent) => handleStripKeyDown(host, play, event)}
  >${rings.map((word) => html`<span class="word">${word.map(renderLetter)}</span>`)}</div>`;
}

export const stripStyles = css`
  .strip-area,
  .word {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 3px;
  }

  .strip-area {
    grid-area: strip;
    align-content: center;
    container-type: inline-size;
    column-gap: 0.7em;
    min-height: calc(var(--_strip-rows) * 2.125em);
    margin: 0.1em 0 0.35em;
  }

  [part~='strip-letter'] {
    --_side: clamp(1.4em, 100cqi / var(--_strip-places) - 3px, 2.125em);
    width: var(--_side);
    min-width: 0;
    height: var(--_side);
    min-height: 0;
    padding: 0;
    border: 1.5px solid var(--_ring);
    border-radius: 50%;
    background: var(--_cell);
    font-weight: 700;
    line-height: 1;
  }

  .mark {
    font-size: 1.3em;
    line-height: 1;
    white-space: pre;
  }

  /* A tap just outside a circle counts too. */
  [part~='strip-letter']::before {
    content: '';
    position: absolute;
    inset: -6px -3px;
  }

  [part~='strip-letter']:not([part*='symbol-'])::after {
    content: attr(data-ring) / '';
    color: var(--_soft);
    font-size: 0.6875em;
    font-weight: 400;
  }

  [part~='strip-letter'][part*='symbol-'] {
    border-color: color-mix(in oklab, var(--_strong) var(--_tint), var(--_ring));
    background: color-mix(in oklab, var(--_color) calc(var(--_tint) * 0.14), var(--_cell));
    color: var(--_accent-text);
  }

  [part~='current'] {
    outline: 2.5px solid var(--_accent);
    outline-offset: -1.5px;
  }

  /* The right word is set as the givens are, and framed. */
  :is(.complete, [part~='found']) [part~='strip-letter'][part*='symbol-'] {
    background: color-mix(in oklab, var(--_color) calc(var(--_tint) * 0.62), var(--_cell));
    color: var(--_ink);
  }

  [part~='found'] > .word {
    border-radius: 2em;
    outline: 2px solid var(--_good);
    outline-offset: 1.5px;
  }
`;
