/** The height of what stands above and below the board: the top row, the strip, the pad and the controls. */
const AROUND_BOARD_PX = 245;
const CLUE_PX = 40;
/** Past this a taller box would push the pad off a laptop's screen. */
export const LARGEST_BOARD_PX = 435;

/**
 * The `style` that gives either element a box of its final size before its script has run, so that the page does not
 * move. The element fits any puzzle into it. On a phone the board is as wide as the screen.
 */
export function boxStyle({ hasClue = true }: { readonly hasClue?: boolean } = {}): string {
  const around = AROUND_BOARD_PX + (hasClue ? CLUE_PX : 0);
  return `display:block;height:min(100vw + ${around}px, ${LARGEST_BOARD_PX + around}px)`;
}
