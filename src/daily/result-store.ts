import { readDay, writeDay, type Day } from './days.js';
import { isOfLaterVersion, readResult, writeResult } from './result-format.js';
import { isFinished, type Result, type Results } from './results.js';

const VISITED = 'visited';

/**
 * One daily's results. Each day has its own entry, read afresh at each use, so that neither another tab nor damage
 * to one entry can cost a second day.
 */
export class ResultStore {
  readonly #prefix: string;
  readonly #openStorage: () => Storage;
  /** What a full or blocked store would not take. It lasts as long as the page. */
  readonly #unsaved = new Map<string, string>();

  /** `openStorage` is a function because merely naming `localStorage` throws where it is blocked. */
  constructor(name: string, openStorage: () => Storage) {
    this.#prefix = `music-grid-daily:${name}:`;
    this.#openStorage = openStorage;
  }

  get(day: Day): Result | undefined {
    return readResult(this.#read(writeDay(day)));
  }

  all(): Results {
    const results = new Map<Day, Result>();
    for (const entry of this.#entries()) {
      const day = readDay(entry);
      const result = readResult(this.#read(entry));
      if (day !== undefined && result) results.set(day, result);
    }
    return results;
  }

  /** A day's first finish stands, whatever is played afterwards. */
  record(day: Day, result: Result): void {
    if (!isFinished(this.get(day))) this.#write(writeDay(day), writeResult(result));
  }

  get visited(): boolean {
    return this.#read(VISITED) !== '';
  }

  markVisited(): void {
    this.#write(VISITED, '1');
  }

  #entries(): string[] {
    const stored = this.#attempt(Object.keys) ?? [];
    const own = stored.filter((key) => key.startsWith(this.#prefix));
    return [...own.map((key) => key.slice(this.#prefix.length)), ...this.#unsaved.keys()];
  }

  #read(entry: string): string {
    return (
      this.#unsaved.get(entry) ?? this.#attempt((storage) => storage.getItem(this.#prefix + entry)) ?? ''
    );
  }

  #write(entry: string, text: string): void {
    this.#unsaved.set(entry, text);
    this.#attempt((storage) => {
      if (isOfLaterVersion(storage.getItem(this.#prefix + entry) ?? '')) return;
      storage.setItem(this.#prefix + entry, text);
      this.#unsaved.delete(entry);
    });
  }

  #attempt<Value>(use: (storage: Storage) => Value): Value | undefined {
    try {
      return use(this.#openStorage());
    } catch {
      // The game goes on. The grid, which uses the same store, tells the player.
      return undefined;
    }
  }
}
