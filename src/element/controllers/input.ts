import type { ReactiveController } from 'lit';
import { EMPTY, type Board } from '../../engine/board/board.js';
import type { Game } from '../../game/game.js';
import type { Session } from '../../session/session.js';
import { showsControl } from '../host.js';
import type { GridProperties } from '../properties.js';
import { shownMessage } from '../wording/feedback.js';
import type { CursorController } from './cursor.js';
import type { PlayController } from './play.js';
import type { StatusController } from './status.js';
import type { StripController } from './strip.js';

export interface InputDependencies {
  readonly session: Session;
  readonly play: PlayController;
  readonly status: StatusController;
  readonly cursor: CursorController;
}

/** What keyboard, pointer and pad have in common: selecting a cell, and writing in it. */
export class InputController implements ReactiveController {
  readonly #host: GridProperties;
  readonly #dependencies: InputDependencies;
  readonly #strip: StripController;
  #pickedUp?: string;
  #lastGivens?: Board;

  constructor(host: GridProperties, dependencies: InputDependencies, strip: StripController) {
    this.#strip = strip;
    this.#host = host;
    this.#dependencies = dependencies;
    host.addController(this);
  }

  get game(): Game | undefined {
    return this.#dependencies.session.game;
  }

  /**
   * The symbol that is picked up from the pad, which a click on a cell writes. There is none while the pad is hidden
   * or locked, since the player could not put it down.
   */
  get pickedUp(): string | undefined {
    return showsControl(this.#host, 'pad') && !this.#dependencies.play.isLocked ? this.#pickedUp : undefined;
  }

  /** The shortcuts for notes work only if the page shows the Notes or the Fill notes button. */
  get allowsNotes(): boolean {
    return showsControl(this.#host, 'notes') || showsControl(this.#host, 'fill');
  }

  /**
   * Whether the next symbol is a note although notes mode is off, as after typing a dot. This is true for exactly as
   * long as the status line says so.
   */
  get nextIsNote(): boolean {
    return this.#dependencies.status.isReporting('note-next');
  }

  set nextIsNote(isNote: boolean) {
    const { status } = this.#dependencies;
    if (isNote) status.reportKeepingStep('note-next');
    else if (this.nextIsNote) status.clearKeepingStep();
  }

  /**
   * Selects the cell, and writes the symbol that is picked up. It writes only in an empty cell, so that a stray tap
   * never overwrites a letter.
   */
  selectAndWritePickedUp(cell: number | undefined): void {
    this.select(cell);
    if (cell !== undefined && this.pickedUp && this.game?.board.cells[cell] === EMPTY)
      this.write(this.pickedUp);
  }

  /** Picks a symbol up, or puts it down if it is the one that is up. */
  togglePickedUp(symbol: string): void {
    const { status } = this.#dependencies;
    const isPutDown = symbol === this.#pickedUp;
    this.#pickedUp = isPutDown ? undefined : symbol;
    status.clearKeepingStep();
    status.report({
      text: (say) => say(isPutDown ? 'put-down' : 'picked-up', { symbol }),
      tone: 'spoken-only',
    });
  }

  putDown(): void {
    if (this.#pickedUp) this.togglePickedUp(this.#pickedUp);
  }

  /** Starts to type the word at a place of the strip. */
  selectPlace(place: number): void {
    const { status } = this.#dependencies;
    this.putDown();
    if (status.shown?.tone === 'refusal') status.clear();
    this.#strip.select(place);
  }

  select(cell: number | undefined): void {
    const { cursor, status, session } = this.#dependencies;
    if (cell === undefined) return;
    if (cell !== cursor.picked && status.shown?.tone === 'refusal') status.clear();
    session.startClock();
    cursor.pick(cell, true);
  }

  /** Writes in the picked cell, or clears it for null. */
  write(character: string | null, asNote = this.nextIsNote || this.#dependencies.play.notesMode): void {
    const { cursor, status, play } = this.#dependencies;
    this.nextIsNote = false;
    if (cursor.picked === undefined) status.report(shownMessage('pick-cell'));
    else if (cursor.place !== undefined && character !== null && !asNote)
      this.#strip.type(cursor.place, character);
    else play.write(cursor.picked, character, asNote);
  }

  /** Backspace and the eraser clear the picked cell, and while the word is being typed they also go back. */
  erase(): void {
    const { place } = this.#dependencies.cursor;
    if (place === undefined) this.write(null);
    else this.#strip.backspace(place);
  }

  /** A new puzzle drops the picked-up letter. So does a step, since the player will want to answer it with any letter. */
  hostUpdate(): void {
    if (this.#dependencies.status.step || this.game?.givens !== this.#lastGivens) this.#pickedUp = undefined;
    this.#lastGivens = this.game?.givens;
  }
}
