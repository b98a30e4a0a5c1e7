import type { ReactiveController } from 'lit';
import { EMPTY, type Board } from '../../engine/board/board.js';
import type { Game } from '../../game/game.js';
import type { Session } from '../../session/session.js';
import { shows } from '../host.js';
import type { GridProperties } from '../properties.js';
import { shownMessage } from '../wording/feedback.js';
import type { CursorController } from './cursor.js';
import type { PlayController } from './play.js';
import type { StatusController } from './status.js';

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
  #pickedUp?: string;
  #lastGivens?: Board;
  #nextIsNote = false;

  constructor(host: GridProperties, dependencies: InputDependencies) {
    this.#host = host;
    this.#dependencies = dependencies;
    host.addController(this);
  }

  get game(): Game | undefined {
    return this.#dependencies.session.game;
  }

  /** The symbol that a click on a cell writes. Only while its key is there to show it and to put it down. */
  get pickedUp(): string | undefined {
    return shows(this.#host, 'pad') && !this.#dependencies.play.isLocked ? this.#pickedUp : undefined;
  }

  /** A page that offers no way to take notes gets none by a shortcut. */
  get allowsNotes(): boolean {
    return shows(this.#host, 'notes') || shows(this.#host, 'fill');
  }

  get nextIsNote(): boolean {
    return this.#nextIsNote;
  }

  /** Makes the next symbol a note, without a change of mode. */
  set nextIsNote(isNote: boolean) {
    const { status } = this.#dependencies;
    if (isNote) status.reportKeepingStep('note-next');
    else if (status.shown?.key === 'note-next') status.clear();
    this.#nextIsNote = isNote;
  }

  /** Writes the symbol that is picked up. Only in an empty cell, so that a tap never costs a letter. */
  selectAndWritePickedUp(cell: number | undefined): void {
    this.select(cell);
    if (cell !== undefined && this.pickedUp && this.game?.board.cells[cell] === EMPTY)
      this.write(this.pickedUp);
  }

  pickUp(symbol: string | undefined): void {
    this.#pickedUp = symbol;
    this.#host.requestUpdate();
  }

  select(cell: number | undefined): void {
    const { cursor, status, session } = this.#dependencies;
    if (cell === undefined) return;
    if (cell !== cursor.picked && status.shown?.tone === 'refusal') status.clear();
    session.startClock();
    cursor.pick(cell, true);
  }

  /** Writes in the picked cell, or clears it for null. */
  write(character: string | null, asNote = this.#nextIsNote || this.#dependencies.play.notesMode): void {
    const { cursor, status, play } = this.#dependencies;
    this.nextIsNote = false;
    if (cursor.picked === undefined) status.report(shownMessage('pick-cell'));
    else play.write(cursor.picked, character, asNote);
  }

  /** A step asks for an answer in its own cell, and another puzzle starts with empty hands. */
  hostUpdate(): void {
    if (this.#dependencies.status.step || this.game?.givens !== this.#lastGivens) this.#pickedUp = undefined;
    this.#lastGivens = this.game?.givens;
  }
}
