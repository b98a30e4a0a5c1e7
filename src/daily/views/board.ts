import { css, html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { PARTS, type MusicGridEventMap } from '../../element/index.js';
import { formatDay } from '../format-dates.js';
import { isFinished } from '../results.js';
import type { GridAttributes } from '../saved-boards.js';
import { DEFAULT_CONTROLS } from '../settings.js';
import { renderFinish, renderWord } from './finish.js';
import { renderHeader } from './header.js';
import type { DailyView } from './view.js';

/** How the daily hears of play on the grid. */
export type GridListeners = {
  readonly [Name in 'started' | 'input' | 'solved' | 'revealed' | 'game-replaced']: (
    event: MusicGridEventMap[Name],
  ) => void;
};

export interface DayGrid {
  readonly attributes: GridAttributes;
  readonly listeners: GridListeners;
}

export function renderBoard(view: DailyView, board: DayGrid): unknown {
  // A grid would carry its game over to another save of the same puzzle, so each save name gets a new grid.
  return keyed(board.attributes.persist, renderGrid(view, board));
}

/**
 * New is left out, since a puzzle from it would be scored as the day's. A finished day has its time in the result,
 * which counts across resets and devices as the grid's timer does not.
 */
function controlsOf({ options, result }: DailyView): string {
  const unwanted = isFinished(result) ? /\b(new|timer)\b/gi : /\bnew\b/gi;
  return (options.controls?.trim() || DEFAULT_CONTROLS).replace(unwanted, '').trim() || 'none';
}

function renderGrid(view: DailyView, { attributes, listeners }: DayGrid): TemplateResult {
  const { options, puzzle } = view;
  // The grid's own Reveal button would forfeit the day at one tap, so it opens the daily's warning instead.
  const warnBeforeReveal = (event: Event): void => {
    const isReveal = event.composedPath().some((target) => (target as Element).part?.contains('reveal'));
    if (!isReveal || isFinished(view.result)) return;
    event.stopPropagation();
    view.actions.open({ kind: 'give-up' });
  };
  return html`<music-grid
    id="day"
    exportparts=${PARTS.join(',')}
    word=${attributes.word ?? nothing}
    difficulty=${attributes.difficulty ?? nothing}
    level=${attributes.level ?? nothing}
    seed=${attributes.seed ?? nothing}
    symbols=${attributes.symbols ?? nothing}
    givens=${attributes.givens ?? nothing}
    rings=${attributes.rings ?? nothing}
    persist=${attributes.persist}
    clue=${puzzle?.clue ?? nothing}
    controls=${controlsOf(view)}
    hint-level=${options.hintLevel ?? nothing}
    mistakes=${options.mistakes ?? nothing}
    hover=${options.hover ?? nothing}
    ?muted=${options.muted}
    ?music=${options.music}
    .messages=${options.messages}
    @click=${{ handleEvent: warnBeforeReveal, capture: true }}
    @started=${listeners.started}
    @input=${listeners.input}
    @solved=${listeners.solved}
    @revealed=${listeners.revealed}
    @game-replaced=${listeners['game-replaced']}
  >${renderHeader(view)}${renderFinish(view)}</music-grid>`;
}

/** For a day that cannot be played, and for a finished one whose board is not in this browser. */
export function renderWithoutBoard(view: DailyView): TemplateResult {
  const { say, locale, day, today, start, puzzle, result } = view;
  const first = Math.max(day, start);
  const unavailable = say(first > today ? 'daily-not-yet' : 'daily-before-start', {
    date: formatDay(locale, first, 'full'),
  });
  return html`<div class="without-board">
    <header>${renderHeader(view)}</header>
    ${puzzle && result ? html`${renderWord(puzzle)}${renderFinish(view)}` : html`<p part="daily-unavailable">${unavailable}</p>`}
  </div>`;
}

export const boardStyles = css`
  .game,
  #day {
    width: auto;
    height: 100%;
  }

  .covered {
    visibility: hidden;
  }

  .without-board {
    display: flex;
    flex-direction: column;
    gap: 0.6em;
    width: 26em;
    max-width: 100%;
    height: 100%;
    min-height: min(30em, var(--music-grid-max-height, 100svh));
    margin: auto;
    padding: 4px 14px 14px;
  }

  .without-board header {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  .without-board header + * {
    margin-block: auto;
  }

  .without-board > button {
    flex: none;
  }
`;
