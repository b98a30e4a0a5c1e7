import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Day } from '../../game/days.js';
import { renderBoard, renderUnavailable, type BoardView } from './board.js';
import { renderCalendar } from './calendar.js';
import { renderHeader } from './header.js';
import { renderGiveUp } from './panel.js';
import { renderImportOffer } from './progress.js';
import { renderResult } from './result.js';
import { renderStats } from './stats.js';
import type { View } from './view.js';

export interface CardParts {
  /** Undefined if the day on show cannot be played. */
  readonly board?: BoardView;
  readonly calendarCursor: Day;
  /** The day on show was left open, and today's puzzle has come out since. */
  readonly hasNewDay: boolean;
  renderWarmUp(): TemplateResult;
}

/** The whole daily: the header over the board, or over the panel that covers it. */
export function renderCard(view: View, parts: CardParts): TemplateResult {
  const { say, heading, panel, actions } = view;
  const closeOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || !panel) return;
    // A dialog of the page's, around the daily, must stay open.
    event.preventDefault();
    actions.close();
  };
  return html`<div
    part="daily-card"
    role="group"
    aria-label=${heading || say('daily-name')}
    dir=${say.direction ?? nothing}
    @keydown=${closeOnEscape}
  >
    ${renderHeader(view)}
    <div class="stage">
      ${parts.board ? renderBoard(view, parts.board) : renderUnavailable(view)}
      ${keyed(panel, renderCurrentPanel(view, parts))}
    </div>
    <p class="visually-hidden" role="status">${parts.hasNewDay ? say('daily-new-day') : ''}</p>
  </div>`;
}

function renderCurrentPanel(view: View, parts: CardParts): TemplateResult | typeof nothing {
  switch (view.panel) {
    case 'calendar':
      return renderCalendar(view, parts.calendarCursor);
    case 'stats':
      return renderStats(view);
    case 'give-up':
      return renderGiveUp(view);
    case 'import':
      return renderImportOffer(view);
    case 'warm-up':
      return parts.renderWarmUp();
    case 'result':
      return view.puzzle && view.result ? renderResult(view, view.puzzle, view.result) : nothing;
    default:
      return nothing;
  }
}
