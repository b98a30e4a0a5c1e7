import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { byId } from './page.js';

interface CopyBox {
  /** The `id` of the text. The button's is `copy-ID`. */
  readonly id: string;
  readonly text: string;
  /** The button's text. */
  readonly label: string;
  /** Makes the text a link. */
  readonly href?: string;
}

/**
 * Copies text, and returns what to tell the user. Where the browser keeps the clipboard from the page,
 * `shownIn` is selected so that the user can copy it.
 */
export async function copyText(text: string, shownIn: HTMLElement): Promise<string> {
  try {
    await navigator.clipboard.writeText(text);
    return 'Copied.';
  } catch {
    getSelection()?.selectAllChildren(shownIn);
    return 'The text is selected: copy it from there.';
  }
}

/** Text with a button that copies it. The status is keyed by the text, so "Copied." goes when the text changes. */
export function renderCopyBox({ id, text, label, href }: CopyBox): TemplateResult {
  const handleClick = async (): Promise<void> => {
    const status = byId(`copy-${id}-status`);
    status.textContent = await copyText(text, byId(id));
  };
  return html`
    ${
      href
        ? html`<pre class="copy-box"><a id=${id} href=${href}>${text}</a></pre>`
        : html`<pre class="copy-box" id=${id} tabindex="0">${text}</pre>`
    }
    <div class="actions">
      <button id="copy-${id}" type="button" @click=${handleClick}>${label}</button>
      ${keyed(text, html`<span id="copy-${id}-status" class="note" role="status"></span>`)}
    </div>
  `;
}
