// The puzzle fills its frame. This measures how high the frame should be to show it at full size.

/** The class lifts the frame's limit, and is gone again before the next paint. */
function measure(puzzle: HTMLElement): number {
  const { classList } = document.documentElement;
  classList.add('measuring');
  const { height } = puzzle.getBoundingClientRect();
  classList.remove('measuring');
  return Math.ceil(height);
}

export function watchWantedHeight(puzzle: HTMLElement, onChange: (height: number) => void): void {
  let wanted = 0;
  function check(): void {
    const height = measure(puzzle);
    if (height !== wanted) onChange(height);
    wanted = height;
  }
  // A daily shows a board of another size on another day, and when a button ends a lesson.
  for (const type of ['resize', 'day-change', 'click'])
    addEventListener(type, () => requestAnimationFrame(check));
  requestAnimationFrame(check);
}
