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
