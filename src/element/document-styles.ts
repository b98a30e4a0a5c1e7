// Lit's style sheets belong to the document that loaded it. In another, such as a frame's, the element needs copies.
import type { CSSResultOrNative } from 'lit';

const copies = new WeakMap<Document, Map<CSSResultOrNative, CSSStyleSheet>>();

function textOf(style: CSSResultOrNative): string {
  return 'cssText' in style ? style.cssText : Array.from(style.cssRules, (rule) => rule.cssText).join('');
}

export function adoptStylesInOwnDocument(root: ShadowRoot, styles: readonly CSSResultOrNative[]): void {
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
