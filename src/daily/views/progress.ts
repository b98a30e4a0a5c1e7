// The buttons that save a player's progress and bring it in, and the line that says how that went.
import { css, html, nothing, type TemplateResult } from 'lit';
import type { DailyMessageKey } from '../messages.js';
import { renderPanel } from './panel.js';
import type { Notice, View } from './view.js';

/** The message key is also the button's part. */
export function renderButton(
  { say }: View,
  key: DailyMessageKey,
  onClick: (event: Event) => void,
): TemplateResult {
  return html`<button part="daily-button daily-secondary ${key}" @click=${onClick}>${say(key)}</button>`;
}

export function renderSaveButtons(view: View): TemplateResult {
  const { saveFile, copyProgress } = view.sharing;
  return html`<div class="buttons">
    ${renderButton(view, 'daily-save-file', saveFile)}${renderButton(view, 'daily-copy-text', copyProgress)}
  </div>`;
}

/**
 * A page that listens to `input` on the daily expects the board in its `detail`, so the `input` events of these
 * fields must not reach it.
 */
function stopPropagation(event: Event): void {
  event.stopPropagation();
}

export function renderImportButtons(view: View): TemplateResult {
  const { say, sharing, isPasting } = view;
  const fieldBefore = (event: Event): HTMLInputElement =>
    (event.currentTarget as Element).previousElementSibling as HTMLInputElement;
  const handleFile = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    if (input.files?.[0]) sharing.importFile(input.files[0]);
    // Otherwise choosing the same file again would do nothing.
    input.value = '';
  };
  return html`<div class="buttons">
      <input type="file" hidden @input=${stopPropagation} @change=${handleFile} />
      ${renderButton(view, 'daily-open-file', (event) => fieldBefore(event).click())}
      ${renderButton(view, 'daily-paste-text', sharing.startPasting)}
    </div>
    ${
      isPasting
        ? html`<textarea rows="3" dir="ltr" spellcheck="false" aria-label=${say('daily-paste-text')} @input=${stopPropagation}></textarea>
            ${renderButton(view, 'daily-import', (event) => sharing.importText(fieldBefore(event).value))}`
        : nothing
    }`;
}

/** The line is there even while it is empty, since a screen reader tells only of changes to it. */
export function renderNotice(view: View, about: Notice['about']): TemplateResult {
  const notice = view.notice?.about === about ? view.notice : undefined;
  const selectAll = (event: Event): void => (event.target as HTMLTextAreaElement).select();
  return html`<p id="${about}-notice" class="note ${notice?.isError ? 'error' : ''}" role="status">${notice?.message}</p>
    ${
      notice?.textToCopy
        ? html`<textarea readonly rows="5" dir="auto" aria-labelledby="${about}-notice" .value=${notice.textToCopy} @focus=${selectAll}></textarea>`
        : nothing
    }`;
}

/** An app on the home screen may have a store of its own, without the results that the browser has. */
export function renderImportOffer(view: View): TemplateResult {
  const { say, actions } = view;
  return renderPanel(
    view,
    say('daily-import-offer'),
    html`<p>${say('daily-import-how')}</p>
      <div part="daily-import-offer" class="group">${renderImportButtons(view)}${renderNotice(view, 'progress')}</div>
      <button part="daily-button daily-primary" class="prominent" @click=${actions.close}>${say('daily-warm-up-play')}</button>`,
  );
}

export const progressStyles = css`
  .group {
    display: grid;
    gap: 0.4em;
  }

  .group h3 {
    margin: 0;
    font-size: 1em;
  }

  .buttons {
    display: flex;
    gap: 0.4em;
  }

  .buttons button {
    flex: 1;
    min-width: 0;
    padding-inline: 0.4em;
  }

  .note[role='status'] {
    min-height: 1lh;
  }

  .error {
    color: var(--_bad);
  }

  textarea {
    padding: 0.5em;
    border: 1px solid var(--_line);
    background: none;
    color: inherit;
    font: inherit;
    resize: none;
  }
`;
