/** Steps of this many degrees round the colour wheel keep any number of hues well apart. */
const GOLDEN_ANGLE = 137.5;

/** The colour of a symbol's cells. It is always pale enough for dark text. */
export function colourOf(symbol: number): string {
  return `oklch(${[0.84, 0.76, 0.9][symbol % 3]} 0.11 ${(symbol * GOLDEN_ANGLE + 30) % 360})`;
}
