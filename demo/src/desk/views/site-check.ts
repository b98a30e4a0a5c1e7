// Before a daily is published again, the desk asks what the site has now, since a colleague may have changed it.
import { html, nothing, type TemplateResult } from 'lit';
import type { News } from '../plan/catch-up.js';
import { listDates } from '../plan/dates.js';
import { SETTING_LABELS } from '../plan/settings.js';
import type { View } from './view.js';

/** A desk that is left open for longer asks again. */
const TRUSTED_MS = 60 * 60_000;

export function needsSiteCheck({ plan, siteKnownAt = -Infinity, now }: View): boolean {
  return plan.published !== undefined && now - siteKnownAt > TRUSTED_MS;
}

export function renderSiteCheck({ plan, refused, intents }: View): TemplateResult {
  const refusal = refused?.['site-tag'];
  const method = plan.published?.settings.method;
  const handleInput = ({ target }: Event): void => {
    const { value, isConnected } = target as HTMLTextAreaElement;
    // Inserted text may be reported once for each line, by when the first report has been acted on.
    if (isConnected && value.trim()) intents.catchUpWith(value);
  };
  return html`<div id="site-check" class="banner">
    <p>
      <b>First, what does your site have now?</b> A colleague may have published since you did. The desk takes over their
      changes and keeps yours.
    </p>
    <label class="field">Paste the ${method} from your site, or the whole page’s source
      <textarea id="site-tag" rows="3" spellcheck="false" aria-invalid=${Boolean(refusal)} aria-describedby="site-tag-problem"
        @input=${handleInput}></textarea>
    </label>
    <p id="site-tag-problem" class="problem field-problem" role="status">${refusal?.reason ?? nothing}</p>
    <button id="not-on-site" type="button" @click=${() => intents.show({ siteKnownAt: Date.now(), isLaunch: true })}>
      It is not on my site yet
    </button>
  </div>`;
}

export function renderNews({ days, settings, hasWaitingWords, isSiteBehind }: News): TemplateResult {
  if (isSiteBehind)
    return html`<p>Your site never got the HTML that you copied last. Your changes are all still here.</p>`;
  const taken = [
    ...(days.length > 0 ? [listDates(days)] : []),
    ...settings.map((name) => `“${SETTING_LABELS[name]}”`),
  ];
  if (taken.length === 0) return html`<p>Your site has nothing that this plan lacks.</p>`;
  return html`<p>
    <b>Taken over from your site:</b> ${taken.join('; ')}. Your other changes are still here.
    ${hasWaitingWords ? html`Words of yours that lost their day wait in <a href="#words">the box of words</a>.` : nothing}
  </p>`;
}
