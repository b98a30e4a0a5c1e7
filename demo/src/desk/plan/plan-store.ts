// The plans that this browser keeps. Each has a key of its own, so opening one daily never replaces another.
import type { Store, StoreFailure } from 'music-grid/session/store';
import { readDeskFile, writeDeskFile, type SavedPlan } from '../../formats/desk-file/desk-file.js';
import { upgradeVersion1 } from '../../formats/desk-file/version-1.js';
import { mergePlans } from './merge.js';
import { reasonOf } from './refusal.js';

export const KEY_PREFIX = 'music-grid-site:desk:';

export interface StoredPlan extends SavedPlan {
  readonly id: string;
}

/** A plan that is damaged, or of a later version. It is never written over. */
export interface UnreadablePlan {
  readonly id: string;
  readonly text: string;
  readonly reason: string;
}

interface Slot {
  /** What the browser held when this tab last looked. Reading a year of days takes a moment, so it is read once. */
  readonly text: string | null;
  readonly stored?: StoredPlan;
  readonly unreadable?: UnreadablePlan;
  /** This tab's plan, while the browser will not take it. */
  readonly unsaved?: StoredPlan;
}

export class PlanStore {
  readonly #store: Store;
  readonly #slots = new Map<string, Slot>();

  constructor(store: Store) {
    this.#store = store;
  }

  /** Stores each plan of an earlier version anew. */
  async upgrade(): Promise<void> {
    for (const { id, text } of this.unreadable()) {
      try {
        const upgraded = readDeskFile(await upgradeVersion1(text));
        // Another tab may have got there first.
        if (this.#slot(id).text === text) this.put({ id, ...upgraded });
      } catch (error) {
        this.#slots.set(id, { text, unreadable: { id, text, reason: reasonOf(error) } });
      }
    }
  }

  /** Gives the same object until the plan changes. */
  get(id: string): StoredPlan | undefined {
    const { unsaved, stored } = this.#slot(id);
    return unsaved ?? stored;
  }

  /** The plan that was changed last comes first. */
  all(): StoredPlan[] {
    const plans = this.#ids().flatMap((id) => this.get(id) ?? []);
    return plans.sort((first, second) => second.changedAt - first.changedAt);
  }

  unreadable(): UnreadablePlan[] {
    return this.#ids().flatMap((id) => (this.get(id) ? [] : (this.#slot(id).unreadable ?? [])));
  }

  put(stored: StoredPlan): StoreFailure | undefined {
    const text = writeDeskFile(stored);
    const before = this.#slot(stored.id);
    const failure = this.#store.write(KEY_PREFIX + stored.id, text);
    this.#slots.set(stored.id, failure ? { ...before, unsaved: stored } : { text, stored });
    return failure;
  }

  remove(id: string): void {
    this.#store.remove(KEY_PREFIX + id);
    this.#slots.delete(id);
  }

  #ids(): string[] {
    return this.#store.keys(KEY_PREFIX).map((key) => key.slice(KEY_PREFIX.length));
  }

  /** What another tab has stored joins what this one could not store, so that neither is lost at the next save. */
  #slot(id: string): Slot {
    const text = this.#store.read(KEY_PREFIX + id);
    const before = this.#slots.get(id);
    if (before?.text === text) return before;

    const slot = readSlot(id, text);
    let unsaved = before?.unsaved;
    if (unsaved && slot.stored) {
      const base = before?.stored ?? unsaved;
      unsaved = { ...unsaved, plan: mergePlans(base.plan, unsaved.plan, slot.stored.plan) };
    }
    this.#slots.set(id, { ...slot, unsaved });
    return { ...slot, unsaved };
  }
}

function readSlot(id: string, text: string | null): Slot {
  if (text === null) return { text };
  try {
    return { text, stored: { id, ...readDeskFile(text) } };
  } catch (error) {
    return { text, unreadable: { id, text, reason: reasonOf(error) } };
  }
}
