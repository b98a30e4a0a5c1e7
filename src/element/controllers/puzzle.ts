import type { ReactiveController } from 'lit';
import { isSolved, type Board } from '../../engine/board/board.js';
import type { Task } from '../../engine/work.js';
import { dealAnother, obtainPuzzle } from '../../game/dealing.js';
import { isJustBegun, isTouched, sameBoard, startGame, type Game } from '../../game/game.js';
import { returnToOwnGame, stack } from '../../game/history.js';
import { isProblem, type Problem } from '../../game/problem.js';
import {
  dayOf,
  isRandom,
  readRequest,
  sameRequest,
  saveName,
  today,
  type Request,
  type Settings,
} from '../../game/request.js';
import { boardsToKeep, unfinishedBoards } from '../../game/unfinished.js';
import type { GridProperties } from '../properties.js';
import type { GameController } from './game.js';
import { JobController } from './job.js';

/** How often a page that is left open looks whether `daily` means a new day. */
const DAY_CHECK_MS = 30_000;

export type PuzzleState =
  | { readonly status: 'unread' }
  | { readonly status: 'waiting' | 'ready'; readonly request: Request }
  | { readonly status: 'failed'; readonly problem: Problem };

/** Gets the puzzle that the attributes ask for, from a save or from the engine, and hands it to the game. */
export class PuzzleController implements ReactiveController {
  state: PuzzleState = { status: 'unread' };
  readonly job: JobController;
  readonly #host: GridProperties;
  readonly #games: GameController;
  readonly #onProblem: (problem: Problem) => void;
  #settings?: Settings;
  /** The request that the game in hand answers. */
  #answered?: Request;
  /** Games that the attributes turned away from. Turning back starts afresh, with the old one behind one undo. */
  readonly #left = new Map<string, Game>();
  #dayCheck?: ReturnType<typeof setTimeout>;

  constructor(host: GridProperties, games: GameController, onProblem: (problem: Problem) => void) {
    this.#host = host;
    this.#games = games;
    this.#onProblem = onProblem;
    this.job = new JobController(host);
    host.addController(this);
  }

  /** Undefined while a puzzle is being made, and while a problem is on show. */
  get game(): Game | undefined {
    return this.state.status === 'ready' ? this.#games.game : undefined;
  }

  /** `daily` is asked for, and the board shows another day's puzzle or a dealt one. */
  get offersToday(): boolean {
    const day = this.state.status === 'ready' && dayOf(this.state.request);
    return !!day && (day !== today() || !!this.game?.dealt);
  }

  /** Changes that were made together apply together, so they are read when next needed and not one by one. */
  follow(settings: Settings): void {
    const names = Object.keys(settings) as (keyof Settings)[];
    if (names.some((name) => settings[name] !== this.#settings?.[name])) {
      this.#settings = settings;
      this.#followRequest(readRequest(settings));
    }
    if (this.state.status === 'ready') this.#games.followAttributes(this.state.request);
    if (this.offersToday && this.game && isJustBegun(this.game)) this.moveToToday();
  }

  /** Sets the game aside, behind one undo, for a random puzzle of the same kind. */
  deal(done: (problem?: Problem) => void): void {
    if (this.state.status === 'ready') this.#replace(dealAnother(this.state.request), true, done);
  }

  moveToToday(done?: () => void): void {
    const { state, game } = this;
    if (state.status !== 'ready' || state.request.kind !== 'recipe' || !game) return;
    if (state.request.day !== today()) {
      return this.#open({ ...state.request, day: today() }, boardsToKeep(game), done);
    }
    const own = returnToOwnGame(this.#games.tallied(game));
    if (!own) return this.#replace(obtainPuzzle(state.request), false, done);
    this.#games.commit(own);
    done?.();
  }

  hostUpdated(): void {
    clearTimeout(this.#dayCheck);
    if (!this.#host.isConnected || this.state.status !== 'ready' || !dayOf(this.state.request)) return;
    this.#dayCheck = setTimeout(() => this.#host.requestUpdate(), DAY_CHECK_MS);
  }

  hostDisconnected(): void {
    clearTimeout(this.#dayCheck);
  }

  #followRequest(request: Request | Problem): void {
    if (isProblem(request)) return this.#fail(request);
    if (this.state.status === 'waiting' && sameRequest(request, this.state.request)) return;
    if (!this.#answered || !sameRequest(request, this.#answered)) return this.#open(request);
    this.job.cancel();
    this.#ready(request.kind === 'recipe' ? { ...request, day: dayOf(this.#answered) } : request);
    this.#games.takeUp();
  }

  /** `earlier` is another day's game, to keep behind one undo. */
  #open(request: Request, earlier?: Game, done?: () => void): void {
    const games = this.#games;
    this.#wait(request);
    if (this.#answered && games.game && isTouched(games.game))
      this.#left.set(saveName(this.#answered), games.game);
    games.storage.select(request);
    const otherDay = earlier ?? this.#leftUnfinished();
    const saved = games.storage.readNews();
    const { unstored } = games.storage;
    const kept = saved && unstored ? stack(saved, unstored) : (saved ?? unstored);
    if (kept && !(isRandom(request) && isSolved(kept.board))) {
      this.#ready(request);
      games.resume(kept);
      if (otherDay || unstored) games.commit(otherDay ? stack(otherDay, kept) : kept);
      return done?.();
    }
    const older = kept ?? this.#left.get(saveName(request));
    this.job.start(obtainPuzzle(request), (givens) => {
      if (isProblem(givens)) return this.#fail(givens);
      // Other attributes may name the very puzzle that is being played.
      const isInPlay = games.game && sameBoard(games.game.givens, givens) && !older && !otherDay;
      const game = isInPlay ? (games.game as Game) : startGame(givens);
      this.#ready(request);
      // Not saved until it is played, since the other day's may yet go on in another tab.
      games.begin(otherDay ? stack(otherDay, game) : game);
      const isWorthSaving = older || isRandom(request) || isTouched(game);
      if (!games.followSave() && isWorthSaving) games.commit(older ? stack(older, game) : game);
      done?.();
    });
  }

  /** A phone reloads a tab that was left overnight, which must not put that day's game out of reach. */
  #leftUnfinished(): Game | undefined {
    const game = this.#games.storage.readOtherDay();
    return game && unfinishedBoards(game);
  }

  #replace(task: Task<Board | Problem>, dealt: boolean, done?: (problem?: Problem) => void): void {
    const request = this.#answered as Request;
    this.#wait(request);
    this.job.start(task, (givens) => {
      const games = this.#games;
      this.#ready(request);
      games.takeUp();
      games.followSave();
      if (isProblem(givens)) {
        this.#onProblem(givens);
        return done?.(givens);
      }
      games.clock.reset();
      games.commit(stack(games.game as Game, startGame(givens, dealt)));
      done?.();
    });
  }

  #wait(request: Request): void {
    this.job.cancel();
    this.#games.setAside();
    this.state = { status: 'waiting', request };
  }

  #ready(request: Request): void {
    this.#answered = request;
    this.state = { status: 'ready', request };
  }

  #fail(problem: Problem): void {
    this.job.cancel();
    this.#games.setAside();
    this.state = { status: 'failed', problem };
    this.#onProblem(problem);
  }
}
