import type { Clock } from './clock.js';

/** A running stopwatch is ticked every second, so a gap this long means that the device was asleep. */
const LONGEST_GAP_MS = 30_000;

/** Measures the playing time that has not yet been added to the game. */
export class Stopwatch {
  readonly #clock: Clock;
  #countedMs = 0;
  /** Undefined while it stands still. */
  #lastTick?: number;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  get isRunning(): boolean {
    return this.#lastTick !== undefined;
  }

  get elapsedMs(): number {
    return this.#elapsedAt(this.#clock.steady());
  }

  /** Counts the time since the last tick, and says whether the time until the next one counts too. */
  tick(keepsRunning: boolean = this.isRunning): void {
    const now = this.#clock.steady();
    this.#countedMs = this.#elapsedAt(now);
    this.#lastTick = keepsRunning ? now : undefined;
  }

  /** Returns the time that it has measured, and goes on from zero. */
  take(): number {
    this.tick();
    const measured = this.#countedMs;
    this.#countedMs = 0;
    return measured;
  }

  #elapsedAt(now: number): number {
    const gap = now - (this.#lastTick ?? now);
    return this.#countedMs + (gap > LONGEST_GAP_MS ? 0 : gap);
  }
}
