import { css, html, nothing, type TemplateResult } from 'lit';
import { sayRings } from '../wording/feedback.js';
import { joinNames, type View } from './view.js';

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/** The word, as far as the player has filled its rings. */
export function renderStrip({ board, selectedCell, say }: View): unknown {
  const { rings, symbols, cells } = board;
  if (!rings) return nothing;
  const ringed = rings.flat();
  const renderLetter = (cell: number): TemplateResult =>
    html`<span part=${joinNames('strip-letter', cell === selectedCell && 'current')} data-ring=${ringed.indexOf(cell) + 1}
    >${symbols[cells[cell]]}</span>`;
  return html`<div
    part="strip"
    role="img"
    translate="no"
    dir=${symbols.some((symbol) => RIGHT_TO_LEFT.test(symbol)) ? 'rtl' : 'ltr'}
    aria-label=${sayRings(say, board)}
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
    position: relative;
    display: grid;
    place-items: center;
    box-sizing: border-box;
    width: var(--_side);
    height: var(--_side);
    margin-bottom: 11px;
    border: 1.5px solid var(--_ring);
    border-radius: 50%;
    background: var(--_cell);
    color: var(--_accent);
    font-weight: 700;
    line-height: 1;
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

  [part~='complete'] [part~='strip-letter'] {
    border-color: var(--_good);
    background: var(--_good);
    color: var(--_paper);
  }
`;
