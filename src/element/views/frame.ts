import { css, html, nothing, type TemplateResult } from 'lit';
import { renderBoard } from './board.js';
import { hasControls, renderControls } from './controls.js';
import { hasHeader, renderHeader } from './header.js';
import { renderHelp } from './help.js';
import { renderPad } from './pad.js';
import { renderStatus } from './status.js';
import { renderStrip } from './strip.js';
import { joinNames, type View } from './view.js';

/** How many keys of the pad, and how many letters of the strip, fit in one row on a narrow phone. */
const KEYS_IN_A_ROW = 6;
const LETTERS_IN_A_ROW = 13;

export function renderFrame(view: View): TemplateResult {
  const { intents, isHelpOpen, controls, say } = view;
  const showsHelp = isHelpOpen && !view.isWaiting;
  return html`<div
    part=${joinNames('frame', view.isSolved && 'complete')}
    dir=${say.direction ?? nothing}
    @keydown=${intents.frame.keyDown}
    @click=${intents.frame.click}
    @focusout=${intents.frame.focusOut}
    @keyup=${intents.frame.keyUp}
    @pointerdown=${intents.frame.pointerDown}
  >
    <div class=${joinNames('room', showsHelp && 'covered')}>
      <div class="layout">
        <div class="top"><slot name="heading"></slot><slot name="menu"></slot></div>
        ${renderHeader(view)}${renderBoard(view)}${renderStrip(view)}${renderStatus(view)}
        ${controls.includes('pad') ? renderPad(view) : nothing}${renderControls(view)}
        <div ?hidden=${!view.isSolved}><slot name="result"></slot><slot name="result-action"></slot></div>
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
  const { size, symbols, rings = [] } = view.board;
  const keys = symbols.length + 1;
  const stripPlaces = rings.flat().length + rings.length / 2;
  const shape = {
    size,
    // Emoji and CJK characters are half as wide again as letters.
    wide: symbols.some((symbol) => symbol > '\u2600' || symbol.length > 2) ? 1.5 : 1,
    keys,
    'keys-in-two': Math.ceil(keys / 2),
    'keys-in-three': Math.ceil(keys / 3),
    'strip-places': stripPlaces,
    // What must share the screen with the board, in rows about as high as a button.
    rows:
      Number(hasHeader(view)) +
      Math.ceil(stripPlaces / LETTERS_IN_A_ROW) +
      (view.controls.includes('pad') ? Math.ceil(keys / KEYS_IN_A_ROW) : 0) +
      Number(hasControls(view)),
  };
  for (const [name, value] of Object.entries(shape)) style.setProperty(`--_${name}`, String(value));
}

export const frameStyles = css`
  /* The board takes the height that the rest leaves. \`--_rest\` is only a low estimate of that rest. */
  [part~='frame'] {
    --_height: var(--music-grid-max-height, 100svh);
    --_rest: calc(4.6em + var(--_rows) * 2.75em);
    /* The board shrinks no further than this. On a lower screen the page scrolls instead. */
    --_min-board: max(14em, var(--_size) * 1.35em);
    --_board: max(var(--_min-board), var(--_height) - 4.6em);
    --_width: max(24em, min(var(--_size) * 3.4em, var(--_height) - var(--_rest) - 3em));
    position: relative;
    box-sizing: border-box;
    max-height: max(var(--_height), var(--_min-board) + var(--_rest));
  }

  [part~='frame'],
  .room,
  .layout {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }

  .layout > :not(.board-area) {
    flex: none;
  }

  /* This empty box gives the card a width that suits the board. It shrinks in a narrow parent, but not for a long text beside it. */
  [part~='frame']::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(min(max(16em, var(--_size) * 1.6em), 100vw - 4em), var(--_width));
    overflow: hidden;
  }

  /* This keeps a row of buttons, or a long clue, from widening the card. */
  .room {
    contain: inline-size;
  }

  .covered {
    visibility: hidden;
  }

  /* On a phone on its side, all but the board stands beside it. */
  @media screen and (max-height: 500px) {
    [part~='frame'] {
      --_board: max(var(--_min-board), var(--_height) - 28px);
      --_width: calc(var(--_board) + 23em);
    }

    .room {
      container-type: inline-size;
    }

    @container (width >= 30em) {
      .layout {
        display: grid;
        grid-template-columns: min(var(--_board), 100% - 19em) minmax(0, 1fr);
        column-gap: 1.25em;
        align-items: center;
      }

      .layout > * {
        grid-column: 2;
        width: 100%;
        margin-block: 0;
      }

      .layout > .board-area {
        grid-area: 1 / 1 / span 5;
        align-self: start;
      }
    }
  }
`;
