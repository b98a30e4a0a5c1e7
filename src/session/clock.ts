import { PLAYERS_ZONE, writeDay } from '../game/days.js';

/** Where a session gets the time from, so that a test can make it midnight. */
export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** The player's date, as in `2026-12-25`. */
  today(): string;
  /** Milliseconds on a monotonic clock, for measuring how long something takes even if the device's time is changed. */
  steady(): number;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  today: () => writeDay(PLAYERS_ZONE(new Date().getTime())),
  steady: () => Math.floor(performance.now()),
};
