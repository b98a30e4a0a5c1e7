import { html, nothing, type TemplateResult } from 'lit';
import type { Maker } from '../maker.js';
import { finishedSet } from '../plan.js';
import { renderPrinting, renderSharing } from './hand-out.js';
import { renderSelected } from './selected.js';
import { renderUnderstood } from './understood.js';
import { renderLinkOpener, renderOpenedLink, renderWordsForm } from './words-form.js';

export function renderPage(maker: Maker): TemplateResult {
  const { draft, plan, passing } = maker;
  const set = finishedSet(plan, draft);
  return html`
    ${
      passing.cannotSave
        ? html`<p class="problem" role="alert">This browser is not saving your work. Copy your link before you leave.</p>`
        : nothing
    }
    <div class="columns">
      <div>${draft.openedLink ? renderOpenedLink(maker) : renderWordsForm(maker)} ${renderUnderstood(maker)}</div>
      ${renderSelected(maker)}
    </div>
    ${renderSharing(maker, set)} ${renderPrinting(maker, set)} ${renderLinkOpener(maker)}
  `;
}
