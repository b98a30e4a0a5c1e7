// The card, and where each view stands in it.
import { css, html, nothing, type TemplateResult } from 'lit';
import { handleKeyDown } from '../keyboard.js';
import { endNote } from '../state/ui.js';
import { renderBoard } from './board.js';
import { countControlRows, renderControls } from './controls.js';
import { hasTopRow, renderClue, renderTopRow } from './header.js';
import { renderHelp } from './help.js';
import { renderPad } from './pad.js';
import { hasResult, renderResult } from './result.js';
import { renderStatus } from './status.js';
import { renderStrip } from './strip.js';
import { joinNames, type View } from './view.js';

/** How much fits in one row on a phone. */
const KEYS_IN_A_ROW = 7;
const LETTERS_IN_A_ROW = 13;
const CHARACTERS_IN_A_LINE = 34;

export function renderFrame(view: View): TemplateResult {
  const { host, play, pointer, ui, controls, say } = view;
  const showsHelp = ui.panel === 'help' && !view.isWaiting;
  const isExplaining = ui.step?.page !== undefined && !view.isPaused;
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Tab') pointer.clickedButton = undefined;
    handleKeyDown(host, play, event, event.target === pointer.clickedButton);
  };
  // Firefox clicks a button when Space is released, even if the keydown was prevented.
  const onKeyUp = (event: KeyboardEvent): void => {
    if (event.key === ' ' && event.target === pointer.clickedButton) event.preventDefault();
  };
  const onFocusOut = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    if (play.ui.nextIsNote && !(currentTarget as Node).contains(relatedTarget as Node | null))
      play.ui = endNote(play.ui);
  };
  return html`<div
    part=${joinNames('frame', view.isSolved && 'complete')}
    dir=${say.direction ?? nothing}
    @keydown=${onKeyDown}
    @keyup=${onKeyUp}
    @focusout=${onFocusOut}
    @click=${pointer.clickWatcher}
    @pointerdown=${pointer.handlePointerDown}
    @slotchange=${() => host.requestUpdate()}
  >
    <div class=${joinNames('room', view.isSolved && 'complete', showsHelp && 'covered')}>
      <div class="layout">
        ${renderTopRow(view)}${renderClue(view)}${renderBoard(view)}${renderStrip(view)}
        <div class=${joinNames('dock', isExplaining && 'explaining')}>
          ${renderStatus(view)}
          ${controls.includes('pad') ? renderPad(view, isExplaining || hasResult(view)) : nothing}
          ${renderResult(view)}${renderControls(view)}
        </div>
      </div>
    </div>
    ${showsHelp ? renderHelp(view) : nothing}
  </div>`;
}

export function renderError(message: string, direction?: string): TemplateResult {
  return html`<p part="error" role="alert" tabindex="-1" dir=${direction ?? nothing}>${message}</p>`;
}

/** Tells the styles the puzzle's shape. A `style` attribute would break under a content security policy. */
export function setShapeProperties({ style }: HTMLElement, view: View): void {
  const { board, wordLengths, controls, clue } = view;
  const { size, symbols } = board;
  const keys = symbols.length + 1;
  const stripPlaces = wordLengths.reduce((sum, length) => sum + length + 0.5, (board.marks?.length ?? 0) / 3);
  const padRows = controls.includes('pad') ? Math.ceil(keys / KEYS_IN_A_ROW) : 0;
  const shape = {
    size,
    // Emoji and CJK characters are half as wide again as letters.
    wide: symbols.some((symbol) => symbol > '\u2600' || symbol.length > 2) ? 1.5 : 1,
    keys,
    'keys-in-two': Math.ceil(keys / 2),
    'keys-in-three': Math.ceil(keys / 3),
    'note-columns': symbols.length > 8 ? 4 : 3,
    'strip-places': stripPlaces,
    'strip-rows': Math.ceil(stripPlaces / LETTERS_IN_A_ROW),
    'clue-lines': Math.ceil(clue.length / CHARACTERS_IN_A_LINE),
    'button-rows': Number(hasTopRow(view)) + padRows * 1.15 + countControlRows(view),
  };
  for (const [name, value] of Object.entries(shape)) style.setProperty(`--_${name}`, String(value));
}

