// A set of symbols, or of columns, is a bit mask: bit i stands for number i.

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

export function countBits(mask: number): number {
  let count = 0;
  for (; mask; mask &= mask - 1) count++;
  return count;
}

export function listBits(mask: number): number[] {
  const bits = [];
  for (; mask; mask &= mask - 1) bits.push(lowestBit(mask));
  return bits;
}
