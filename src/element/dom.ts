// Finds things in the element's shadow tree, and says where the focus is.
import type { Ui } from './state/ui.js';

export function findAll(host: Element, part: string): HTMLElement[] {
  return [...(host.shadowRoot?.querySelectorAll<HTMLElement>(`[part~=${part}]`) ?? [])];
}

export function find(host: Element, part: string): HTMLElement | undefined {
  return host.shadowRoot?.querySelector<HTMLElement>(`[part~=${part}]`) ?? undefined;
}

/** The cell that is an event's target. Coordinates are not used, so that this works in a scaled or rotated page. */
export function cellOf(host: Element, { target }: Event): number | undefined {
  const element = (target as Element).closest<HTMLElement>('[role=gridcell]');
  return element ? findAll(host, 'cell').indexOf(element) : undefined;
}

/** The active cell's element or, while the word is being typed, that of its letter in the strip. */
export function activeElementOf(host: Element, { stripIndex, activeCell = 0 }: Ui): HTMLElement | undefined {
  return stripIndex === undefined
    ? findAll(host, 'cell')[activeCell]
    : findAll(host, 'strip-letter')[stripIndex];
}

export function focusedWithin(host: Element): Element | undefined {
  return host.shadowRoot?.activeElement ?? undefined;
}

export function isOnBoardOrStrip(element: Element | undefined): boolean {
  return !!element?.matches('[role=gridcell], [part~=strip-letter]');
}

export function focusIsNowhere({ ownerDocument: { activeElement, body } }: Element): boolean {
  return (activeElement ?? body) === body && !body?.isContentEditable;
}

/** Whether the element is disabled, by its own attribute or by a fieldset's. */
export function isDisabled(host: Element): boolean {
  return host.hasAttribute('disabled') || host.matches(':disabled');
}

/** Whether an event comes from what the page has put in one of the slots, which is the page's to handle. */
export function isFromSlot(host: Element, { target }: Event): boolean {
  return (target as Node).getRootNode() !== host.shadowRoot;
}

/** A listener takes only a signal of its own window, which in jsdom is not the global one. */
export function abortControllerFor({ ownerDocument }: Element): AbortController {
  return new (ownerDocument.defaultView ?? globalThis).AbortController();
}
