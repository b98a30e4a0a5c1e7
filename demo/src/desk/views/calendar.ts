// One month of the plan: a card for each day, with its word, clue, level and board.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { hideAnswer } from '../../shared/clues.js';
import { drawBoard } from 'music-grid/render/board';
import { firstOfMonth, weekday, writeDay, type Day } from 'music-grid/game/days';
import type { Puzzle } from 'music-grid/engine';
import { daysFrom, monthName, shortDate } from '../plan/dates.js';
import {
  lockedDays,
  MAX_DAYS,
  numberOf,
  plannedDates,
  todayOf,
  weekLevelOn,
  type Plan,
} from '../plan/plan.js';
import type { PlannedDay } from '../plan/planned-day.js';
import { startOf } from '../plan/settings.js';
import { levelName, renderSelect } from './fields.js';
import type { View } from './view.js';

/** The days of a month that belong to the daily. */
export function daysOfMonth(plan: Plan, month: Day): Day[] {
  const start = startOf(plan.settings);
  return daysFrom(Math.max(month, start), Math.min(firstOfMonth(month, 1), start + MAX_DAYS) - 1);
}

export function showsItsAnswer({ word, clue }: PlannedDay): boolean {
  return hideAnswer(clue, word) !== clue;
}

/** Chooses among the months from the first day to the month after the last word. */
export function renderMonthSelect(id: string, { plan, month, intents }: View): TemplateResult {
  const start = startOf(plan.settings);
  const last = Math.max(month, firstOfMonth(plannedDates(plan).at(-1) ?? start, 1));
  const options: [string, string][] = [];
  for (let each = firstOfMonth(start); each <= last; each = firstOfMonth(each, 1))
    options.push([`${each}`, monthName(each)]);
  return renderSelect({
    id,
    label: 'Month',
    value: `${month}`,
    options,
    onChange: (value) => intents.show({ month: Number(value) }),
  });
}

export function renderCalendar(view: View): TemplateResult {
  const { plan, month, now, intents } = view;
  const locked = lockedDays(plan, now);
  const today = todayOf(plan.settings, now);
  const turn = (months: number): void => intents.show({ month: firstOfMonth(month, months) });
  const hasDays = (months: number): boolean => daysOfMonth(plan, firstOfMonth(month, months)).length > 0;
  const days = daysOfMonth(plan, month);
  return html`<div class="months">
      <button id="previous-month" type="button" aria-label="Previous month" ?disabled=${!hasDays(-1)} @click=${() => turn(-1)}>‹</button>
      ${renderMonthSelect('month', view)}
      <button id="next-month" type="button" aria-label="Next month" ?disabled=${!hasDays(1)} @click=${() => turn(1)}>›</button>
      <span class="note">Choose a day to change it, play it or move it.</span>
    </div>
    <ol id="days" tabindex="-1" aria-label=${monthName(month)} data-first-weekday=${weekday(days[0] ?? month)}>
      ${repeat(
        days,
        (day) => day,
        (day) => html`<li>${renderCard(view, day, locked.includes(day), day === today)}</li>`,
      )}
    </ol>`;
}

function renderCard(view: View, day: Day, isLocked: boolean, isToday: boolean): TemplateResult {
  const { plan, intents } = view;
  const planned = plan.days.get(day);
  return html`<button type="button" class="day ${planned ? '' : 'free'} ${isLocked ? 'locked' : ''}" data-date=${writeDay(day)}
    aria-haspopup="dialog" aria-current=${isToday ? 'date' : nothing} @click=${() => intents.show({ openDay: day, message: undefined })}>
    <span class="date"><b>${shortDate(day)}</b> <span class="state">${isToday ? 'Today' : ''}</span></span>
    ${planned ? renderPlanned(view, planned) : html`<span class="clue">Built-in word</span>`}
    <span class="level">
      No. ${numberOf(plan, day)} · ${planned ? levelName(planned) : `Level ${weekLevelOn(plan, day)}`}${isLocked ? ' · Locked' : ''}
    </span>
  </button>`;
}

function renderPlanned({ hasFailedToDeal }: View, planned: PlannedDay): TemplateResult {
  const { word, clue, puzzle } = planned;
  const warning = guard([planned], () =>
    showsItsAnswer(planned) ? 'The clue shows the word' : clue ? '' : 'No clue',
  );
  return html`<span class="picture" aria-hidden="true">${guard([puzzle], () => renderPicture(puzzle))}</span>
    <b class="word" dir="auto">${word}</b>
    <span class="clue"><span dir="auto">${clue}</span> <span class="remark">${hasFailedToDeal(planned) ? 'No board was found' : warning}</span></span>`;
}

function renderPicture(puzzle: Puzzle | undefined): unknown {
  return puzzle ? unsafeHTML(drawBoard({ puzzle, cellMm: 10, label: 'The board' })) : nothing;
}
