// The first day, the week's levels, and when the list runs out.
import { html, nothing, type TemplateResult } from 'lit';
import { count, longDate } from '../plan/dates.js';
import { setStart, setWeekLevels } from '../plan/edits.js';
import { canMoveStart, firstFreeDay, liveDays, numberOf, plannedDates, todayOf } from '../plan/plan.js';
import { LEVELS } from '../plan/planned-day.js';
import { startOf, weekOf } from '../plan/settings.js';
import { reuseWords } from '../plan/waiting-words.js';
import { byId } from '../../shared/page.js';
import { renderSelect, valueOf } from './fields.js';
import type { View } from './view.js';

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

export function renderSchedule(view: View): TemplateResult {
  return html`<div>${renderStart(view)} ${renderWeek(view)} ${renderLevelOffer(view)} ${renderRunsOut(view)}</div>`;
}

function describeStart({ plan, now }: View): string {
  const today = todayOf(plan.settings, now);
  if (today > startOf(plan.settings)) {
    const number = `Today is No. ${numberOf(plan, today)}.`;
    return plan.published
      ? `${number} The first day stays, since it gives every puzzle its number.`
      : `That day has passed. ${number}`;
  }
  return plan.published
    ? 'Move it only if nobody has played yet.'
    : `No. 1 is ${longDate(startOf(plan.settings))}.`;
}

/**
 * While a date is typed, its field reports every date on the way, and each of them would move the words. So a typed date
 * counts when the field is left or Enter is pressed, and one from the picker counts at once.
 */
let isTypingStart = false;

function renderStart(view: View): TemplateResult {
  const { plan, now, movesLaunch, intents } = view;
  const commit = (event: Event): void => {
    if (valueOf(event) === plan.settings.start) return;
    const input = event.target as HTMLInputElement;
    const isTaken = intents.change('Move the first day', (before, time) =>
      setStart(before, input.value, time),
    );
    if (!isTaken) input.value = plan.settings.start;
  };
  const handleKeyDown = (event: KeyboardEvent): void => {
    isTypingStart = true;
    if (event.key === 'Enter') commit(event);
  };
  const handlePointerDown = (): void => {
    isTypingStart = false;
  };
  const isLocked = Boolean(plan.published) && !(movesLaunch && canMoveStart(plan, now));
  return html`<div class="beside">
      <label class="field">First day
        <input id="start" type="date" aria-describedby="start-help" ?disabled=${isLocked} .value=${plan.settings.start}
          @blur=${commit} @keydown=${handleKeyDown} @pointerdown=${handlePointerDown}
          @change=${(event: Event) => isTypingStart || commit(event)} />
      </label>
      ${
        isLocked && canMoveStart(plan, now)
          ? html`<button id="move-launch" type="button" @click=${() => intents.show({ movesLaunch: true })}>Move the launch</button>`
          : nothing
      }
    </div>
    <p id="start-help" class="note">${describeStart(view)}</p>`;
}

function renderWeek({ plan, intents }: View): TemplateResult {
  const week = weekOf(plan.settings);
  const options = LEVELS.map((level) => [`${level}`, `${level}`] as const);
  const setLevel = (weekday: number, level: number): void => {
    const levels = week.map((each, index) => (index === weekday ? level : each));
    intents.change('Change the week’s levels', (before, now) => setWeekLevels(before, levels, now));
  };
  return html`<fieldset id="week">
    <legend>The week’s levels, from 1 (easy) to 7 (expert)</legend>
    ${WEEKDAYS.map((label, weekday) =>
      renderSelect({
        id: `level-${weekday}`,
        label,
        value: `${week[weekday]}`,
        options,
        onChange: (level) => setLevel(weekday, Number(level)),
      }),
    )}
  </fieldset>`;
}

/** Boards from before there were levels stay until the editor asks for new ones. */
function renderLevelOffer({ plan, now, intents }: View): TemplateResult | typeof nothing {
  const live = new Set(liveDays(plan, now));
  const { length } = [...plan.days].filter(([day, { level }]) => !level && !live.has(day));
  if (length === 0) return nothing;
  const giveLevels = (): void =>
    void intents.change('Give the coming days levels', (before, time) =>
      setWeekLevels(before, weekOf(before.settings), time),
    );
  return html`<div class="banner">
    <p>${count(length, 'coming day')} ${length === 1 ? 'has' : 'have'} no level. Such a puzzle is nearly done once its word is guessed.</p>
    <button id="give-levels" type="button" @click=${giveLevels}>Deal them at the week’s levels</button>
  </div>`;
}

function renderRunsOut({ plan, now, intents }: View): TemplateResult {
  const free = firstFreeDay(plan, now);
  const dates = plannedDates(plan);
  const later = dates.filter((day) => day > free).length;
  const builtIn = 'readers get built-in words about music, with English clues, at the week’s levels';
  if (dates.length === 0)
    return html`<p id="runs-out" class="banner">There are no words yet. Without yours, ${builtIn}.</p>`;
  const handleReuse = (): void => {
    intents.change('Use the words again', reuseWords);
    byId('words').focus();
  };
  const canReuse = plan.published && !plan.waitingWords.trim();
  return html`<div id="runs-out" class="banner">
    <p><b>Your list runs out on ${longDate(free)}.</b> From that day ${builtIn}${later > 0 ? `, apart from ${count(later, 'later day')} that you have planned` : ''}.</p>
    ${canReuse ? html`<button id="reuse-words" type="button" @click=${handleReuse}>Use my words again</button>` : nothing}
  </div>`;
}
