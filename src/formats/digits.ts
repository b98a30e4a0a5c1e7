// A run of choices as one large number, in letters and digits. A choice among n costs just log2(n) bits.
const BASE_62 = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
/** A count is written in octal, lowest digit first, each digit followed by whether there is more. */
const COUNT_BASE = 8;

export function toBase62(number: bigint): string {
  let text = '';
  for (let rest = number; rest > 0n; rest /= 62n) text = BASE_62[Number(rest % 62n)] + text;
  return text;
}

export class DigitWriter {
  #number = 0n;
  #placeValue = 1n;

  /** `value` is from 0 to `options - 1`. */
  choice(value: number, options: number): void {
    this.#number += BigInt(value) * this.#placeValue;
    this.#placeValue *= BigInt(options);
  }

  flag(value: boolean): void {
    this.choice(Number(value), 2);
  }

  count(value: number): void {
    this.choice(value % COUNT_BASE, COUNT_BASE);
    this.flag(value >= COUNT_BASE);
    if (value >= COUNT_BASE) this.count(Math.floor(value / COUNT_BASE));
  }

  toString(): string {
    return toBase62(this.#number);
  }
}

/** Reads what a `DigitWriter` wrote, by the same calls in the same order. Throws a `RangeError` at nonsense. */
export class DigitReader {
  #number = 0n;

  constructor(text: string) {
    for (const digit of text) this.#number = this.#number * 62n + BigInt(BASE_62.indexOf(digit));
  }

  get isAtEnd(): boolean {
    return this.#number === 0n;
  }

  choice(options: number): number {
    const value = this.#number % BigInt(options);
    this.#number /= BigInt(options);
    return Number(value);
  }

  flag(): boolean {
    return this.choice(2) === 1;
  }

  count(limit: number): number {
    let value = this.choice(COUNT_BASE);
    for (let placeValue = COUNT_BASE; this.flag(); placeValue *= COUNT_BASE) {
      value += this.choice(COUNT_BASE) * placeValue;
    }
    if (value <= limit) return value;
    throw new RangeError(`A count is over ${limit}.`);
  }

  /** A count, and then so many items. */
  list<Item>(limit: number, readItem: () => Item): Item[] {
    return Array.from({ length: this.count(limit) }, readItem);
  }
}
