import { css, html, nothing, type TemplateResult } from 'lit';
import { candidates, EMPTY, withCells, type Board } from '../../engine/board/board.js';
import { handlePadKeyDown } from '../keyboard.js';
import { isInNotesMode } from '../state/play.js';
import { selectedCell } from '../state/ui.js';
import { icon } from './icons.js';
import { joinNames, symbolName, type View } from './view.js';

/** More keys than this are too narrow for one row on a small phone. */
const MOST_KEYS_IN_A_ROW = 12;

interface KeyLook {
  readonly part: string;
  readonly label?: string;
  readonly isPressed?: boolean;
}

/** The board without the player's letters that clash, which will have to go and so use nothing up. */
function withoutClashes({ board, clashes, game }: View): Board {
  return withCells(
    board,
    board.cells.map((symbol, cell) => (game && clashes.has(cell) ? game.givens.cells[cell] : symbol)),
  );
}

/** With walls or spare symbols it cannot be said how often a symbol stands, so it is used up once it fits nowhere. */
function findUsedUp(view: View): boolean[] {
  const board = withoutClashes(view);
  const { size, symbols, cells, layout } = board;
  const fitting = (view.clashes.size > 0 ? candidates(board) : view.candidates).reduce(
    (all, mask) => all | mask,
  );
  return symbols.map((_, symbol) =>
    symbols.length > size || layout.hasWalls
      ? !(fitting & (1 << symbol))
      : cells.filter((held) => held === symbol).length >= size,
  );
}

/** Where cells are too small for their candidates or notes, the pad shows those of the selected one. */
function lookOfSymbol(view: View, index: number, isUsedUp: boolean): KeyLook {
  const { game, board, ui, heldSymbol, say } = view;
  const symbol = board.symbols[index];
  const cell = selectedCell(ui) ?? -1;
  const writesNotes = isInNotesMode(view.play);
  const isHinted = game && view.hintLevel === 'letters' && board.cells[cell] === EMPTY;
  const isRuledOut = isHinted && !(view.candidates[cell] & (1 << index));
  const state = isUsedUp ? 'used-up' : isRuledOut ? 'ruled-out' : undefined;
  const isNoted = ((game?.squares[cell]?.notes ?? 0) & (1 << index)) !== 0;
  const isHeld = symbol === heldSymbol;
  return {
    part: joinNames(
      'key',
      symbolName(index),
      state,
      writesNotes && 'pencil',
      isNoted && 'noted',
      isNoted && writesNotes && 'pressed',
      isHeld && 'picked-up',
    ),
    label: state && say(`key-${state}`, { symbol }),
    isPressed: heldSymbol ? isHeld : writesNotes ? isNoted : undefined,
  };
}

function renderKey(
  { board, ui, pad, isLocked, say }: View,
  index: number,
  { part, label, isPressed }: KeyLook,
): TemplateResult {
  const symbol = board.symbols.at(index) ?? null;
  return html`<button
    part=${part}
    class=${symbol ? nothing : 'stacked'}
    tabindex=${index === Math.min(ui.padTabStop, board.symbols.length) ? 0 : -1}
    aria-label=${label ?? nothing}
    aria-pressed=${isPressed ?? nothing}
    ?disabled=${isLocked}
    @click=${(event: MouseEvent) => pad.handleClick(symbol, event)}
    @pointerdown=${(event: PointerEvent) => pad.handlePointerDown(symbol, event)}
  >${symbol ?? [icon('erase'), say('erase')]}</button>`;
}

