import type { Store } from '../session/store.js';
import { readDay, writeDay, type Day } from '../game/days.js';
import { readResult, writeResult } from '../formats/daily-result.js';
import { isBetter, type Result, type Results } from './results.js';

/**
 * One daily's results. Each day has a key of its own, which is read afresh at each use. Another tab's write, or
 * damage to one entry, therefore cannot lose the result of any other day.
 */
export class ResultStore {
  /** Every key of this daily starts with this. */
  readonly prefix: string;
  readonly #store: Store;

  constructor(name: string, store: Store) {
    this.prefix = `music-grid-daily:${name}:`;
    this.#store = store;
  }

  get(day: Day): Result | undefined {
    const key = this.#keyOf(day);
    const stored = readResult(this.#store.read(key));
    const unsaved = readResult(this.#store.unsaved(key));
    // Another tab may have stored a better result than the one that this tab failed to store.
    return stored && isBetter(stored, unsaved) ? stored : unsaved;
  }

  all(): Results {
    const results = new Map<Day, Result>();
    for (const key of this.#store.keys(this.prefix)) {
      const day = readDay(key.slice(this.prefix.length));
      const result = day !== undefined && this.get(day);
      if (result) results.set(day, result);
    }
    return results;
  }

  set(day: Day, result: Result): void {
    this.#store.write(this.#keyOf(day), writeResult(result));
  }

  /** Whether the store refused the day's result, which then lasts only as long as the page. */
  isUnsaved(day: Day): boolean {
    return this.#store.unsaved(this.#keyOf(day)) !== undefined;
  }

  get hasVisited(): boolean {
    const key = `${this.prefix}visited`;
    return Boolean(this.#store.read(key) ?? this.#store.unsaved(key));
  }

  markVisited(): void {
    this.#store.write(`${this.prefix}visited`, '1');
  }

  #keyOf(day: Day): string {
    return this.prefix + writeDay(day);
  }
}
