// The life of a game in a page: getting its puzzle, keeping its time and keeping its save.
// What the player does to the game is in actions.ts.
import { isSolved, withCells, type Board } from '../engine/board/board.js';
import type { Task } from '../engine/work.js';
import { getPuzzle } from '../game/get-puzzle.js';
import { isUnplayedOriginal, hasProgress, sameBoard, startGame, withTally, type Game } from '../game/game.js';
import { returnToOriginalGame, joinGames } from '../game/history.js';
import { higherHintLevel } from '../game/options.js';
import { isProblem, type Problem } from '../game/problem.js';
import { dayOf, isRandom, withDay, readRequest, sameRequest, saveName } from '../game/request.js';
import type { Request, Settings } from '../game/request.js';
import { boardsToKeep, withBoardsInHistory } from '../game/unfinished.js';
import { saveKey, SaveSlot } from './save-slot.js';
import type { Playing, SessionState, Surroundings } from './state.js';
import { Stopwatch } from './stopwatch.js';

/**
 * Only `save` writes to the store. Everything else queues its changes, so that a page which merely reads a property
 * of the element, and thereby makes it apply its attributes, writes nothing.
 */
export class Session {
  readonly surroundings: Surroundings;
  #state: SessionState = { status: 'waiting' };
  #settings?: Settings;
  /** The clock does not start until the player first focuses the board or acts on it. */
  #isClockStarted = false;
  #isVisible = false;
  readonly #stopwatch: Stopwatch;
  /** The slots of earlier puzzles, kept until `save` has written their last change. */
  #earlierSlots: SaveSlot[] = [];
  /**
   * Games that were left because the attributes changed, by save name. If the attributes name that puzzle again and
   * there is no save, one undo reaches the old game.
   */
  readonly #earlierGames = new Map<string, Game>();

  constructor(surroundings: Surroundings) {
    this.surroundings = surroundings;
    this.#stopwatch = new Stopwatch(surroundings.clock);
  }

  get state(): SessionState {
    return this.#state;
  }

  /** Undefined while a puzzle is being made, and while a problem is on show. */
  get playing(): Playing | undefined {
    return this.#state.status === 'playing' ? this.#state : undefined;
  }

  get game(): Game | undefined {
    return this.playing?.game;
  }

  /** The seed is `daily`, and the board shows another day's puzzle or one from the New button. */
  get offersToday(): boolean {
    const day = this.playing && dayOf(this.playing.request);
    return !!day && (day !== this.surroundings.clock.today() || !!this.game?.isReplacement);
  }

  // Getting a puzzle

  /** Brings the session up to date with the settings, the options and the date. */
  applySettings(settings: Settings): void {
    const names = Object.keys(settings) as (keyof Settings)[];
    if (names.some((name) => settings[name] !== this.#settings?.[name])) {
      this.#settings = settings;
      this.#switchRequest(readRequest(settings));
    }
    const { playing } = this;
    if (!playing) return;
    const { persist, hintLevel } = this.surroundings.options();
    if (saveKey(persist, playing.request, this.surroundings.store) !== playing.slot.key)
      this.#switchSlot(this.#slotFor(playing.request));
    const { tally } = this.game as Game;
    if (!tally.ending && higherHintLevel(tally.hintLevel, hintLevel) !== tally.hintLevel) this.#recordTally();
    if (this.offersToday && isUnplayedOriginal(this.game as Game)) this.openToday();
  }

  /**
   * Goes from another day's puzzle, or a replacement, to today's original one. `done` is called once that is on the
   * board.
   */
  openToday(done?: () => void): void {
    const { request, game } = this.playing as Playing;
    const today = this.surroundings.clock.today();
    if (dayOf(request) !== today) return this.#open(withDay(request, today), boardsToKeep(game), done);
    const original = returnToOriginalGame(this.takeElapsedTime(game));
    if (!original) return this.replacePuzzle(getPuzzle(request), false, done);
    this.change(original);
    done?.();
  }

  /** Starts a game on the puzzle that `task` makes. One undo brings the present game back. */
  replacePuzzle(
    task: Task<Board | Problem>,
    isReplacement: boolean,
    done?: (problem?: Problem) => void,
  ): void {
    const { request } = this.playing as Playing;
    const previous = this.#stopPlaying({ status: 'waiting', request }) as Playing;
    this.surroundings.job.start(task, (givens) => {
      this.#setPlaying(previous);
      this.syncFromStore();
      if (isProblem(givens)) {
        this.surroundings.notify({ type: 'problem', problem: givens });
        return done?.(givens);
      }
      this.#resetClock();
      this.change(joinGames(this.game as Game, startGame(givens, isReplacement)));
      done?.();
    });
  }

  /**
   * Goes on with a game that was stored. If a timer is shown it runs at once, since the player can study the board
   * without touching it.
   */
  resume(playing: Playing): void {
    this.#resetClock();
    this.#setPlaying(playing);
    if (playing.game.tally.started && this.surroundings.options().showsTimer) this.startClock();
    this.surroundings.notify({ type: 'restored' });
  }

  /** Follows a change of the attributes. If they still name the puzzle that was played last, its game goes on. */
  #switchRequest(request: Request | Problem): void {
    if (isProblem(request)) return this.#fail(request);
    const state = this.#state;
    if (state.status === 'waiting' && state.request && sameRequest(request, state.request)) return;
    const last = this.#lastPlayed;
    if (!last || !sameRequest(request, last.request))
      return this.#open(withDay(request, this.surroundings.clock.today()));
    this.surroundings.job.cancel();
    this.#setPlaying({ ...last, request: withDay(request, dayOf(last.request)) });
    this.syncFromStore();
  }

