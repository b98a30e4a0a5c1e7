// Opening a daily that exists already, and what the desk then says of it.
import { html, nothing, type TemplateResult } from 'lit';
import { count, longDate } from '../plan/dates.js';
import { liveDays } from '../plan/plan.js';
import { startOf } from '../plan/settings.js';
import type { StoredPlan, UnreadablePlan } from '../plan/plan-store.js';
import { renderFileButton } from './fields.js';
import { renderNews } from './site-check.js';
import type { Source, View } from './view.js';

const SOURCE_NAMES: Record<Source, string> = {
  snippet: 'your published daily',
  file: 'your saved file',
  browser: 'a plan from this browser',
  'embed-draft': 'the list that you typed on the Embed page',
};

function renderOther({ id, plan, changedAt }: StoredPlan, { intents }: View): TemplateResult {
  const title = plan.settings.heading || plan.settings.name || 'A daily with no name';
  const changed = new Date(changedAt).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
  const remove = (): void => {
    if (confirm(`Remove “${title}” from this browser? What is on your site stays there.`))
      intents.removePlan(id);
  };
  return html`<li>
    <span><b dir="auto">${title}</b> <span class="note">${count(plan.days.size, 'day')}, changed ${changed}</span></span>
    <button type="button" aria-label="Open ${title}" @click=${() => intents.openOther(id)}>Open</button>
    <button type="button" aria-label="Remove ${title}" @click=${remove}>Remove</button>
  </li>`;
}

export function renderComeBack(view: View): TemplateResult {
  const { plan, showsComeBack, others, hasEmbedDraft, intents } = view;
  const handleSubmit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    if (await intents.openDaily(`${new FormData(form).get('pasted')}`)) form.reset();
  };
  const handleToggle = ({ target }: Event): void =>
    intents.show({ showsComeBack: (target as HTMLDetailsElement).open });
  return html`<details id="come-back" .open=${Boolean(showsComeBack)} @toggle=${handleToggle}>
    <summary>${plan.published ? 'Open a published daily or a saved file, or start another' : 'Have a daily already? Open it here first'}</summary>
    <form @submit=${handleSubmit}>
      <label class="field">Paste the tag or the iframe from your site
        <textarea id="pasted" name="pasted" rows="3" spellcheck="false"></textarea>
      </label>
      <div class="actions">
        <button id="open-pasted" class="primary">Open it</button>
        ${renderFileButton('daily-file', 'Open a saved file', '.json,.html,.txt', intents.openDailyFile)}
        <button id="start-new" type="button" @click=${intents.startNew}>Start a new daily</button>
        ${plan.published ? html`<button id="start-copy" type="button" @click=${intents.startCopy}>Start a new daily with these days</button>` : nothing}
        ${hasEmbedDraft ? html`<button type="button" @click=${intents.openEmbedDraft}>Open the list from the Embed page</button>` : nothing}
      </div>
      <p class="note">The plan that is open now stays in this browser.</p>
    </form>
    ${
      others.length > 0
        ? html`<h2 class="minor">Other plans in this browser</h2>
            <ul id="others">${others.map((other) => renderOther(other, view))}</ul>`
        : nothing
    }
  </details>`;
}

export function renderUnreadable(unreadable: UnreadablePlan, { intents }: View): TemplateResult {
  const remove = (): void => {
    if (confirm('Remove this plan from the browser? What is on your site stays there.'))
      intents.removePlan(unreadable.id);
  };
  return html`<div class="banner warning unreadable">
    <p><b>A plan in this browser cannot be opened.</b> It is kept as it is. ${unreadable.reason}</p>
    <div class="actions">
      <button type="button" @click=${() => intents.saveUnreadable(unreadable)}>Save it to a file</button>
      <button type="button" @click=${remove}>Remove it</button>
    </div>
  </div>`;
}

export function renderOpened({ opened, news, plan, now, intents }: View): TemplateResult | typeof nothing {
  if (!opened) return nothing;
  const startAnew = opened.source === 'embed-draft' ? intents.startFromEmbedDraft : intents.startCopy;
  const last = liveDays(plan, now).at(-1);
  return html`<div id="opened" class="banner" tabindex="-1">
    <p>
      <b>Opened ${SOURCE_NAMES[opened.source]}.</b> No. 1 is ${longDate(startOf(plan.settings))}.
      ${last === undefined ? 'No day has come out yet.' : `Days up to ${longDate(last)} are locked, as your readers have them.`}
    </p>
    ${news ? renderNews(news) : nothing}
    ${
      opened.mayBeUnpublished
        ? html`<p>
            If you never published it:
            <button id="never-published" type="button" @click=${startAnew}>Start a new daily with these words</button>
          </p>`
        : nothing
    }
    ${
      opened.problems.length > 0
        ? html`<p>These could not be used as they stand. Words that have no day wait in the box below.</p>
            <ul class="problem scrolls" tabindex="0">${opened.problems.map((problem) => html`<li>${problem}</li>`)}</ul>`
        : nothing
    }
  </div>`;
}
