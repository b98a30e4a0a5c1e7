import { render } from 'lit';

/** Renders. If that removes or hides the control that had the focus, the focus goes to `fallback`, a selector. */
export function renderKeepingFocus(view: unknown, place: HTMLElement, fallback: string): void {
  const focused = place.contains(document.activeElement) ? document.activeElement : null;
  render(view, place);
  if (!focused || (focused.isConnected && !focused.closest('[hidden]'))) return;
  // The reader may have scrolled on while a search ran.
  place.querySelector<HTMLElement>(fallback)?.focus({ preventScroll: true });
}