  /**
   * Opens the request's saved game, or else gets its puzzle and starts one. `dayBefore` holds the boards of the day
   * that has just ended, which go into the undo history.
   */
  #open(request: Request, dayBefore: Game[] = [], done?: () => void): void {
    const previous = this.#stopPlaying({ status: 'waiting', request });
    if (previous && hasProgress(previous.game))
      this.#earlierGames.set(saveName(previous.request), previous.game);
    const slot = this.#slotFor(request);
    // A phone reloads a tab that was left open overnight. Undo must still reach the game of the day before, so that
    // is read from the store.
    const otherDays = [...slot.readOtherDays(), ...dayBefore];
    const saved = slot.open();
    if (saved && !(isRandom(request) && isSolved(saved.board))) {
      this.resume({ status: 'playing', request, slot, game: saved });
      const game = withBoardsInHistory(saved, otherDays);
      if (game !== saved) this.change(game);
      return done?.();
    }

    const older = saved ?? this.#earlierGames.get(saveName(request));
    this.surroundings.job.start(getPuzzle(request), (givens) => {
      if (isProblem(givens)) return this.#fail(givens);
      this.#resetClock();
      if (previous && !older && otherDays.length === 0 && sameBoard(previous.game.givens, givens)) {
        // The attributes have changed, but they give the same puzzle as the one in play, so its game goes on.
        // Its word may have gained an apostrophe.
        const board = withCells(givens, previous.game.board.cells);
        this.#setPlaying({ ...previous, request, game: { ...previous.game, givens, board } });
        this.#switchSlot(slot);
      } else {
        const fresh = withBoardsInHistory(startGame(givens), otherDays);
        const game = older ? joinGames(older, fresh) : fresh;
        this.#setPlaying({ status: 'playing', request, slot, game });
        // A game whose history holds only other days' boards is not saved until it is played, since those boards may
        // still be in play in another tab.
        if (!this.syncFromStore() && (older || isRandom(request))) this.change(game);
      }
      done?.();
    });
  }

  #fail(problem: Problem): void {
    this.#stopPlaying({ status: 'failed', problem });
    this.surroundings.notify({ type: 'problem', problem });
  }

  get #lastPlayed(): Playing | undefined {
    return this.#state.status === 'playing' ? this.#state : this.#state.previous;
  }

  /** Stops playing, and returns the game that was played last. */
  #stopPlaying(state: Exclude<SessionState, Playing>): Playing | undefined {
    this.surroundings.job.cancel();
    this.#recordTally();
    const previous = this.#lastPlayed;
    if (previous) this.#earlierSlots.push(previous.slot);
    this.#state = { ...state, previous };
    this.tick();
    return previous;
  }

  #setPlaying(playing: Playing): void {
    const before = this.#lastPlayed?.game;
    this.#state = playing;
    this.tick();
    if (playing.game !== before)
      this.surroundings.notify({ type: 'game-changed', before, game: playing.game });
  }

  // Keeping the save

  /** Makes this the game in play, and queues it for `save`. */
  change(game: Game): void {
    const playing = this.playing as Playing;
    playing.slot.queue(game);
    this.#setPlaying({ ...playing, game });
  }

  /** Writes every queued change to the store. */
  save(): void {
    for (const slot of this.#earlierSlots.splice(0)) if (slot !== this.playing?.slot) slot.write();
    this.syncFromStore();
    this.playing?.slot.write();
    // The write may have added other tabs' games to the undo history.
    this.syncFromStore();
  }

  /** Loads what another element or tab has saved, and says whether there was anything. */
  syncFromStore(): boolean {
    const slot = this.playing?.slot;
    const saved = slot?.readIfChanged();
    if (slot && saved) this.#merge(saved, slot.isAheadOfStore);
    return saved !== undefined;
  }

  /** If the game in play has unsaved moves it stays, and undo leads on to the saved game. Otherwise the saved game shows. */
  #merge(saved: Game, hasUnsavedMoves: boolean): void {
    const playing = this.playing as Playing;
    if (hasUnsavedMoves && hasProgress(playing.game)) return this.change(joinGames(saved, playing.game));
    playing.slot.dropQueuedUnless(saved);
    // The save includes the time played in the tab that wrote it, so the time measured here is dropped.
    this.#stopwatch.take();
    this.#setPlaying({ ...playing, game: saved });
    if (!sameBoard(saved.board, playing.game.board)) this.surroundings.notify({ type: 'restored' });
  }

  /** Saves the game in play under another key from now on. */
  #switchSlot(slot: SaveSlot): void {
    const playing = this.playing as Playing;
    this.#earlierSlots.push(playing.slot);
    this.#setPlaying({ ...playing, slot });
    const saved = slot.open();
    if (saved) this.#merge(saved, playing.slot.isAheadOfStore);
    else if (hasProgress(playing.game)) this.change(playing.game);
  }

  /** A slot whose last change is still queued is used again, since the store does not have that change yet. */
  #slotFor(request: Request): SaveSlot {
    const key = saveKey(this.surroundings.options().persist, request, this.surroundings.store);
    const left = this.#earlierSlots.find((slot) => key && slot.key === key && slot.hasQueued);
    return left ?? new SaveSlot(key, request, this.surroundings);
  }

  // Keeping the time

  get isPaused(): boolean {
    return this.game?.isPaused ?? false;
  }

  get isClockRunning(): boolean {
    return this.#stopwatch.isRunning;
  }

  get elapsedMs(): number {
    const tally = this.game?.tally;
    if (!tally) return 0;
    // The stopwatch runs on for a moment after the last move, which is no part of the result.
    return tally.elapsedMs + (tally.ending === 'solved' ? 0 : this.#stopwatch.elapsedMs);
  }

  startClock(): void {
    const wasRunning = this.isClockRunning;
    this.#isClockStarted = true;
    this.tick();
    if (this.isClockRunning && !wasRunning) this.surroundings.notify({ type: 'clock-started' });
  }

  /** The pause is saved with the game, so that it outlasts a reload. A full board cannot be paused. */
  setPaused(isPaused: boolean): void {
    this.syncFromStore();
    const { game } = this;
    if (!game || isPaused === this.isPaused || (isPaused && isSolved(game.board))) return;
    this.change({ ...this.takeElapsedTime(game), isPaused });
    this.save();
  }

  /** Whether the player can see the board. No time counts while they cannot. */
  setVisible(isVisible: boolean): void {
    const wasRunning = this.isClockRunning;
    this.#isVisible = isVisible;
    this.tick();
    if (!wasRunning || this.isClockRunning) return;
    this.#recordTally();
    this.save();
  }

  /**
   * Starts or stops the stopwatch to suit the state. While it runs, this must be called about once a second, since a
   * long gap is taken for sleep and not counted.
   */
  tick(): void {
    const { game } = this;
    // The time of a solved game is its result, so the clock never runs again. After Reveal it does, if the player
    // undoes that.
    const isUnderWay = !!game && game.tally.ending !== 'solved' && !isSolved(game.board);
    this.#stopwatch.tick(this.#isClockStarted && isUnderWay && this.#isVisible && !this.isPaused);
  }

  /**
   * Moves the stopwatch's time into the game's tally, and records the hint level in use. The stopwatch goes back to
   * zero, so the caller must keep the result.
   */
  takeElapsedTime(game: Game): Game {
    const { elapsedMs, hintLevel, ending } = game.tally;
    const playedMs = this.#stopwatch.take();
    if (ending === 'solved') return game;
    return withTally(game, {
      elapsedMs: elapsedMs + playedMs,
      hintLevel: higherHintLevel(hintLevel, this.surroundings.options().hintLevel),
    });
  }

  #resetClock(): void {
    this.#isClockStarted = false;
    this.tick();
    this.#stopwatch.take();
  }

  /**
   * Brings the tally of the game in play up to date. It reads the store first, so that a stale tab never writes over
   * a newer game. A puzzle that was only looked at is not saved, unless a timer was on show.
   */
  #recordTally(): void {
    this.syncFromStore();
    const { playing } = this;
    if (!playing) return;
    const game = this.takeElapsedTime(playing.game);
    const timeRan = game.tally.elapsedMs > playing.game.tally.elapsedMs;
    const hintsRose = game.tally.hintLevel !== playing.game.tally.hintLevel;
    const isWorthSaving = isUnplayedOriginal(game)
      ? timeRan && this.surroundings.options().showsTimer
      : timeRan || hintsRose;
    if (isWorthSaving && !playing.slot.showsOriginalInstead) this.change(game);
    else this.#state = { ...playing, game };
  }
}
