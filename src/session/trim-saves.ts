// Keeps years of saved games from filling a site's storage, by dropping undo histories. No save is ever deleted.
import { summarizeSave, trimSave } from '../formats/saved-game/saved-game.js';
import type { Store } from './store.js';

export const SAVE_PREFIX = 'music-grid:';

/** The size above which saves are trimmed, in characters of keys and saves together. */
const BUDGET = 1_000_000;
/** The newest games under way keep their histories up to this size, even if finished games alone pass the budget. */
const RESERVED_FOR_GAMES_UNDER_WAY = 100_000;

/** Trims finished games first, and of each kind the oldest first. The save under `keyInPlay` is left whole. */
export function trimSaves(store: Store, keyInPlay: string): void {
  const saves = store.keys(SAVE_PREFIX).map((key) => ({ key, text: store.read(key) ?? '' }));
  let excess = saves.reduce((total, { key, text }) => total + key.length + text.length, 0) - BUDGET;
  if (excess <= 0) return;

  const trimmable = saves
    .filter(({ key }) => key !== keyInPlay && store.unsaved(key) === undefined)
    .map((save) => ({ ...save, ...summarizeSave(save.text) }))
    .filter(({ hasHistory }) => hasHistory)
    .sort((first, second) => +second.isFinished - +first.isFinished || first.savedAt - second.savedAt);
  let untrimmedLength = trimmable.reduce((total, { text }) => total + text.length, 0);
  for (const { key, text, isFinished } of trimmable) {
    untrimmedLength -= text.length;
    if (excess <= 0 || (!isFinished && untrimmedLength < RESERVED_FOR_GAMES_UNDER_WAY)) return;
    const trimmed = trimSave(text);
    store.write(key, trimmed);
    excess -= text.length - trimmed.length;
  }
}