/**
 * The card's size comes from the page, or else from the puzzle's shape, and never from what it holds just now. So
 * nothing that happens in the game moves the page, and the game can ask how large its room is.
 */
export const frameStyles = css`
  [part~='frame'] {
    /* A page has margins of 8 px unless it says otherwise. */
    --_height: var(--music-grid-max-height, 100svh - 16px);
    /* About the height of all but the board. The board makes up for what this is off by. */
    --_rest: calc(
      var(--_message) + 0.5em + var(--_button-rows) * (var(--_button) + 5px) + var(--_strip-rows) * 2.5em +
        var(--_clue-lines) * 1.4em
    );
    --_message: 3.75em;
    --_button: max(44px, 2.5em);
    /* The board shrinks no further than this. On a lower screen the page scrolls instead. */
    --_min-board: min(max(13em, var(--_size) * 1.35em), 100vw - 40px);
    --_width: max(24em, min(var(--_size) * 3.6em, var(--_height) - var(--_rest) - 24px));
    position: relative;
    display: flex;
    flex-direction: column;
    box-sizing: border-box;
    height: 100%;
    min-height: 100%;
    max-height: max(var(--_height), var(--_min-board) + var(--_rest) + 24px);
  }

  /* This empty box gives the card its natural size. It shrinks in a narrow parent, but not for a long text beside it. */
  [part~='frame']::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(min(max(16em, var(--_size) * 1.6em), 100vw - 64px), var(--_width));
    aspect-ratio: 1;
    min-height: 0;
    margin-bottom: var(--_rest);
    overflow: hidden;
  }

  .room {
    position: absolute;
    inset: 0;
    padding: inherit;
    container-type: size;
    overflow: hidden auto;
  }

  .layout {
    display: grid;
    grid-template:
      'top' auto
      '.' 1fr
      'clue' auto
      'strip' auto
      'board' minmax(min(7em, 50cqh), 100cqw)
      '.' 1fr
      'dock' auto / minmax(0, 1fr);
    height: 100%;
  }

  .dock {
    display: grid;
    grid-area: dock;
    grid-template: 'message' minmax(var(--_message), auto) 'pad' auto 'controls' auto / minmax(0, 1fr);
    justify-self: center;
    container-type: inline-size;
    width: min(100%, 34em);
  }

  .covered {
    visibility: hidden;
  }

  @media (width < 360px) {
    [part~='frame'] {
      --_message: 4.25em;
    }
  }

  /* Where the screen is too low for a good board above the pad, the card asks for room to put them side by side. */
  @media screen and (orientation: landscape) and (width >= 560px) {
    [part~='frame'] {
      --_good-board: max(19em, var(--_size) * 2.9em);
      --_lacking: calc(var(--_good-board) + var(--_rest) + 24px - var(--_height));
      --_beside: calc(min(var(--_height), var(--_size) * 4.5em + 6em) + 22em);
      /* CSS has no "if": multiplied by 999, the height that is lacking is either negative or huge. */
      --_width: max(
        24em,
        min(var(--_size) * 3.6em, var(--_height) - var(--_rest) - 24px),
        min(var(--_lacking) * 999, var(--_beside))
      );
      max-height: max(
        min(var(--_height), max(var(--_beside) - 22em, var(--_lacking) * -999)),
        var(--_min-board) + 24px
      );
    }
  }

  @container (orientation: landscape) and (width >= 27em) {
    .layout {
      grid-template:
        'board top' auto
        'board .' 1fr
        'board clue' auto
        'board strip' auto
        'board dock' auto
        'board .' 1fr / min(100cqh, 100cqw - 19em) minmax(0, 25em);
      justify-content: center;
      column-gap: 1.25em;
    }
  }
`;
