// The plans that this browser keeps. Each has a key of its own, so opening one daily never replaces another.
import type { Store, StoreFailure } from 'music-grid/session/store';
import { Refusal } from './refusal.js';
import { readSavedFile, writeSavedFile, type SavedPlan } from '../../formats/desk-file/desk-file.js';

export const KEY_PREFIX = 'music-grid-site:desk:';

export interface StoredPlan extends SavedPlan {
  readonly id: string;
}

export class PlanStore {
  readonly #store: Store;
  /** Reading a year of days takes a moment, so each text is read once. */
  readonly #known = new Map<string, { text: string; stored?: StoredPlan }>();

  constructor(store: Store) {
    this.#store = store;
  }

  /** Gives the same object until the stored text changes. A damaged plan, or one of a later version, is left alone. */
  get(id: string): StoredPlan | undefined {
    const text = this.#store.unsaved(KEY_PREFIX + id) ?? this.#store.read(KEY_PREFIX + id);
    if (text === null) return undefined;
    if (this.#known.get(id)?.text !== text) this.#known.set(id, { text, stored: readStored(id, text) });
    return this.#known.get(id)?.stored;
  }

  /** The plan that was changed last comes first. */
  all(): StoredPlan[] {
    const plans = this.#store.keys(KEY_PREFIX).flatMap((key) => this.get(key.slice(KEY_PREFIX.length)) ?? []);
    return plans.sort((first, second) => second.changedAt - first.changedAt);
  }

  put(stored: StoredPlan): StoreFailure | undefined {
    const text = writeSavedFile(stored);
    this.#known.set(stored.id, { text, stored });
    return this.#store.write(KEY_PREFIX + stored.id, text);
  }

  remove(id: string): void {
    this.#store.remove(KEY_PREFIX + id);
  }
}

function readStored(id: string, text: string): StoredPlan | undefined {
  try {
    return { id, ...readSavedFile(text) };
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
