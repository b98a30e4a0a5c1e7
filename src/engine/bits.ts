// A set of symbols, or of columns, is a bit mask: bit i stands for number i.

export function range(length: number): number[] {
  const numbers = [];
  for (let number = 0; number < length; number++) numbers.push(number);
  return numbers;
}

export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

export function countBits(mask: number): number {
  const inPairs = mask - ((mask >>> 1) & 0x55555555);
  const inFours = (inPairs & 0x33333333) + ((inPairs >>> 2) & 0x33333333);
  return Math.imul((inFours + (inFours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function listBits(mask: number): number[] {
  const bits = [];
  for (; mask; mask &= mask - 1) bits.push(lowestBit(mask));
  return bits;
}
