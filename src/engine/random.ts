/** Gives a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;
const GOLDEN_RATIO = 0x9e3779b9;

/**
 * FNV-1a of the seed starts a counter that MurmurHash3's finaliser scrambles. All in 32-bit integers,
 * so every JavaScript engine agrees. Every seed depends on each bit of this.
 */
export function seededRandom(seed: string): Random {
  let counter = FNV_OFFSET;
  for (let i = 0; i < seed.length; i++) counter = Math.imul(counter ^ seed.charCodeAt(i), FNV_PRIME);
  return (bound) => {
    counter = (counter + GOLDEN_RATIO) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 1) % bound;
  };
}

/** The numbers from 0 to `length - 1` in random order. */
export function permutation(length: number, random: Random): number[] {
  const order: number[] = [];
  for (let next = 0; next < length; next++) order.splice(random(next + 1), 0, next);
  return order;
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  return permutation(items.length, random).map((index) => items[index]);
}