/** A covered pad keeps its room for what stands in its place. A long touch on it must not open the browser's menu. */
export function renderPad(view: View, isCovered: boolean): TemplateResult {
  const { host, play, pad, say } = view;
  const keys = findUsedUp(view).map((isUsedUp, index) => lookOfSymbol(view, index, isUsedUp));
  keys.push({ part: 'key eraser' });
  return html`<div
    part="pad"
    class=${joinNames(isCovered && 'covered', keys.length <= MOST_KEYS_IN_A_ROW && 'narrowable')}
    role="toolbar"
    translate="no"
    aria-label=${say('pad')}
    @mousedown=${pad.handleMouseDown}
    @keydown=${(event: KeyboardEvent) => handlePadKeyDown(host, play, event)}
    @pointerup=${pad.handlePointerEnd}
    @pointerout=${pad.handlePointerEnd}
    @contextmenu=${(event: Event) => event.preventDefault()}
  >${keys.map((key, index) => renderKey(view, index, key))}</div>`;
}

export const padStyles = css`
  [part~='pad'] {
    --_least-key: 47px;
    display: flex;
    flex-wrap: wrap;
    grid-area: pad;
    place-items: center;
    place-content: center;
    width: min(100%, var(--_keys) * 4.4em);
    margin: 0 auto;
    direction: ltr;
  }

  /*
   * The keys stand in one row if each gets 44 px, and else in two or three even rows. CSS has no "if", so the width
   * that is missing is multiplied by 999: the result is negative while the keys fit, and huge once they do not.
   */
  [part~='key'] {
    --_in-two: min(100% / var(--_keys-in-two), (var(--_keys) * var(--_least-key) - 100%) * 999);
    --_in-three: min(100% / var(--_keys-in-three), (var(--_keys-in-two) * var(--_least-key) - 100%) * 999);
    --_face: var(--_cell);
    --_rim: var(--_line);
    width: calc(max(100% / var(--_keys), var(--_in-two), var(--_in-three)) - 3.02px);
    margin: 1.5px;
    padding: 0 2px 3px;
    border: 1px solid var(--_rim);
    border-radius: min(var(--_radius), 40%);
    background: var(--_face);
    box-shadow: inset 0 -3px var(--_rim);
    -webkit-touch-callout: none;
  }

  [part~='key'][part~='eraser'] {
    padding-inline: 0;
    font-size: min(0.6875em, 3cqi);
  }

  /* As on a xylophone, a bar is the shorter the higher its note. */
  [part~='key'][part*='symbol-'] {
    --_depth: 0.62;
    --_face: color-mix(in oklab, var(--_color) calc(var(--_tint) * var(--_depth)), var(--_cell));
    --_rim: color-mix(in oklab, var(--_color) var(--_tint), var(--_line));
    height: calc(max(44px, 2em) + 9px * (1 - var(--_index) / (var(--_keys) - 2)));
    font-size: 1.3em;
    font-weight: 700;
  }

  [part~='key']:enabled:active {
    translate: 0 1px;
  }

  [part~='key'][part~='pencil'][part*='symbol-'] {
    --_depth: 0.14;
    color: var(--_accent-text);
    font-weight: 400;
  }

  [part~='key'][part*='symbol-']:is([part~='used-up'], [part~='ruled-out']) {
    --_depth: 0.08;
    border-style: dashed;
    box-shadow: none;
    color: var(--_soft);
    font-weight: 400;
  }

  [part~='used-up'] {
    text-decoration: line-through;
  }

  [part~='noted']::after {
    content: '';
    position: absolute;
    top: 4px;
    right: 4px;
    border: 3px solid;
    border-radius: 50%;
  }

  button[part~='picked-up'] {
    outline: 3px solid var(--_ink);
    outline-offset: -1px;
    translate: 0 -3px;
  }

  /* On a small phone the keys narrow as its own keyboard's do, since a second row would cost the board its size. */
  @media (width <= 480px) and (height <= 760px) {
    [part~='pad'] {
      --_least-key: 38px;
    }

    [part~='key'] {
      min-width: 0;
    }

    .narrowable {
      flex-wrap: nowrap;
    }

    .narrowable > [part~='key'] {
      flex: 1;
    }

    .narrowable > [part~='eraser'] {
      min-width: min-content;
    }
  }
`;
