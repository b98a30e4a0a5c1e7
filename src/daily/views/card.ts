import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { renderBoard, renderWithoutBoard, type DayGrid } from './board.js';
import { renderCalendar } from './calendar.js';
import { renderResult } from './finish.js';
import { renderHelp, renderLesson, renderLessonOffer } from './lesson.js';
import { renderMenu } from './menu.js';
import { renderGiveUp } from './panel.js';
import { renderImportOffer } from './progress.js';
import { renderStats } from './stats.js';
import type { DailyView } from './view.js';

/** The whole daily: the day's game, and the panel that covers it. Some days have no `board`. */
export function renderCard(view: DailyView, board: DayGrid | undefined): TemplateResult {
  const { say, heading, actions } = view;
  const { panel } = view.ui;
  const closeOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || !panel || event.defaultPrevented) return;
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
    <div class="game ${panel && panel.kind !== 'menu' ? 'covered' : ''}" ?inert=${panel !== undefined}>
      ${board ? renderBoard(view, board) : renderWithoutBoard(view)}
    </div>
    ${keyed(panel?.kind, renderOpenPanel(view))}
    <p class="visually-hidden" role="status">${view.hasNewDay ? say('daily-new-day') : ''}</p>
  </div>`;
}

function renderOpenPanel(view: DailyView): TemplateResult | typeof nothing {
  const { panel } = view.ui;
  switch (panel?.kind) {
    case 'menu':
      return renderMenu(view);
    case 'calendar':
      return renderCalendar(view, panel);
    case 'stats':
      return renderStats(view);
    case 'help':
      return renderHelp(view);
    case 'lesson-offer':
      return renderLessonOffer(view, panel.lessons);
    case 'lesson':
      return renderLesson(view, panel);
    case 'give-up':
      return renderGiveUp(view);
    case 'import':
      return renderImportOffer(view);
    case 'result':
      return renderResult(view);
    case undefined:
      return nothing;
  }
}
