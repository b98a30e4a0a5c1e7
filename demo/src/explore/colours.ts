/** The first five symbols have the hues that the grid gives M, U, S, I and C. */
const FIRST_HUE = 22;
const HUES_IN_A_TURN = 5;
/** Each further turn of the colour wheel is shifted by the golden section of a step, which keeps the hues apart. */
const SHIFT = 0.382;

/** The colour of a symbol's cells. It is always pale enough for dark text. */
export function colourOf(symbol: number): string {
  const steps = symbol + SHIFT * Math.floor(symbol / HUES_IN_A_TURN);
  return `oklch(${[0.84, 0.9, 0.76][symbol % 3]} 0.11 ${FIRST_HUE + (steps * 360) / HUES_IN_A_TURN})`;
}
