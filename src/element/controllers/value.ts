import type { Board } from '../../engine/board/board.js';
import { isTouched, sameBoard, type Game } from '../../game/game.js';
import { loadPosition } from '../../game/moves.js';
import { readPosition } from '../../game/position.js';
import { isProblem, type Problem } from '../../game/problem.js';
import { saveName } from '../../game/request.js';
import { readSave, writeSave } from '../../game/saves/saved-game.js';
import type { GridProperties } from '../properties.js';
import type { GameController } from './game.js';
import type { PuzzleController } from './puzzle.js';

export interface ValueParts {
  readonly puzzle: PuzzleController;
  readonly games: GameController;
  readonly onProblem: (problem: Problem) => void;
}

/** Positions that come from outside and wait for their puzzle: `value`, and what a browser keeps of a form. */
export class ValueController {
  readonly #host: GridProperties;
  readonly #parts: ValueParts;
  #value?: string;
  #formState?: string;

  constructor(host: GridProperties, parts: ValueParts) {
    this.#host = host;
    this.#parts = parts;
  }

  /** The board as it will be once a waiting `value` is loaded: the form may be sent before that. */
  get board(): Board | undefined {
    const { game } = this.#parts.puzzle;
    const position = game && this.#value !== undefined ? this.#read(this.#value, game) : undefined;
    return position && !isProblem(position) ? position : game?.board;
  }

  /** The game, under the name of its puzzle, for the browser to hand back to `restore`. */
  get formState(): string | undefined {
    const { state, game } = this.#parts.puzzle;
    if (state.status !== 'ready' || !game || !isTouched(game)) return this.#formState;
    return `${saveName(state.request)}\n${writeSave(game)}`;
  }

  set(text: string | null): void {
    // The empty model of a framework, handed over at mount, must not erase a save.
    this.#value = text || this.#parts.puzzle.game ? String(text || '') : undefined;
  }

  restore(formState: string): void {
    this.#formState = formState;
  }

  /** Loads whatever waits, if the puzzle is there. */
  load(): void {
    this.#loadValue();
    this.#loadFormState();
  }

  #read(text: string, game: Game): Board | Problem {
    return readPosition(text, game, this.#host.mistakes === 'allow');
  }

  #loadValue(): void {
    const { puzzle, games, onProblem } = this.#parts;
    const { game } = puzzle;
    if (!game || this.#value === undefined) return;
    const position = this.#read(this.#value, game);
    this.#value = undefined;
    if (isProblem(position)) return onProblem(position);
    // Frameworks hand the value back after each change, which must not cost the notes.
    if (!sameBoard(position, game.board)) games.commit(loadPosition(game, position));
  }

  #loadFormState(): void {
    const { puzzle, games } = this.#parts;
    const { state, game } = puzzle;
    if (state.status !== 'ready' || !game || this.#formState === undefined) return;
    const name = `${saveName(state.request)}\n`;
    const restored =
      this.#formState.startsWith(name) && readSave(this.#formState.slice(name.length), state.request);
    this.#formState = undefined;
    // A game that has been started came from `persist`, which is at least as new.
    if (!restored || game.tally.started) return;
    games.resume(restored);
    games.commit(restored);
  }
}
