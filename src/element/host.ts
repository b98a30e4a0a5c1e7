// Helpers that several controllers share.
import { readControls, type Control } from '../game/options.js';
import type { GridProperties } from './properties.js';

export function showsControl(host: GridProperties, control: Control): boolean {
  return readControls(host.controls).value.includes(control);
}

/** Whether the element is disabled, by its own attribute or by a fieldset's. */
export function isDisabled(host: GridProperties): boolean {
  return host.disabled || host.matches(':disabled');
}

export function focusedWithin(host: GridProperties): Element | undefined {
  return host.shadowRoot?.activeElement ?? undefined;
}

export function focusIsNowhere({ ownerDocument: { activeElement, body } }: GridProperties): boolean {
  return (activeElement ?? body) === body && !body?.isContentEditable;
}

/**
 * Adds the listener, and returns the function that removes it. That function remembers the target, because an element
 * that is moved to another document already has its new `ownerDocument` when it is disconnected.
 */
export function listen<Kind extends Event>(
  target: EventTarget | null,
  types: readonly string[],
  listener: (event: Kind) => void,
  capture = false,
): () => void {
  for (const type of types) target?.addEventListener(type, listener as EventListener, capture);
  return () => {
    for (const type of types) target?.removeEventListener(type, listener as EventListener, capture);
  };
}
