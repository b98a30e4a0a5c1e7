// Keeps the whole puzzle inside the frame, and finds the height that it would rather have.

/** Any smaller and the text could not be read, so the frame scrolls. */
const ZOOMS = ['96%', '92%', '88%', '84%', '80%', '76%'];

const heightOf = (puzzle: HTMLElement): number => Math.ceil(puzzle.getBoundingClientRect().height);

/** All of it happens between two paints. Gives the wanted height. */
function fit(puzzle: HTMLElement, tightStyles: StyleSheet): number {
  const { classList } = document.documentElement;
  tightStyles.disabled = true;
  puzzle.style.removeProperty('zoom');
  classList.add('measuring', 'unlimited');
  const wanted = heightOf(puzzle);
  classList.remove('unlimited');

  // The element shrinks its own board first.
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
  // Not at once, since an observer must not resize what it observes.
  const observer = new ResizeObserver(() => requestAnimationFrame(refit));
  observer.observe(puzzle);
  observer.observe(document.documentElement);
}
