import { writeGrid } from '../engine/text/grid-text.js';
import type { Board as Puzzle } from '../engine/board/board.js';
import { isSolved, loadPosition, startGame, withTally, type Game } from '../game/game.js';
import { HINT_LEVELS } from '../game/options.js';
import { isProblem, type Problem } from '../game/problem.js';
import {
  dated,
  identify,
  obtainPuzzle,
  PUZZLE_ATTRIBUTES,
  readPosition,
  readRequest,
} from '../game/request.js';
import type { Request } from '../game/request.js';
import { readSave, writeSave, type SavedGame } from '../game/saved-game.js';
import type { AttributeElement } from './attributes.js';
import { Clock } from './clock.js';
import { Job } from './job.js';
import { readStore, SaveSlot } from './save-slot.js';

interface Held extends SavedGame {
  /** The identity of the request that this game answers. */
  readonly id: string;
  /** That request as it stood when the puzzle was made: `daily` is a date here. */
  readonly origin: Request;
}

export interface SessionListener {
  /** The game changed, by a move or otherwise. */
  onGame(before: Game | undefined): void;
  onProblem(problem: Problem): void;
}

function samePuzzle(first: Puzzle, second: Puzzle): boolean {
  return `${first.symbols}${first.cells}` === `${second.symbols}${second.cells}`;
}

/** Keeps the game that the attributes ask for: gets its puzzle, times it, saves it and resumes it. */
export class Session {
  readonly job: Job;
  readonly clock: Clock;
  /** What the attributes ask for, or the problem to show in place of the board. */
  wanted?: Request | Problem;
  /** A `value` that waits for its puzzle. */
  position?: string;
  readonly #host: AttributeElement;
  readonly #listener: SessionListener;
  readonly #slot: SaveSlot;
  /** Kept through an error, so that mending the attribute loses nothing. */
  #held?: Held;
  #attributeText?: string;
  /** The search for a puzzle, kept so that it can start again when the element is moved in the page. */
  #pending?: () => void;

  constructor(host: AttributeElement, listener: SessionListener) {
    this.#host = host;
    this.#listener = listener;
    this.job = new Job(host);
    this.#slot = new SaveSlot(host, (text) => this.#resume(text));
    this.clock = new Clock(host, () => this.#saveTally());
  }

  /** Undefined while a puzzle is being made, and while a problem is on show. */
  get game(): Game | undefined {
    return isProblem(this.wanted) || this.#pending ? undefined : this.#held?.game;
  }

  /** Catches up with all that was set since the last call. */
  sync(): void {
    const host = this.#host;
    if (!host.isConnected) return;
    const text = JSON.stringify(PUZZLE_ATTRIBUTES.map((name) => host.getAttribute(name)));
    if (text !== this.#attributeText) {
      this.#attributeText = text;
      this.#follow(readRequest((name) => host.getAttribute(name)));
    }
    if (!this.job.running) this.#pending?.();
    if (!this.game) return;
    const key = this.#key((this.#held as Held).origin);
    if (key !== this.#slot.key && !this.#resume(this.#slot.open(key))) this.#saveTally();
    if (HINT_LEVELS.indexOf(host.hintLevel) > this.game.tally.hintLevel) this.#saveTally();
    if (this.position !== undefined) this.#loadPosition(this.game, this.position);
  }

  /** The game with the time and the hints used since it was last committed. */
  tallied(game: Game): Game {
    return withTally(game, {
      elapsedMs: game.tally.elapsedMs + this.clock.read(),
      hintLevel: Math.max(game.tally.hintLevel, HINT_LEVELS.indexOf(this.#host.hintLevel)),
    });
  }

  commit(game: Game, save = true): void {
    this.#hold({ ...(this.#held as Held), game }, save);
  }

  deal(done: (problem?: Problem) => void): void {
    this.#obtain({ ...(this.wanted as Request), givens: undefined, seed: 'random' }, (result) => {
      if (isProblem(result)) {
        this.#listener.onProblem(result);
        return done(result);
      }
      this.clock.reset();
      this.#hold({ ...(this.#held as Held), game: startGame(result), dealt: true }, true);
      done();
    });
    this.sync();
  }

  #follow(request: Request | Problem): void {
    const id = isProblem(request) ? undefined : identify(request);
    const unchanged = id && this.#pending && id === identify(this.wanted as Request);
    this.wanted = request;
    if (unchanged) return;
    this.job.cancel();
    this.#pending = undefined;
    if (isProblem(request)) return this.#listener.onProblem(request);
    if (id === this.#held?.id) return;

    const origin = dated(request);
    const key = this.#key(origin);
    const start = (saved: SavedGame, save: boolean): void => {
      this.clock.reset();
      this.#slot.open(key);
      this.#hold({ ...saved, id: id as string, origin }, save);
    };
    const saved = readSave(readStore(key), origin);
    const isRandom = request.seed === 'random';
    if (saved && !(isRandom && isSolved(saved.game))) return start(saved, false);
    this.#obtain(origin, (result) => {
      if (isProblem(result)) return this.#listener.onProblem((this.wanted = result));
      const old = this.#held?.game;
      start({ game: old && samePuzzle(old.givens, result) ? old : startGame(result) }, isRandom);
    });
  }

  #obtain(request: Request, finish: (result: Puzzle | Problem) => void): void {
    this.#pending = () =>
      this.job.start(obtainPuzzle(request), (result) => {
        this.#pending = undefined;
        finish(result);
      });
  }

  #hold(held: Held, save: boolean): void {
    const before = this.#held?.game;
    this.#held = held;
    if (save && this.#slot.key) this.#slot.write(writeSave(held));
    this.#listener.onGame(before);
  }

  #key(request: Request): string | undefined {
    const name = this.#host.persist;
    return name === null ? undefined : `music-grid:${name}:${identify(request)}`;
  }

  #resume(text: string | null): boolean {
    const saved = this.#held && readSave(text, this.#held.origin);
    if (!saved) return false;
    // The save has the time of whoever wrote it.
    this.clock.read();
    this.#hold({ ...(this.#held as Held), ...saved }, false);
    return true;
  }

  /** Reads the store first, so that a stale tab never writes over a newer game. Merely looking saves nothing. */
  #saveTally(): void {
    this.#slot.refresh();
    const game = this.game;
    if (game) this.commit(this.tallied(game), game.board !== game.givens);
  }

  #loadPosition(game: Game, text: string): void {
    this.position = undefined;
    const board = readPosition(text, game.givens);
    if (isProblem(board)) return this.#listener.onProblem(board);
    // Frameworks hand the value back after each change, which must not cost the notes and the history.
    if (writeGrid(board) !== writeGrid(game.board)) this.commit(loadPosition(game, board));
  }
}
