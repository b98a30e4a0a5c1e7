// The buttons that save a player's progress and bring it in, and the line that says how that went.
import { css, html, nothing, type TemplateResult } from 'lit';
import type { DailyMessageKey } from '../messages.js';
import type { Notice } from '../ui-state.js';
import { renderPanel } from './panel.js';
import type { DailyView } from './view.js';

/** The message key is also the button's part. */
export function renderButton(
  { say }: DailyView,
  key: DailyMessageKey,
  onClick: (event: Event) => void,
): TemplateResult {
  return html`<button part="daily-button daily-secondary ${key}" @click=${onClick}>${say(key)}</button>`;
}

export function renderSaveButtons(view: DailyView): TemplateResult {
  const { saveFile, copyProgress } = view.actions;
  return html`<div class="buttons">
    ${renderButton(view, 'daily-save-file', saveFile)}${renderButton(view, 'daily-copy-text', copyProgress)}
  </div>`;
}

export function renderImportButtons(view: DailyView): TemplateResult {
  const { say, actions, ui } = view;
  const fieldBefore = (event: Event): HTMLInputElement =>
    (event.currentTarget as Element).previousElementSibling as HTMLInputElement;
  const handleFile = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    if (input.files?.[0]) actions.importFile(input.files[0]);
    // Otherwise choosing the same file again would do nothing.
    input.value = '';
  };
  return html`<div class="buttons">
      <input type="file" hidden @change=${handleFile} />
      ${renderButton(view, 'daily-open-file', (event) => fieldBefore(event).click())}
      ${renderButton(view, 'daily-paste-text', actions.startPasting)}
    </div>
    ${
      ui.isPasting
        ? html`<textarea rows="3" dir="ltr" spellcheck="false" aria-label=${say('daily-paste-text')} data-focus></textarea>
            ${renderButton(view, 'daily-import', (event) => actions.importText(fieldBefore(event).value))}`
        : nothing
    }`;
}

/** The line is there even while it is empty, since a screen reader tells only of changes to it. */
export function renderNotice(view: DailyView, about: Notice['about']): TemplateResult {
  const notice = view.ui.notice?.about === about ? view.ui.notice : undefined;
  const selectAll = (event: Event): void => (event.target as HTMLTextAreaElement).select();
  return html`<p id="${about}-notice" class="notice note ${notice?.isError ? 'error' : ''}" role="status">${notice?.message}</p>
    ${
      notice?.textToCopy
        ? html`<textarea readonly rows="5" dir="auto" aria-labelledby="${about}-notice" .value=${notice.textToCopy} @focus=${selectAll}></textarea>`
        : nothing
    }`;
}

export function renderImportOffer(view: DailyView): TemplateResult {
  const { say, actions } = view;
  return renderPanel(
    view,
    say('daily-import-offer'),
    html`<p class="lead">${say('daily-import-how')}</p>
      <div part="daily-import-offer" class="group">${renderImportButtons(view)}${renderNotice(view, 'progress')}</div>
      <button part="daily-button daily-primary" class="prominent" @click=${actions.close}>${say('daily-warm-up-play')}</button>`,
  );
}

export const progressStyles = css`
  .group {
    display: grid;
    gap: 0.4em;
  }

  .group h3 + p {
    margin-bottom: 0.3em;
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

  .notice {
    min-height: 1lh;
  }

  .error {
    color: var(--_bad);
  }

  textarea {
    padding: 0.5em;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: none;
    color: inherit;
    font: inherit;
    resize: none;
  }
`;
