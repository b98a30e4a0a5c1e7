// The one way in which the elements and the site read and write stored text.
import { versionOf } from '../formats/json.js';

export type StoreFailure = 'full' | 'blocked' | 'later-version';

/** What the store needs of `localStorage`, so that a test can stand in for it. */
export interface StorageArea {
  readonly length: number;
  key(index: number): string | null;
  getItem(key: string): string | null;
  setItem(key: string, text: string): void;
  removeItem(key: string): void;
}

/** Never throws, and never writes over what a later release has stored. */
export class Store {
  readonly #openArea: () => StorageArea;
  readonly #unsaved = new Map<string, string>();
  readonly #watchers = new Set<(key: string) => void>();

  /** `openArea` is a function because merely naming `localStorage` throws where it is blocked. */
  constructor(openArea: () => StorageArea) {
    this.#openArea = openArea;
  }

  /** Null if nothing is stored, or if storage is blocked. */
  read(key: string): string | null {
    return this.#attempt((area) => area.getItem(key)) ?? null;
  }

  /** The text that could not be written last time. It is remembered for as long as the page lives. */
  unsaved(key: string): string | undefined {
    return this.#unsaved.get(key);
  }

  /** Returns why the text could not be stored, or undefined if it was. */
  write(key: string, text: string): StoreFailure | undefined {
    this.#unsaved.set(key, text);
    if (versionOf(this.read(key)) > versionOf(text)) return 'later-version';
    try {
      this.#openArea().setItem(key, text);
    } catch (error) {
      return (error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked';
    }
    this.#unsaved.delete(key);
    for (const watcher of this.#watchers) watcher(key);
    return undefined;
  }

  remove(key: string): void {
    this.#unsaved.delete(key);
    this.#attempt((area) => area.removeItem(key));
  }

  /** The keys that start with `prefix`, those of unsaved text among them. */
  keys(prefix: string): string[] {
    const stored = this.#attempt((area) =>
      Array.from({ length: area.length }, (_, index) => area.key(index)),
    );
    const keys = new Set([...(stored ?? []), ...this.#unsaved.keys()]);
    return [...keys].filter((key): key is string => key?.startsWith(prefix) ?? false);
  }

  /**
   * Calls `watcher` after each write from this page, which the browser's `storage` event reports only to other tabs.
   * Returns the function that stops the watching.
   */
  watch(watcher: (key: string) => void): () => void {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  #attempt<Value>(use: (area: StorageArea) => Value): Value | undefined {
    try {
      return use(this.#openArea());
    } catch {
      return undefined;
    }
  }
}
