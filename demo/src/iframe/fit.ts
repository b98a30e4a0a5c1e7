// Keeps the whole puzzle inside the frame, and measures how high the frame should be to show it at full size.

/** Below the last of these the text could not be read, so a frame that is lower still has to scroll. */
const ZOOMS = ['96%', '92%', '88%', '84%', '80%', '76%'];

const heightOf = (puzzle: HTMLElement): number => Math.ceil(puzzle.getBoundingClientRect().height);

/** Shrinks the puzzle until it fits, and returns its height at full size. The trials end before the next paint. */
function fit(puzzle: HTMLElement, tightStyles: StyleSheet): number {
  const { classList } = document.documentElement;
  tightStyles.disabled = true;
  puzzle.style.removeProperty('zoom');
  classList.add('measuring', 'unlimited');
  const wanted = heightOf(puzzle);
  classList.remove('unlimited');

  // The element has shrunk its own board by now. Next come smaller type and buttons, and last a zoom.
  tightStyles.disabled = heightOf(puzzle) <= innerHeight;
  for (const zoom of ZOOMS) {
    if (heightOf(puzzle) <= innerHeight) break;
    puzzle.style.zoom = zoom;
  }
  classList.remove('measuring');
  return wanted;
}

export function keepFitted(puzzle: HTMLElement, onWantedHeight: (height: number) => void): void {
  const tightStyles = document.querySelector<HTMLLinkElement>('#tight')?.sheet as StyleSheet;
  let wanted = 0;
  function refit(): void {
    const height = fit(puzzle, tightStyles);
    if (height !== wanted) onWantedHeight(height);
    wanted = height;
  }
  // The fitting waits for the next frame, because a ResizeObserver must not resize what it observes.
  const observer = new ResizeObserver(() => requestAnimationFrame(refit));
  observer.observe(puzzle);
  observer.observe(document.documentElement);
}
