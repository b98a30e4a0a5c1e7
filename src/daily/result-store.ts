import type { Store } from '../session/store.js';
import { readDay, writeDay, type Day } from '../game/days.js';
import { readResult, writeResult, type Result } from '../formats/daily-result.js';
import { isBetter, type Results } from './results.js';
import type { LessonName } from './lessons/lessons.js';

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

  /** Whether the player has taken this lesson, or turned it down. */
  wasOffered(name: LessonName): boolean {
    return name === 'warm-up'
      ? Boolean(this.#read('visited'))
      : this.#read('lessons').split(' ').includes(name);
  }

  markOffered(name: LessonName): void {
    if (this.wasOffered(name)) return;
    if (name === 'warm-up') this.#store.write(`${this.prefix}visited`, '1');
    else this.#store.write(`${this.prefix}lessons`, `${this.#read('lessons')} ${name}`.trim());
  }

  #read(name: string): string {
    return this.#store.unsaved(this.prefix + name) ?? this.#store.read(this.prefix + name) ?? '';
  }

  #keyOf(day: Day): string {
    return this.prefix + writeDay(day);
  }
}
