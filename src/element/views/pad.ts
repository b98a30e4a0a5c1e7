import { css, html, nothing, type TemplateResult } from 'lit';
import { EMPTY } from '../../engine/board/board.js';
import { icon } from './icons.js';
import { joinNames, type View } from './view.js';

interface KeyLook {
  readonly part: string;
  readonly label?: string;
  readonly isPressed?: boolean;
}

/** With walls or spare symbols it cannot be said how often a symbol stands, so it is used up once it fits nowhere. */
function isUsedUp({ board: { size, symbols, cells, layout }, candidates }: View, symbol: number): boolean {
  if (symbols.length > size || layout.hasWalls) return !candidates.some((mask) => mask & (1 << symbol));
  return cells.filter((held) => held === symbol).length >= size;
}

/** Where cells are too small for their candidates or notes, the pad shows those of the selected one. */
function lookOfSymbol(view: View, index: number): KeyLook {
  const { game, board, selectedCell, pickedUp, notesMode, say } = view;
  const symbol = board.symbols[index];
  const cell = selectedCell ?? -1;
  const isHinted = game && view.hintLevel === 'letters' && board.cells[cell] === EMPTY;
  const isRuledOut = isHinted && !(view.candidates[cell] & (1 << index));
  const state = isUsedUp(view, index) ? 'used-up' : isRuledOut ? 'ruled-out' : undefined;
  const isNoted = ((game?.squares[cell]?.notes ?? 0) & (1 << index)) !== 0;
  const isPickedUp = symbol === pickedUp;
  return {
    part: joinNames(
      'key',
      state,
      notesMode && 'pencil',
      isNoted && 'noted',
      isNoted && notesMode && 'pressed',
      isPickedUp && 'picked-up',
    ),
    label: state && say(`key-${state}`, { symbol }),
    isPressed: pickedUp ? isPickedUp : notesMode ? isNoted : undefined,
  };
}

function renderKey(
  { board, padTabStop, intents, isLocked }: View,
  index: number,
  { part, label, isPressed }: KeyLook,
): TemplateResult {
  const symbol = board.symbols.at(index) ?? null;
  return html`<button
    part=${part}
    tabindex=${index === Math.min(padTabStop, board.symbols.length) ? 0 : -1}
    aria-label=${label ?? nothing}
    aria-pressed=${isPressed ?? nothing}
    ?disabled=${isLocked}
    @click=${(event: MouseEvent) => intents.pad.clickKey(symbol, event)}
    @pointerdown=${(event: PointerEvent) => intents.pad.pressKey(symbol, event)}
  >${symbol ?? icon('erase')}</button>`;
}

export function renderPad(view: View): TemplateResult {
  const { board, intents, say } = view;
  const keys = board.symbols.map((_, index) => lookOfSymbol(view, index));
  keys.push({ part: 'key eraser', label: say('erase') });
  return html`<div
    part="pad"
    role="toolbar"
    translate="no"
    aria-label=${say('pad')}
    @mousedown=${intents.pad.mouseDown}
    @keydown=${intents.pad.keyDown}
    @pointerup=${intents.pad.pointerEnd}
    @pointerout=${intents.pad.pointerEnd}
    @contextmenu=${intents.pad.contextMenu}
  >${keys.map((key, index) => renderKey(view, index, key))}</div>`;
}

export const padStyles = css`
  [part~='pad'] {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    width: min(100%, var(--_keys) * 4.2em);
    margin: 0 auto;
    direction: ltr;
  }

  /*
   * The keys stand in one row if each gets 44 px, and else in two or three even rows. CSS has no "if", so the width
   * that is missing is multiplied by 999: the result is negative while the keys fit, and huge once they do not.
   */
  [part~='key'] {
    --_in-two: min(100% / var(--_keys-in-two), (var(--_keys) * 46px - 100%) * 999);
    --_in-three: min(100% / var(--_keys-in-three), (var(--_keys-in-two) * 46px - 100%) * 999);
    width: calc(max(100% / var(--_keys), var(--_in-two), var(--_in-three)) - 2.02px);
    height: 2.2em;
    margin: 1px;
    border: 1px solid var(--_line);
    border-radius: min(var(--_radius), 40%);
    background: color-mix(in srgb, var(--_accent) 8%, var(--_cell));
    color: var(--_accent);
    font-size: 1.3em;
    font-weight: 700;
    -webkit-touch-callout: none;
  }

  [part~='pencil'] {
    font-style: italic;
  }

  [part~='used-up'],
  [part~='ruled-out'] {
    border-style: dashed;
    background: none;
    color: var(--_soft);
    font-weight: 400;
  }

  [part~='used-up'] {
    text-decoration: line-through;
  }

  [part~='noted']::after {
    content: '';
    position: absolute;
    top: 5px;
    right: 5px;
    border: 3px solid;
    border-radius: 50%;
  }

  button[part~='key'][part~='picked-up'] {
    outline: 2px solid var(--_accent);
    background: var(--_accent);
    color: var(--_paper);
  }
`;
