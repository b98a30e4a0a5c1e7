import type { ReactiveController } from 'lit';
import type { Game } from '../../game/game.js';
import { returnToOwnGame } from '../../game/history.js';
import { dayOf, saveName, type Request } from '../../game/request.js';
import { readSave, SAVE_VERSION, timeOf, versionOf, writeSave } from '../../game/saves/saved-game.js';
import type { SaveErrorDetail } from '../events.js';
import { listen, shows } from '../host.js';
import type { GridProperties } from '../properties.js';
import { KEY_PREFIX, keysStartingWith, readStore, trimSaves, writeStore } from './browser-store.js';

export type SaveFailure = SaveErrorDetail['reason'];

/** One entry of the store, and what this element knows of it. */
interface Slot {
  readonly key: string;
  readonly request: Request;
  lastSeen: string | null;
  isLaterVersion: boolean;
  hasMadeRoom: boolean;
}

const DATE_AT_END = /\d{4}-\d\d-\d\d$/;
/** So many days' saves are read to find the one that was played last. */
const RECENT_DAYS = 7;

/** `storage` events reach other tabs only, so the elements of one page tell each other. */
const connected = new Set<StorageController>();
/** By key. They outlast their elements, since a page may make a new one for each puzzle. */
const unstoredGames = new Map<string, Game>();

/** Reads and writes the save of the puzzle in play, and says when another element or tab has written it. */
export class StorageController implements ReactiveController {
  /** Why the last write failed, if it did. */
  failure?: SaveFailure;
  /** The save's game is one that New dealt elsewhere, and this element shows the day's own in its place. */
  isDiverted = false;
  /** The news came from a tab with an earlier release, which could not read the save that it replaced. */
  wasOverwritten = false;
  readonly #host: GridProperties;
  readonly #onNews: () => void;
  #slot?: Slot;
  #stopListening?: () => void;

  constructor(host: GridProperties, onNews: () => void) {
    this.#host = host;
    this.#onNews = onNews;
    host.addController(this);
  }

  /** The game that this save should hold, if the last try to write it failed. */
  get unstored(): Game | undefined {
    return this.#slot && unstoredGames.get(this.#slot.key);
  }

  /** Turns to the request's save, or to none without `persist`. True if that is a change. */
  select(request: Request): boolean {
    const key = this.#keyOf(request);
    if (key === this.#slot?.key) return false;
    this.#slot = key
      ? { key, request, lastSeen: null, isLaterVersion: false, hasMadeRoom: false }
      : undefined;
    this.failure = undefined;
    this.isDiverted = false;
    return true;
  }

  /** For `daily`: another day's game, if that was played after this day's. */
  readOtherDay(): Game | undefined {
    const slot = this.#slot;
    if (!slot || !dayOf(slot.request)) return undefined;
    const stem = slot.key.replace(DATE_AT_END, '');
    const days = keysStartingWith(stem).filter((key) => key.replace(DATE_AT_END, '') === stem);
    const recent = days.sort().slice(-RECENT_DAYS);
    const last = recent.sort((first, second) => timeOf(readStore(first)) - timeOf(readStore(second))).at(-1);
    return last && last !== slot.key ? readSave(readStore(last), slot.request) : undefined;
  }

  /** The saved game, if this element has not seen it yet. */
  readNews(): Game | undefined {
    const slot = this.#slot;
    const text = slot ? readStore(slot.key) : null;
    if (!slot || text === slot.lastSeen) return undefined;
    const version = versionOf(text) ?? SAVE_VERSION;
    this.wasOverwritten = version < (versionOf(slot.lastSeen) ?? 0);
    slot.lastSeen = text;
    const game = readSave(text, slot.request);
    slot.isLaterVersion = version > SAVE_VERSION;
    const own = game?.dealt && !this.#resumesDealt(slot) ? returnToOwnGame(game) : undefined;
    this.isDiverted = own !== undefined;
    return own ?? game;
  }

  /** True if the game is now in the store. */
  write(game: Game): boolean {
    const slot = this.#slot;
    if (!slot) return false;
    const text = writeSave(game);
    this.failure = slot.isLaterVersion ? 'later-version' : this.#store(slot, text);
    if (this.failure) {
      unstoredGames.set(slot.key, game);
      return false;
    }
    unstoredGames.delete(slot.key);
    slot.lastSeen = text;
    this.isDiverted = false;
    if (game.dealt && dayOf(slot.request)) writeStore(slot.key, location.pathname, 'sessionStorage');
    for (const other of connected) if (other !== this && other.#slot?.key === slot.key) other.#onNews();
    return true;
  }

  hostConnected(): void {
    connected.add(this);
    // A page that comes back from the browser's cache has missed the events.
    this.#stopListening = listen(window, ['storage', 'pageshow'], this.#onNews);
    this.#onNews();
  }

  hostDisconnected(): void {
    connected.delete(this);
    this.#stopListening?.();
  }

  #keyOf(request: Request): string | undefined {
    const name = this.#host.persist;
    return name === null ? undefined : `${KEY_PREFIX}${name}:${saveName(request)}`;
  }

  /** A day's puzzle is the same everywhere, so one dealt in its place comes back only where it was dealt. */
  #resumesDealt({ key, request }: Slot): boolean {
    return (
      !dayOf(request) || (shows(this.#host, 'new') && readStore(key, 'sessionStorage') === location.pathname)
    );
  }

  #store(slot: Slot, text: string): SaveFailure | undefined {
    const failure = writeStore(slot.key, text);
    // Once for each puzzle is enough, since one save is small.
    if (slot.hasMadeRoom) return failure;
    slot.hasMadeRoom = true;
    trimSaves(slot.key);
    return failure && writeStore(slot.key, text);
  }
}
