// The whole desk, and the bar that stays in view over it.
import { html, nothing, type TemplateResult } from 'lit';
import { count } from '../plan/dates.js';
import { findDifferences } from '../plan/differences.js';
import { isDealt } from '../plan/planned-day.js';
import { renderAddWords } from './add-words.js';
import { renderCalendar } from './calendar.js';
import { renderComeBack, renderOpened, renderUnreadable } from './come-back.js';
import { renderDayDialog } from './day-dialog.js';
import { renderMessage } from './fields.js';
import { renderPrint, renderProof } from './print.js';
import { renderPublish } from './publish.js';
import { renderSchedule } from './schedule.js';
import type { View } from './view.js';

export function renderDesk(view: View): TemplateResult {
  if (view.showsProof) return renderProof(view);
  return html`
    ${renderComeBack(view)} ${view.unreadable.map((each) => renderUnreadable(each, view))} ${renderOpened(view)}
    <section id="plan" aria-labelledby="plan-heading">
      <h2 id="plan-heading">1. Plan</h2>
      <div class="columns">${renderAddWords(view)} ${renderSchedule(view)}</div>
      ${renderCalendar(view)}
    </section>
    <section id="publish" aria-labelledby="publish-heading">
      <h2 id="publish-heading">2. Publish</h2>
      ${renderPublish(view)}
    </section>
    <section id="print" aria-labelledby="print-heading">
      <h2 id="print-heading">3. Print</h2>
      ${renderPrint(view)}
    </section>
    ${renderBar(view)} ${renderDayDialog(view)}
  `;
}

function renderProgress({ plan, hasFailedToDeal }: View): TemplateResult | typeof nothing {
  const days = [...plan.days.values()];
  const done = days.filter((planned) => isDealt(planned) || hasFailedToDeal(planned)).length;
  if (done === days.length) return nothing;
  return html`<label id="progress">
    Making boards: ${done} of ${count(days.length, 'day')} <progress max=${days.length} value=${done}></progress>
  </label>`;
}

/** Whether the plan holds work that is neither on the site nor in a file. */
function isOnlyInBrowser({ plan, planInFile, snippet, now }: View): boolean {
  if (plan === planInFile || snippet === undefined) return false;
  if (!plan.published) return plan.days.size > 0;
  const { days, settings } = findDifferences(plan, now);
  return days.length + settings.length > 0;
}

function renderBar(view: View): TemplateResult {
  const { lastChange, storeFailure, message, openDay, snippet, intents } = view;
  return html`<div id="bar">
    ${
      storeFailure
        ? html`<p id="not-stored" class="problem" role="alert">
            This browser ${storeFailure === 'full' ? 'has no room for' : 'cannot keep'} your plan. Save it to a file before you leave.
          </p>`
        : nothing
    }
    ${renderProgress(view)} ${renderMessage(openDay === undefined ? message : undefined)}
    <div class="actions">
      ${!storeFailure && isOnlyInBrowser(view) ? html`<span id="only-here" class="remark">Your changes are only in this browser.</span>` : nothing}
      <button id="undo" type="button" ?disabled=${!lastChange} title=${lastChange ?? nothing} @click=${intents.undo}>Undo</button>
      <button id="save-file" type="button" ?disabled=${snippet === undefined && !storeFailure} @click=${intents.saveFile}>Save to a file</button>
    </div>
  </div>`;
}
