// A press on a button first takes the focus from a text field, whose change could move that button from under the pointer.

const PRESSABLE = 'button, a, summary, pre, label:not(.field)';

/** Gives a function that says whether drawing must wait. `draw` is called when the press ends, before its click. */
export function holdWhilePressed(draw: () => void): () => boolean {
  let isPressed = false;
  function release(): void {
    if (!isPressed) return;
    isPressed = false;
    draw();
  }
  // A tap sends these two as well, and the focus moves between them.
  addEventListener('mousedown', ({ target }) => {
    isPressed = target instanceof Element && target.closest(PRESSABLE) !== null;
  });
  for (const type of ['mouseup', 'dragend', 'contextmenu', 'keydown'])
    addEventListener(type, release, { capture: true });
  return () => isPressed;
}
