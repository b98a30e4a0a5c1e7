import type { Board } from '../engine/board/board.js';
import { isTouched, sameBoard, type Game } from '../game/game.js';
import { loadPosition } from '../game/moves.js';
import { readPosition } from '../game/position.js';
import { isProblem, type Problem } from '../game/problem.js';
import { saveName } from '../game/request.js';
import { readSave, writeSave } from '../game/saves/saved-game.js';
import type { Session } from './session.js';

/** A position that comes from outside and waits for its puzzle: a `value`, or what a browser has kept of a form. */
export class PendingPosition {
  readonly #session: Session;
  #value?: string;
  #formState?: string;

  constructor(session: Session) {
    this.#session = session;
  }

  /** The board as it will be once a waiting `value` is loaded, since the form may be sent before that. */
  get board(): Board | undefined {
    const { game } = this.#session;
    const position = game && this.#value !== undefined ? this.#read(this.#value, game) : undefined;
    return position && !isProblem(position) ? position : game?.board;
  }

  /** The game, under the name of its puzzle, for the browser to hand back to `setFormState`. */
  get formState(): string | undefined {
    const { playing, surroundings } = this.#session;
    if (!playing || !isTouched(playing.game)) return this.#formState;
    return `${saveName(playing.request)}\n${writeSave(playing.game, surroundings.clock.now())}`;
  }

  setValue(text: string | null): void {
    // A framework hands over its empty model as it mounts the element, which must not erase a save.
    this.#value = text || this.#session.game ? String(text || '') : undefined;
  }

  setFormState(formState: string): void {
    this.#formState = formState;
  }

  /** Loads whatever waits, if the puzzle is there. */
  load(): void {
    this.#loadValue();
    this.#loadFormState();
  }

  #read(text: string, game: Game): Board | Problem {
    return readPosition(text, game, this.#session.surroundings.options().allowsClashes);
  }

  #loadValue(): void {
    const session = this.#session;
    const { game } = session;
    if (!game || this.#value === undefined) return;
    const position = this.#read(this.#value, game);
    this.#value = undefined;
    if (isProblem(position)) return session.surroundings.notify({ type: 'problem', problem: position });
    // Frameworks hand the value back after each change, which must not cost the notes.
    if (!sameBoard(position, game.board)) session.change(loadPosition(game, position));
  }

  #loadFormState(): void {
    const session = this.#session;
    const { playing } = session;
    if (!playing || this.#formState === undefined) return;
    const name = `${saveName(playing.request)}\n`;
    const game =
      this.#formState.startsWith(name) && readSave(this.#formState.slice(name.length), playing.request);
    this.#formState = undefined;
    // A game that has been started came from `persist`, which is at least as new.
    if (!game || playing.game.tally.started) return;
    session.resume({ ...playing, game });
    session.change(game);
  }
}
