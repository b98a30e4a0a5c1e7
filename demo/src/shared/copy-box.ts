import { html, type TemplateResult } from 'lit';

interface CopyBox {
  /** The `id` of the text. The button is `copy-ID`. */
  readonly id: string;
  readonly text: string;
  readonly label: string;
  readonly href?: string;
  /** The text that was copied last, and what came of it. */
  readonly copied?: Copied;
  readonly onCopied: (copied: Copied) => void;
}

export interface Copied {
  readonly text: string;
  readonly message: string;
}

/** Where the browser keeps the clipboard from the page, the text is left selected for the user to copy. */
async function copy(id: string, text: string): Promise<Copied> {
  try {
    await navigator.clipboard.writeText(text);
    return { text, message: 'Copied.' };
  } catch {
    getSelection()?.selectAllChildren(document.getElementById(id) as HTMLElement);
    return { text, message: 'The text is selected: copy it from there.' };
  }
}

export function renderCopyBox({ id, text, label, href, copied, onCopied }: CopyBox): TemplateResult {
  return html`
    ${
      href
        ? html`<pre class="copy-box"><a id=${id} href=${href}>${text}</a></pre>`
        : html`<pre class="copy-box" id=${id} tabindex="0">${text}</pre>`
    }
    <div class="actions">
      <button id="copy-${id}" type="button" @click=${async () => onCopied(await copy(id, text))}>${label}</button>
      <span class="note" role="status">${copied?.text === text ? copied.message : ''}</span>
    </div>
  `;
}
