import type { Board } from '../engine/board/board.js';
import { hasProgress, sameBoard, type Game } from '../game/game.js';
import { loadPosition } from '../game/moves.js';
import { readPosition } from '../game/position.js';
import { isProblem, type Problem } from '../game/problem.js';
import { saveName } from '../game/request.js';
import { readSave, writeSave } from '../formats/saved-game/saved-game.js';
import type { Session } from './session.js';

/**
 * Holds a position until its puzzle is ready to take it. It is either a `value` that the page has set, or the form
 * state that the browser restores after Back.
 */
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
    if (!playing || !hasProgress(playing.game)) return this.#formState;
    return `${saveName(playing.request)}\n${writeSave(playing.game, surroundings.clock.now())}`;
  }

  setValue(text: string | null): void {
    // A framework sets `value` to empty text as it mounts the element. That is ignored while there is no game yet, or
    // it would erase a saved one.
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
    // Frameworks set `value` again after each change. Loading that same position would erase the notes, so it is
    // skipped.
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
    // If the game in play has been started, it was restored by `persist`, and is at least as new as the form state.
    if (!game || playing.game.tally.started) return;
    session.resume({ ...playing, game });
    session.change(game);
  }
}
