// What several controllers ask of their host.
import { readControls, type Control } from '../game/options.js';
import type { GridProperties } from './properties.js';

export function shows(host: GridProperties, control: Control): boolean {
  return readControls(host.controls).value.includes(control);
}

/** By its own attribute, or by a fieldset's. */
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
 * Gives the function that stops the listening. It remembers the target, since an element that is moved to
 * another document already belongs there when it is told that it was removed.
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
