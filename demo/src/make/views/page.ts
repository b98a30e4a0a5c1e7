import { html, nothing, type TemplateResult } from 'lit';
import type { StoreFailure } from 'music-grid/session/store';
import type { MakerActions, MakerState } from '../maker.js';
import { finishedSet } from '../contents.js';
import { renderLinkOpener, renderOpenedLink } from './earlier-link.js';
import { renderListSummary } from './list-summary.js';
import { renderPrinting } from './printing.js';
import { renderSelected } from './selected.js';
import { renderSharing } from './sharing.js';
import { renderWordsForm } from './words-form.js';

const SAVE_FAILURES: Record<StoreFailure, string> = {
  full: 'This browser’s storage is full.',
  blocked: 'This browser does not let the page store anything.',
  'later-version': 'This browser holds a list from a newer version of the maker, which is left as it is.',
};

function renderSaveFailure(failure: StoreFailure): TemplateResult {
  return html`<p id="not-saved" class="problem" role="alert">
    <b>Your work here is not being saved.</b> ${SAVE_FAILURES[failure]} Copy your link before you leave.
  </p>`;
}

export function renderPage(state: MakerState, actions: MakerActions): TemplateResult {
  const { draft, contents, screen } = state;
  const set = finishedSet(contents, draft);
  return html`
    ${screen.saveFailure ? renderSaveFailure(screen.saveFailure) : nothing}
    <div class="columns">
      <div>
        ${draft.openedLink ? renderOpenedLink(actions) : renderWordsForm(state, actions)}
        ${renderListSummary(state, actions)}
      </div>
      ${renderSelected(state, actions)}
    </div>
    ${renderSharing(state, actions, set)} ${renderPrinting(state, actions, set)} ${renderLinkOpener(state, actions)}
  `;
}
