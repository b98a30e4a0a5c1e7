import { LitElement, type CSSResultOrNative } from 'lit';

const copies = new WeakMap<Document, Map<CSSResultOrNative, CSSStyleSheet>>();

function textOf(style: CSSResultOrNative): string {
  return 'cssText' in style ? style.cssText : Array.from(style.cssRules, (rule) => rule.cssText).join('');
}

function adoptStylesInOwnDocument(root: ShadowRoot, styles: readonly CSSResultOrNative[]): void {
  const { ownerDocument } = root;
  const view = ownerDocument.defaultView;
  // A document without a window, as a template's is, draws nothing.
  if (!view) return;
  const sheets = copies.get(ownerDocument) ?? new Map<CSSResultOrNative, CSSStyleSheet>();
  copies.set(ownerDocument, sheets);
  root.adoptedStyleSheets = styles.map((style) => {
    const known = sheets.get(style);
    if (known) return known;
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(textOf(style));
    sheets.set(style, sheet);
    return sheet;
  });
}

/**
 * An element that keeps its styles when it is moved to another document, such as a frame's. Lit's style sheets belong
 * to the document that loaded it, so any other needs copies.
 */
export class MovableElement extends LitElement {
  /** @internal */
  adoptedCallback(): void {
    if (this.shadowRoot) adoptStylesInOwnDocument(this.shadowRoot, this.#class.elementStyles);
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    if (this.ownerDocument === document) return super.createRenderRoot();
    const root = this.attachShadow(this.#class.shadowRootOptions);
    adoptStylesInOwnDocument(root, this.#class.elementStyles);
    return root;
  }

  get #class(): typeof LitElement {
    return this.constructor as typeof LitElement;
  }
}
