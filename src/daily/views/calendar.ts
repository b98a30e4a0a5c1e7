import { css, html, nothing, type TemplateResult } from 'lit';
import { addMonths, firstOfMonth, mondayOf, writeDay, type Day } from '../../game/days.js';
import { formatDay } from '../format-dates.js';
import type { CalendarPanel } from '../ui-state.js';
import { describeDay, stateOf } from './day-mark.js';
import { icon } from './icons.js';
import { renderPanel } from './panel.js';
import type { DailyView } from './view.js';

const LEGEND = ['on-time', 'late', 'begun', 'revealed'] as const;

/** Weeks start on Monday, as the daily's levels do. */
export function renderCalendar(view: DailyView, panel: CalendarPanel): TemplateResult {
  const { cursor } = panel;
  const { say, locale } = view;
  const weeks: Day[][] = [];
  for (let monday = mondayOf(firstOfMonth(cursor)); monday < firstOfMonth(cursor, 1); monday += 7) {
    weeks.push(Array.from({ length: 7 }, (_, index) => monday + index));
  }
  return renderPanel(
    view,
    say('daily-calendar'),
    html`<div part="daily-calendar">
        <div class="months">
          ${renderMonthButton(view, cursor, 'previous')}
          <b id="month" aria-live="polite">${formatDay(locale, cursor, 'month')}</b>
          ${renderMonthButton(view, cursor, 'next')}
        </div>
        <table role="grid" aria-labelledby="month" @keydown=${(event: KeyboardEvent) => handleKey(event, view, cursor)}>
          <thead>
            <tr>${weeks[0].map((day) => renderWeekday(view, day))}</tr>
          </thead>
          <tbody>
            ${weeks.map((week) => html`<tr>${week.map((day) => html`<td>${renderDay(view, day, panel)}</td>`)}</tr>`)}
          </tbody>
        </table>
      </div>
      <p class="legend note" aria-hidden="true">
        ${LEGEND.map((state) => html`<span><span class="mark ${state}"></span>${say(`daily-${state}`)}</span>`)}
      </p>`,
  );
}

function renderMonthButton(view: DailyView, cursor: Day, direction: 'previous' | 'next'): TemplateResult {
  const target = nearestPlayable(view, addMonths(cursor, direction === 'next' ? 1 : -1));
  const atEnd = firstOfMonth(target) === firstOfMonth(cursor);
  const name = formatDay(view.locale, firstOfMonth(cursor, direction === 'next' ? 1 : -1), 'shortMonth');
  return html`<button
    part="daily-button daily-${direction}-month"
    aria-label="${view.say(`daily-${direction}-month`)}: ${name}"
    aria-disabled=${atEnd}
    @click=${() => view.actions.change({ kind: 'calendar', cursor: atEnd ? cursor : target })}
  >
    ${icon(direction)}${name}
  </button>`;
}

function renderWeekday({ locale }: DailyView, day: Day): TemplateResult {
  return html`<th scope="col" class="note" abbr=${formatDay(locale, day, 'weekday')}>
    ${formatDay(locale, day, 'initial')}
  </th>`;
}

function renderDay(
  view: DailyView,
  day: Day,
  { cursor, isCursorFocused }: CalendarPanel,
): TemplateResult | typeof nothing {
  if (firstOfMonth(day) !== firstOfMonth(cursor)) return nothing;
  const dayOfMonth = (day - firstOfMonth(day) + 1).toLocaleString(view.locale);
  if (day < view.start || day > view.today) return html`<span class="closed">${dayOfMonth}</span>`;
  const state = stateOf(view, day);
  return html`<button
    part="daily-day daily-${state}"
    value=${writeDay(day)}
    tabindex=${day === cursor ? 0 : -1}
    ?data-focus=${day === cursor && isCursorFocused}
    aria-label=${describeDay(view, day)}
    aria-current=${day === view.today ? 'date' : nothing}
    @click=${() => view.actions.play(day)}
  >
    <span class="mark ${state}">${dayOfMonth}</span>
  </button>`;
}

export function nearestPlayable({ start, today }: Pick<DailyView, 'start' | 'today'>, day: Day): Day {
  return Math.max(start, Math.min(day, today));
}

/** The keys of a date picker. */
function handleKey(event: KeyboardEvent, view: DailyView, cursor: Day): void {
  const rightwards = (event.currentTarget as Element).matches(':dir(rtl)') ? -1 : 1;
  const targets: Partial<Record<string, Day>> = {
    ArrowLeft: cursor - rightwards,
    ArrowRight: cursor + rightwards,
    ArrowUp: cursor - 7,
    ArrowDown: cursor + 7,
    Home: mondayOf(cursor),
    End: mondayOf(cursor) + 6,
    PageUp: addMonths(cursor, -1),
    PageDown: addMonths(cursor, 1),
  };
  const target = targets[event.key];
  if (target === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  view.actions.open({ kind: 'calendar', cursor: nearestPlayable(view, target), isCursorFocused: true });
}

export const calendarStyles = css`
  .months {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-bottom: 0.5em;
  }

  .months button {
    gap: 0;
    padding-inline: 0.6em;
  }

  [part~='daily-next-month'] {
    flex-direction: row-reverse;
  }

  :is(.previous, .next):dir(rtl) {
    scale: -1 1;
  }

  [role='grid'] {
    table-layout: fixed;
  }

  [role='grid'] td {
    height: 44px;
    padding: 0;
  }

  [part~='daily-day'] {
    width: 100%;
    min-width: 0;
    padding: 0;
    background: none;
    font: inherit;
  }

  [aria-current] .mark {
    outline: 2px solid var(--_ink);
    outline-offset: 1px;
  }

  .closed {
    color: var(--_soft);
    font-size: 0.8125em;
  }

  .legend {
    display: grid;
    grid-template-columns: auto auto;
    justify-content: center;
    gap: 0.5em 1.5em;
    text-align: start;
  }

  .legend > span {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }

  .legend .mark {
    font-size: 0.55em;
  }
`;
