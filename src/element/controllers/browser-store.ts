// The browser's stores, any use of which may throw, and the rule that keeps saves from filling them.
import { trimmableSince, trimSave } from '../../game/saves/saved-game.js';

export const KEY_PREFIX = 'music-grid:';
/** In characters, of keys and saves together. */
const BUDGET = 1_000_000;

type StoreName = 'localStorage' | 'sessionStorage';
export type StoreFailure = 'full' | 'blocked';

export function readStore(key: string, store: StoreName = 'localStorage'): string | null {
  try {
    return window[store].getItem(key);
  } catch {
    return null;
  }
}

export function writeStore(
  key: string,
  text: string,
  store: StoreName = 'localStorage',
): StoreFailure | undefined {
  try {
    window[store].setItem(key, text);
    return undefined;
  } catch (error) {
    return (error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked';
  }
}

export function keysStartingWith(prefix: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

/** Drops the undo histories of the oldest saves, but for `keyInPlay`, until all fit the budget. */
export function trimSaves(keyInPlay: string): void {
  const saves = keysStartingWith(KEY_PREFIX).map((key) => ({ key, text: readStore(key) ?? '' }));
  let excess = saves.reduce((total, { key, text }) => total + key.length + text.length, 0) - BUDGET;
  if (excess <= 0) return;
  const trimmable = saves.flatMap(({ key, text }) => {
    const savedAt = key === keyInPlay ? undefined : trimmableSince(text);
    return savedAt === undefined ? [] : [{ key, text, savedAt }];
  });
  for (const { key, text } of trimmable.sort((first, second) => first.savedAt - second.savedAt)) {
    if (excess <= 0) return;
    const trimmed = trimSave(text);
    writeStore(key, trimmed);
    excess -= text.length - trimmed.length;
  }
}
