import type { ReactiveController, ReactiveElement } from 'lit';

/** What an editor's publishing system may put in place of a line break. */
const LINE_TAGS = ['BR', 'P', 'DIV', 'LI', 'TR'];

/** Reads the text between an element's tags, and again whenever it changes. */
export class ChildTextController implements ReactiveController {
  /** Undefined until the page is parsed, since half a list would give a wrong puzzle and false errors. */
  text?: string;
  readonly #host: ReactiveElement;
  #observer?: MutationObserver;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    this.#observer = new MutationObserver(this.#read);
    this.#observer.observe(this.#host, { childList: true, characterData: true, subtree: true });
    this.#host.ownerDocument.addEventListener('DOMContentLoaded', this.#read);
    this.#read();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#host.ownerDocument.removeEventListener('DOMContentLoaded', this.#read);
  }

  readonly #read = (): void => {
    if (this.#host.ownerDocument.readyState === 'loading') return;
    this.text = textOf(this.#host).trim();
    this.#host.requestUpdate();
  };
}

/** The text inside a node, with a line break wherever its markup starts a new line. */
export function textOf(node: Node): string {
  if (node.nodeType === Node.TEXT_NODE) return node.nodeValue ?? '';
  // What the page puts into a slot is no part of the list.
  if ((node as Element).slot) return '';
  const children = [...node.childNodes];
  if (node.nodeName === 'TR') return children.map((cell) => textOf(cell).trim()).join('\t');
  if (!children.some(startsLine)) return children.map(textOf).join('');
  // Where tags make the lines, the line breaks between those tags must not count again.
  const pieces = children.map((child) => (startsLine(child) ? `\n${textOf(child)}\n` : textOf(child)));
  return pieces.join('').replace(/\n\s*\n/g, '\n');
}

function startsLine(node: Node): boolean {
  return LINE_TAGS.includes(node.nodeName);
}
