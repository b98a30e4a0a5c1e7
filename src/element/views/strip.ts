import { css, html, nothing, type TemplateResult } from 'lit';
import { sayRings } from '../wording/feedback.js';
import { joinNames, type View } from './view.js';

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/** The word, as far as the player has filled its rings. It is one Tab stop, and takes the word as it is typed. */
export function renderStrip(view: View): unknown {
  const { board, selectedCell, typingPlace, intents, say } = view;
  const { rings, symbols, cells } = board;
  if (!rings) return nothing;
  const ringed = rings.flat();
  const renderLetter = (cell: number): TemplateResult => {
    const place = ringed.indexOf(cell);
    const letter = symbols[cells[cell]];
    return html`<button
      part=${joinNames('strip-letter', cell === selectedCell && 'current')}
      tabindex=${place === (typingPlace ?? 0) ? 0 : -1}
      data-ring=${place + 1}
      aria-label=${say('strip-place', { number: place + 1, letter: letter ?? say('strip-blank') })}
      aria-current=${place === typingPlace}
      ?disabled=${view.isDisabled}
      @click=${() => intents.strip.selectPlace(place)}
    >${letter}</button>`;
  };
  return html`<div
    part=${joinNames('strip', view.wordVerdict === 'right' && 'found')}
    role="toolbar"
    translate="no"
    dir=${symbols.some((symbol) => RIGHT_TO_LEFT.test(symbol)) ? 'rtl' : 'ltr'}
    aria-label=${sayRings(say, board)}
    @keydown=${intents.strip.keyDown}
  >${rings.map((word) => html`<span class="word">${word.map(renderLetter)}</span>`)}</div>`;
}

export const stripStyles = css`
  [part~='strip'],
  .word {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 2px;
  }

  [part~='strip'] {
    container-type: inline-size;
    column-gap: 0.7em;
    margin-top: 0.5em;
  }

  [part~='strip-letter'] {
    --_side: clamp(1.4em, 100cqi / var(--_strip-places) - 3px, 2em);
    place-content: center;
    width: var(--_side);
    min-width: 0;
    height: var(--_side);
    min-height: 0;
    margin-bottom: 11px;
    padding: 0;
    border: 1.5px solid var(--_ring);
    border-radius: 50%;
    background: var(--_cell);
    color: var(--_accent);
    font-weight: 700;
    line-height: 1;
  }

  /* A tap on the number, or between two circles, counts too. */
  [part~='strip-letter']::before {
    content: '';
    position: absolute;
    inset: -6px -2px -13px;
  }

  [part~='strip-letter']::after {
    content: attr(data-ring) / '';
    position: absolute;
    top: calc(100% + 3px);
    color: var(--_soft);
    font: 9px / 1 system-ui;
    white-space: nowrap;
  }

  [part~='current'] {
    border-color: var(--_accent);
    outline: 2px solid var(--_accent);
    outline-offset: -3px;
  }

  :is([part~='complete'], [part~='found']) button[part~='strip-letter'] {
    border-color: var(--_good);
    background: var(--_good);
    color: var(--_paper);
  }
`;
