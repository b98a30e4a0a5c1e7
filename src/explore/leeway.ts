/** The last two quartets are laid together, in the room that the bands before them leave. */
export const LAST_SYMBOLS = 8;

// In cells, found by trial: less leeway starves the early bands, and more the last.
const EARLY_LEEWAY = 1.7;
const LAST_LEEWAY = 1.3;

/**
 * The most empty cells that a line, `short` cells shorter than the side, may keep with `left` symbols to come.
 * The rule alone allows `left`, but the last symbols seldom fit unless the long diagonals were served early.
 */
export function mostEmpty(size: number, short: number, left: number): number {
  if (!left) return 0;
  // A fit to the profile that leaves the most arrangements. Plain arithmetic, so every machine agrees.
  const spread = (short * short) / (size * size);
  const idealShare = Math.max(0, 0.78 - 0.43 * spread - 0.9 * spread * spread);
  const atLast = Math.max(LAST_SYMBOLS - short, LAST_SYMBOLS * idealShare);
  const onTheWay = atLast + ((size - short - atLast) * (left - LAST_SYMBOLS)) / (size - LAST_SYMBOLS);
  const leeway = left > LAST_SYMBOLS ? EARLY_LEEWAY : LAST_LEEWAY;
  return Math.min(left, Math.max(left - short, Math.floor(onTheWay + leeway)));
}
