import { findSymbol } from '../engine/board/symbols.js';
import type { AttributeElement } from './attributes.js';
import { Cursor } from './cursor.js';
import { plain } from './feedback.js';
import { readKey } from './keys.js';
import { Play } from './play.js';
import type { Session } from './session.js';

/** Turns keys, pointer and pad into moves of the cursor and actions of the player. */
export class Input {
  readonly cursor: Cursor;
  readonly play: Play;
  /** The pad is one Tab stop too; this is its key. */
  padStop = 0;
  readonly #host: AttributeElement;
  readonly #session: Session;

  constructor(host: AttributeElement, session: Session) {
    this.#host = host;
    this.#session = session;
    this.cursor = new Cursor(host, (event) => this.#onHoverKey(event));
    this.play = new Play(host, session, this.cursor);
  }

  #cellOf(event: Event): number | undefined {
    return this.#host.matches(':disabled') ? undefined : this.cursor.cellOf(event.target);
  }

  #select(cell: number | undefined): void {
    if (cell === undefined) return;
    if (cell !== this.cursor.anchor && this.play.feedback?.tone === 'refusal') this.play.tell();
    this.#session.clock.start();
    this.cursor.select(cell, true);
  }

  readonly onPick = (event: Event): void => this.#select(this.#cellOf(event));

  readonly onDoubleClick = (event: Event): void => {
    const cell = this.#cellOf(event);
    if (cell !== undefined) this.play.write(cell, null);
  };

  readonly onPointerMove = (event: PointerEvent): void => {
    if (event.pointerType === 'mouse') this.cursor.hover(this.#cellOf(event));
  };

  readonly onPointerLeave = (): void => this.cursor.hover(undefined);

  /** Heard for the whole element, so that typing goes on working after a click on a control. */
  readonly onKey = (event: KeyboardEvent): void => {
    const board = this.#session.game?.board;
    const intent = board && readKey(event, board.symbols, board.size, this.cursor.selected ?? 0);
    if (!intent || event.defaultPrevented) return;
    const { action } = intent;
    // Space presses a button, and a long explanation is scrolled with the keyboard.
    const { localName, role } = event.target as Element;
    if (role === 'status' ? action !== 'write' : localName === 'button' && action === 'toggleNotes') return;
    if (action !== 'select' && this.#host.readOnly) return;
    event.preventDefault();
    if (action === 'select') return this.#select(intent.cell);
    // A key held down would beep, or flicker a note, without end.
    if (event.repeat && (action === 'write' || action === 'toggleNotes')) return;
    if (action !== 'write') return this.play[action]();
    this.#select(this.cursor.selected);
    this.write(intent.character);
  };

  #onHoverKey(event: KeyboardEvent): void {
    const board = this.#session.game?.board;
    const cell = this.cursor.underMouse;
    if (!board || cell === undefined || cell >= board.cells.length) return;
    if (this.#host.readOnly || this.#host.matches(':disabled')) return;
    const intent = readKey(event, board.symbols, board.size, cell);
    if (intent?.action !== 'write' || findSymbol(board.symbols, intent.character ?? '') < 0) return;
    event.preventDefault();
    this.#select(cell);
    this.write(intent.character);
  }

  /** Writes in the selected cell, or clears it for null. */
  write(character: string | null): void {
    const cell = this.cursor.selected;
    if (cell === undefined) this.play.tell(plain('pick-cell'));
    else this.play.write(cell, character, this.play.notesMode);
  }

  /** A click on the pad leaves the focus on the board. */
  readonly onPadMouseDown = (event: Event): void => {
    event.preventDefault();
    if (this.cursor.anchor !== undefined) this.cursor.tabStop?.focus({ preventScroll: true });
  };

  readonly onPadKey = (event: KeyboardEvent): void => {
    const keys = [...(event.currentTarget as Element).children] as HTMLElement[];
    const at = keys.indexOf(event.target as HTMLElement);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    keys[(this.padStop = (to + keys.length) % keys.length)].focus();
    this.#host.requestUpdate();
  };
}
