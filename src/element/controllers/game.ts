import { isSolved } from '../../engine/board/board.js';
import { isJustBegun, isTouched, sameBoard, withTally, type Game } from '../../game/game.js';
import { stack } from '../../game/history.js';
import { higherHintLevel } from '../../game/options.js';
import type { Request } from '../../game/request.js';
import { shows } from '../host.js';
import type { GridProperties } from '../properties.js';
import { ClockController } from './clock.js';
import { StorageController } from './storage.js';

export interface GameListener {
  /** Whether the board is there for the player to see. */
  isInSight(): boolean;
  /** The game changed, by a move or otherwise. */
  onGame(before: Game | undefined, now: Game): void;
  /** Its board came from a save. */
  onRestored(): void;
}

/** Holds the game in play, and keeps its time and its save in step with it. */
export class GameController {
  readonly clock: ClockController;
  readonly storage: StorageController;
  readonly #host: GridProperties;
  readonly #listener: GameListener;
  #game?: Game;
  /** The game holds changes that are in no store. */
  #isUnsaved = false;
  /** While another puzzle is on its way, the store's news is not about this game. */
  #isSetAside = true;

  constructor(host: GridProperties, listener: GameListener) {
    this.#host = host;
    this.#listener = listener;
    this.storage = new StorageController(host, () => this.followSave());
    this.clock = new ClockController(host, {
      isPlaying: () => this.#isUnderWay() && listener.isInSight(),
      bankedMs: () => this.#game?.tally.elapsedMs ?? 0,
      beforeStop: () => this.saveTally(),
    });
  }

  /** The last one played. It outlasts an error in the attributes, so that mending that loses nothing. */
  get game(): Game | undefined {
    return this.#game;
  }

  /** Stops keeping the game, until `begin` or `takeUp`. */
  setAside(): void {
    this.saveTally();
    this.#isSetAside = true;
  }

  takeUp(): void {
    this.#isSetAside = false;
  }

  /** Starts on another puzzle. */
  begin(game: Game): void {
    this.clock.reset();
    this.#isSetAside = false;
    this.#isUnsaved &&= game === this.#game;
    this.#hold(game);
  }

  /** Goes on with a game that was stored. A timer on show runs at once, since the board can be studied. */
  resume(game: Game): void {
    this.begin(game);
    if (game.tally.started && shows(this.#host, 'timer')) this.clock.start();
    this.#listener.onRestored();
  }

  commit(game: Game): void {
    this.#hold(game);
    this.#isUnsaved = !this.storage.write(game);
  }

  /** The game with the time and the hints used since it was last committed. */
  tallied(game: Game): Game {
    const { elapsedMs, hintLevel, ending } = game.tally;
    const playedMs = this.clock.take();
    if (ending) return game;
    return withTally(game, {
      elapsedMs: elapsedMs + playedMs,
      hintLevel: higherHintLevel(hintLevel, this.#host.hintLevel),
    });
  }

  /** Takes up a change of `persist` or of the hint level. */
  followAttributes(request: Request): void {
    if (this.storage.select(request) && !this.followSave() && this.#game && isTouched(this.#game))
      this.commit(this.#game);
    const tally = this.#game?.tally;
    if (tally && !tally.ending && higherHintLevel(tally.hintLevel, this.#host.hintLevel) !== tally.hintLevel)
      this.saveTally();
  }

  /** Takes up what another element or tab has saved. Play that is stored nowhere stays on top of that. */
  followSave(): boolean {
    const game = this.#game;
    const saved = game && !this.#isSetAside && this.storage.readNews();
    if (!saved) return false;
    if ((this.#isUnsaved || this.storage.wasOverwritten) && isTouched(game)) {
      this.commit(stack(saved, game));
    } else {
      // The save has the time of whoever wrote it.
      this.clock.take();
      this.#hold(saved);
      if (!sameBoard(saved.board, game.board)) this.#listener.onRestored();
    }
    return true;
  }

  /** Reads the store first, so that a stale tab never writes over a newer game. Merely looking saves nothing. */
  saveTally(): void {
    this.followSave();
    const game = this.#game;
    if (!game || this.#isSetAside) return;
    const tallied = this.tallied(game);
    const timeRan = tallied.tally.elapsedMs > game.tally.elapsedMs;
    const hintsRose = tallied.tally.hintLevel !== game.tally.hintLevel;
    const isWorthSaving = isJustBegun(game) ? timeRan && shows(this.#host, 'timer') : timeRan || hintsRose;
    if (isWorthSaving && !this.storage.isDiverted) this.commit(tallied);
    else this.#game = tallied;
  }

  #isUnderWay(): boolean {
    return this.#game?.tally.ending === null && !this.#isSetAside && !isSolved(this.#game.board);
  }

  #hold(game: Game): void {
    const before = this.#game;
    this.#game = game;
    this.#listener.onGame(before, game);
  }
}
