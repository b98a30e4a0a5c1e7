// Tells the editor, before the snippet is copied, what readers will find changed.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { count, dateWithYear } from '../plan/dates.js';
import type { DayDifference, Differences } from '../plan/differences.js';
import { putBackPublished } from '../plan/edits.js';
import { isInPlan, type Plan } from '../plan/plan.js';
import { recipeKey } from '../plan/planned-day.js';
import { SETTING_LABELS, type SettingName } from '../plan/settings.js';
import { isTicked, levelName } from './fields.js';
import type { View } from './view.js';

/** What follows from a change of these settings. */
const CONSEQUENCES: Partial<Record<SettingName, string>> = {
  start: 'Every puzzle gets another date or number.',
  method:
    'A tag and an iframe keep streaks in different places, so your readers will start from nothing unless they save their progress and bring it in.',
};

/** The changes to live days as one text. The editor's tick is stored as this text, so a further change needs a new tick. */
function changesToLiveDays({ days }: Differences): string {
  return days
    .filter(({ isLive }) => isLive)
    .map(({ day, after }) => `${day} ${after && recipeKey(after) + after.clue}`)
    .join('\n');
}

export function needsAgreement(differences: Differences, agreedTo: string | undefined): boolean {
  const changes = changesToLiveDays(differences);
  return changes !== '' && changes !== agreedTo;
}

function describe({ day, kind, before, after }: DayDifference, plan: Plan): string {
  if (!isInPlan(plan, day)) return `${before.word} is not played, since the daily now starts later.`;
  if (!after) return `${before.word} gives way to a built-in word.`;
  if (kind === 'clue') return `${before.word} has a new clue: ${after.clue || 'none'}`;
  if (kind === 'board') return `${before.word} has another board (${levelName(after).toLowerCase()}).`;
  return `${before.word} becomes ${after.word}.`;
}

function renderDayDifference(difference: DayDifference, { plan, intents }: View): TemplateResult {
  const { day, isLive } = difference;
  const putBack = (): boolean =>
    intents.change(`Put back ${dateWithYear(day)}`, (before) => putBackPublished(before, day));
  return html`<li>
    <b>${dateWithYear(day)}:</b> ${describe(difference, plan)}
    ${isLive ? html`<button type="button" aria-label="Put back ${dateWithYear(day)}" @click=${putBack}>Put back</button>` : nothing}
  </li>`;
}

function renderLiveDays(view: View, differences: Differences): TemplateResult | typeof nothing {
  const days = differences.days.filter(({ isLive }) => isLive);
  if (days.length === 0) return nothing;
  const agree = (event: Event): void =>
    view.intents.show({ agreedTo: isTicked(event) ? changesToLiveDays(differences) : undefined });
  return html`<div id="changed-live" class="banner warning">
    <p><b>This changes ${count(days.length, 'day')} that readers may have played.</b></p>
    <ul class="scrolls">${days.map((each) => renderDayDifference(each, view))}</ul>
    <label class="tick">
      <input id="agree" type="checkbox" .checked=${live(!needsAgreement(differences, view.agreedTo))} @change=${agree} />
      Change ${days.length === 1 ? 'it' : 'them'} all the same
    </label>
  </div>`;
}

function renderSettingDifference(name: SettingName, { plan }: View): TemplateResult {
  const show = (value?: string): string => (value === undefined ? 'not set' : value || 'on');
  return html`<li>
    <b>${SETTING_LABELS[name]}:</b> was ${show(plan.published?.settings[name])}, now ${show(plan.settings[name])}.
    <span class="problem">${CONSEQUENCES[name] ?? nothing}</span>
  </li>`;
}

export function renderDifferences(view: View, differences: Differences): TemplateResult | typeof nothing {
  const { days, settings, stopsRepeating } = differences;
  if (!view.plan.published || (view.isLaunch && days.length + settings.length === 0)) return nothing;
  const coming = days.filter(({ isLive }) => !isLive);
  const added = coming.filter(({ kind }) => kind === 'added');
  const changed = coming.filter(({ kind }) => kind !== 'added');
  const span = [...new Set([added[0], added.at(-1)])]
    .map((each) => each && dateWithYear(each.day))
    .join(' to ');
  return html`<div id="differences">
    <h3>What changes for your readers</h3>
    ${renderLiveDays(view, differences)}
    ${days.length === added.length ? html`<p class="good">No published day changes.</p>` : nothing}
    ${
      changed.length > 0
        ? html`<p>${count(changed.length, 'coming day')} will change:</p>
            <ul id="changed-coming" class="scrolls" tabindex="0">${changed.map((each) => renderDayDifference(each, view))}</ul>`
        : nothing
    }
    ${added.length > 0 ? html`<p id="added">You have added ${count(added.length, 'day')}: ${span}.</p>` : nothing}
    ${
      stopsRepeating
        ? html`<p>Your published list starts again when it runs out. This one does not: a day without a word of yours plays a built-in one.</p>`
        : nothing
    }
    ${settings.length > 0 ? html`<ul id="changed-settings">${settings.map((name) => renderSettingDifference(name, view))}</ul>` : nothing}
  </div>`;
}
