import type { ReactiveController } from 'lit';
import { EMPTY, type Board } from '../../engine/board/board.js';
import { symbolForKey } from '../../engine/board/symbols.js';
import type { Game } from '../../game/game.js';
import type { GridProperties } from '../properties.js';
import type { InputDependencies } from './input.js';

/** Types the word into its rings, as into a text field: a letter moves on, and Backspace goes back. */
export class StripController implements ReactiveController {
  readonly #dependencies: InputDependencies;
  /** The selection has just moved on from a letter, so Backspace means that letter. */
  #hasMovedOn = false;
  #lastGame?: Game;

  constructor(host: GridProperties, dependencies: InputDependencies) {
    this.#dependencies = dependencies;
    host.addController(this);
  }

  /** Picks the ring of a place. Past either end of the word, nothing happens. */
  select(place: number): void {
    const { cursor, session } = this.#dependencies;
    const ring = this.#rings[place];
    this.#hasMovedOn = false;
    if (ring === undefined) return;
    session.startClock();
    cursor.pickPlace(place, ring);
  }

  /**
   * The selection moves on even if the letter is there already, or is refused for a clash, so that the word's other
   * letters land in their own rings. Only a key that is no letter of the puzzle leaves it where it is.
   */
  type(place: number, character: string): void {
    const { symbols, cells } = this.#board;
    const { play } = this.#dependencies;
    const ring = this.#rings[place];
    const symbol = symbolForKey(symbols, character);
    if (symbol < 0 || symbol !== cells[ring]) play.write(ring, character);
    if (symbol < 0 || play.isLocked) return;
    this.select(place + 1);
    this.#hasMovedOn = place + 1 < this.#rings.length;
  }

  backspace(place: number): void {
    const goesBack = this.#hasMovedOn || this.#board.cells[this.#rings[place]] === EMPTY;
    const target = goesBack ? Math.max(place - 1, 0) : place;
    this.select(target);
    this.#dependencies.play.write(this.#rings[target], null);
  }

  /** Undo takes the selection back to the ring that it empties. A new puzzle ends the typing. */
  hostUpdate(): void {
    const { cursor, session } = this.#dependencies;
    const [before, now] = [this.#lastGame, session.game];
    this.#lastGame = now;
    if (cursor.place === undefined || before === now) return;
    if (!before || !now || this.#rings[cursor.place] !== cursor.picked)
      return cursor.pick(cursor.picked ?? 0);
    const isEmptied = (ring: number): boolean =>
      before.board.cells[ring] >= 0 && now.board.cells[ring] === EMPTY;
    if (now.future.length > before.future.length) this.select(this.#rings.findIndex(isEmptied));
  }

  get #board(): Board {
    return (this.#dependencies.session.game as Game).board;
  }

  get #rings(): number[] {
    return this.#dependencies.session.game?.board.rings?.flat() ?? [];
  }
}
