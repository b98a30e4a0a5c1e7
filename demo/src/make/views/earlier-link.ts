// Opens a link that was made earlier, to print its booklet again.
import { html, type TemplateResult } from 'lit';
import { byId } from '../../shared/page.js';
import type { MakerActions, MakerState } from '../maker.js';

/** Opens the link, and takes the author to its puzzles or to what is wrong with it. */
export function openAndShowLink(actions: MakerActions, link: string): void {
  if (actions.openLink(link)) byId('understood').focus();
  else byId('link-problem').scrollIntoView({ block: 'nearest' });
}

export function renderOpenedLink(actions: MakerActions): TemplateResult {
  return html`<div class="banner">
    <p>These are the puzzles of the link that you opened. Your own list and settings are kept.</p>
    <button id="close-link" type="button" @click=${() => actions.changeDraft({ openedLink: '', selected: 0 })}>
      Back to my list
    </button>
  </div>`;
}

export function renderLinkOpener({ screen }: MakerState, actions: MakerActions): TemplateResult {
  const handleSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    openAndShowLink(actions, byId<HTMLInputElement>('earlier-link').value);
  };
  return html`<section id="reopen">
    <h2>Open an earlier link</h2>
    <form @submit=${handleSubmit}>
      <label for="earlier-link">Paste a link to get its booklet and its answers again.</label>
      <div class="actions">
        <input id="earlier-link" inputmode="url" autocomplete="off" required />
        <button>Open</button>
      </div>
      <p id="link-problem" class="problem" role="alert">${screen.linkProblem}</p>
    </form>
  </section>`;
}
