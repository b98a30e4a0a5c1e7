import type { Game } from '../game/game.js';
import { returnToOriginalGame, joinGames } from '../game/history.js';
import { dayOf, formerSaveName, saveName, type Request } from '../game/request.js';
import { versionOf } from '../formats/json.js';
import { readSave, summarizeSave, writeSave } from '../formats/saved-game/saved-game.js';
import { unfinishedBoards, withBoardsInHistory } from '../game/unfinished.js';
import type { Surroundings } from './state.js';
import type { Store, StoreFailure } from './store.js';
import { SAVE_PREFIX, trimSaves } from './trim-saves.js';

const DATE_AT_END = /\d{4}-\d\d-\d\d$/;
/** How many days' saves are read to find the one that was played last. */
const RECENT_DAYS = 7;

/** The key that the request's game is saved under, and then any that release 1 had for it. */
function possibleKeys(persist: string | null, request: Request): string[] {
  if (persist === null) return [];
  return [saveName(request), formerSaveName(request)].flatMap((name) =>
    name ? [`${SAVE_PREFIX}${persist}:${name}`] : [],
  );
}

/** Undefined without `persist`. A game that was begun under a former key stays there. */
export function saveKey(persist: string | null, request: Request, store: Store): string | undefined {
  const [key, formerKey] = possibleKeys(persist, request);
  return formerKey && store.read(formerKey) ? formerKey : key;
}

/** The place in the store for one puzzle's game. A slot without a key stores nothing. */
export class SaveSlot {
  readonly key: string | undefined;
  /** True while the game in play has changes that are not in the store. */
  isAheadOfStore = false;
  /** Why the last write failed, if it did. */
  failure?: StoreFailure;
  /**
   * True if the stored game is on a puzzle from the New button of another tab, and the day's original puzzle is shown
   * in its place.
   */
  showsOriginalInstead = false;
  readonly #request: Request;
  readonly #surroundings: Surroundings;
  /** The text that this slot last read or wrote, by which it notices that someone else has written. */
  #lastSeen: string | null = null;
  /** How the keys of this puzzle's other days begin. */
  readonly #dayStems: string[];
  #queued?: Game;
  #hasTrimmed = false;

  constructor(key: string | undefined, request: Request, surroundings: Surroundings) {
    this.key = key;
    this.#request = request;
    this.#surroundings = surroundings;
    const keys = dayOf(request) ? possibleKeys(surroundings.options().persist, request) : [];
    this.#dayStems = keys.map((each) => each.replace(DATE_AT_END, ''));
  }

  get hasQueued(): boolean {
    return this.#queued !== undefined;
  }

  /**
   * The game to resume. If there is play that could not be stored, that is the game, and undo leads from it to the
   * stored one.
   */
  open(): Game | undefined {
    if (!this.key) return undefined;
    const stored = this.readIfChanged();
    const unsaved =
      this.#queued ?? readSave(this.#surroundings.store.unsaved(this.key) ?? null, this.#request);
    if (!unsaved) return stored;
    this.queue(stored ? joinGames(stored, unsaved) : unsaved);
    return this.#queued;
  }

  /** The stored game, if it has changed since this slot last read or wrote it. */
  readIfChanged(): Game | undefined {
    const text = this.key ? this.#surroundings.store.read(this.key) : null;
    if (text === this.#lastSeen) return undefined;
    const game = readSave(text, this.#request);
    // A tab with an earlier release cannot read our save, so what it wrote over that save lacks our moves.
    if (game && versionOf(text) < versionOf(this.#lastSeen)) this.isAheadOfStore = true;
    this.#lastSeen = text;
    const original =
      game?.isReplacement && !this.#resumesReplacement() ? returnToOriginalGame(game) : undefined;
    this.showsOriginalInstead = original !== undefined;
    return original ?? game;
  }

  /** For the seed `daily`: the unfinished boards of the day that was saved last, and of any that could not be saved. */
  readOtherDays(): Game[] {
    const { store } = this.#surroundings;
    const days = this.#dayStems.flatMap((stem) =>
      store.keys(stem).filter((key) => key.replace(DATE_AT_END, '') === stem),
    );
    const dateOf = (key: string): string => DATE_AT_END.exec(key)?.[0] ?? '';
    const recent = days
      .sort((first, second) => dateOf(first).localeCompare(dateOf(second)))
      .slice(-RECENT_DAYS);
    const saves = recent.map((key) => ({ key, ...summarizeSave(store.read(key)) }));
    const last = saves.sort((first, second) => first.savedAt - second.savedAt).at(-1)?.key;
    const texts = recent
      .filter((key) => key !== this.key)
      .flatMap((key) => [key === last ? store.read(key) : null, store.unsaved(key) ?? null]);
    return texts.flatMap((text) => readSave(text, this.#request) ?? []).flatMap(unfinishedBoards);
  }

  /** Keeps the game for the next `write`. */
  queue(game: Game): void {
    this.#queued = game;
    this.isAheadOfStore = true;
  }

  /**
   * Discards the queued game, because `saved` is now in play. If `saved` is the queued game itself, it still has to
   * be written and stays.
   */
  dropQueuedUnless(saved: Game): void {
    if (this.#queued === saved) return;
    this.#queued = undefined;
    this.isAheadOfStore = false;
  }

  /**
   * Stores the queued game. If another tab has stored a game since this slot last read the store, that game goes into
   * the undo history.
   */
  write(): void {
    const { key } = this;
    const game = this.#queued;
    if (!key || !game) return;
    const { store, tabStore, clock, pagePath } = this.#surroundings;
    const stored = this.readIfChanged();
    // The next day reads only the save that was written last, so each save must hold the boards of the other days.
    const merged = withBoardsInHistory(stored ? joinGames(stored, game) : game, this.readOtherDays());
    const text = writeSave(merged, clock.now());
    this.#queued = undefined;
    if (game.isReplacement && dayOf(this.#request)) tabStore.write(key, pagePath());
    // Trimming reads every save, so it is done only at a slot's first write. One save cannot grow enough to matter.
    if (!this.#hasTrimmed) trimSaves(store, key);
    this.#hasTrimmed = true;

    // These are set before writing, because the store calls its watchers during the write. A merged game counts as
    // not yet seen, so that the session loads it next.
    const seenBefore = this.#lastSeen;
    this.#lastSeen = merged === game ? text : null;
    this.isAheadOfStore = false;
    this.failure = store.write(key, text);
    if (!this.failure) {
      this.showsOriginalInstead = false;
      return;
    }
    this.#lastSeen = stored ? null : seenBefore;
    this.isAheadOfStore = true;
  }

  /**
   * Whether a saved puzzle from the New button is resumed. With the seed `daily` a visitor expects the day's puzzle,
   * so it is resumed only in the tab and the page where New was pressed.
   */
  #resumesReplacement(): boolean {
    const { tabStore, pagePath, options } = this.#surroundings;
    return !dayOf(this.#request) || (options().offersNew && tabStore.read(this.key as string) === pagePath());
  }
}
