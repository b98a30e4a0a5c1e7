import { html, type TemplateResult } from 'lit';
import { range } from '../engine/bits.js';
import { writeGrid } from '../engine/text/grid-text.js';
import { candidates, createBoard, EMPTY, type Board as Puzzle } from '../engine/board/board.js';
import { isSolved, reset, type Game } from '../game/game.js';
import { readControls, readHintLevel } from '../game/options.js';
import { isProblem, type Problem, type ProblemCode } from '../game/problem.js';
import { readPosition, type Request } from '../game/request.js';
import { celebrate } from './celebrate.js';
import { raise, type ConfigErrorDetail, type ListenerMethod } from './events.js';
import { plain, sayProblem, type Feedback } from './feedback.js';
import { FormElement } from './form-element.js';
import { renderFrame, shapeFrame } from './frame-view.js';
import { Input } from './input.js';
import { DEFAULT_MESSAGES, speaker, type Messages } from './messages.js';
import { Session } from './session.js';
import { styles } from './styles.js';
import type { View } from './view.js';

const BUSY = plain('working');
const SOLVED = plain('solved', 'solved');
const REVEALED = plain('revealed');

/**
 * A logic puzzle: fill the grid so that no symbol repeats in a row, a column or any diagonal.
 *
 * @tag music-grid
 *
 * @fires {CustomEvent<SolvedDetail>} solved - Once a game, on the move that completes the board; never for a restored board, a set `value` or after `reveal()`. `detail`: `grid`, `moves`, `elapsedMs`, `hintLevel` (the highest used), `stepsShown`.
 * @fires {CustomEvent<InvalidMoveDetail>} invalid-move - A move was refused. `detail`: `row`, `column`, `symbol` (`null` for a clear), `reason` (`given`, `not-a-symbol` or `conflict`), `conflicts` (each a `row`, `column` and `line`).
 * @fires {CustomEvent<GridDetail>} input - The player changed `value`. `detail`: `grid`.
 * @fires {CustomEvent<GridDetail>} change - Follows each `input`. `detail`: `grid`.
 * @fires {CustomEvent<ConfigErrorDetail>} config-error - An attribute or `value` cannot be used. `detail`: `attribute`, `code`, `message`.
 *
 * @csspart frame - The card around everything.
 * @csspart complete - With `frame`: the board is full.
 * @csspart board - The grid.
 * @csspart row - A row of the grid.
 * @csspart cell - Every cell.
 * @csspart given - With `cell`: holds a given.
 * @csspart filled - With `cell`: holds the player's symbol.
 * @csspart empty - With `cell`: holds no symbol.
 * @csspart selected - With `cell`: selected.
 * @csspart lit - With `cell`: in line with the selected cell.
 * @csspart same - With `cell`: holds the same symbol as the selected cell.
 * @csspart single - With `cell`: hints are on and one symbol fits.
 * @csspart dead-end - With `cell`: hints are on and nothing fits.
 * @csspart refused - With `cell`: a move here was just refused.
 * @csspart clash - With `cell`: its symbol caused a refusal, or is at fault.
 * @csspart target - With `cell`: the one that a step fills.
 * @csspart reason - With `cell`: justifies a step.
 * @csspart reason-line - With `cell`: on a line that a step is about.
 * @csspart count - The number of symbols that fit a cell.
 * @csspart candidates - The symbols that fit a cell.
 * @csspart notes - The player's notes in a cell.
 * @csspart rule - The rule, shown while the status line is empty.
 * @csspart status - The status line.
 * @csspart refusal - With `status`: tells of a refusal.
 * @csspart advice - With `status`: explains a step.
 * @csspart solved - With `status`: congratulates.
 * @csspart pad - The pad.
 * @csspart key - Every key of the pad.
 * @csspart eraser - With `key`: the eraser.
 * @csspart used-up - With `key`: no more of this symbol can be placed.
 * @csspart ruled-out - With `key`: hints show letters, and this one does not fit.
 * @csspart pencil - With `key`: it writes a note.
 * @csspart controls - The box of controls.
 * @csspart control - Every button in it but the hint levels.
 * @csspart step - With `control`: the step button.
 * @csspart notes-switch - With `control`: the notes switch.
 * @csspart undo - With `control`: undo.
 * @csspart redo - With `control`: redo.
 * @csspart reset - With `control`: reset.
 * @csspart sound - With `control`: the sound switch.
 * @csspart new - With `control`: a new puzzle.
 * @csspart reveal - With `control`: reveal.
 * @csspart hints - The group of hint levels.
 * @csspart hint - A hint level's button.
 * @csspart pressed - With `hint`, `notes-switch` or `key`: switched on.
 * @csspart error - The message shown in place of the board.
 *
 * @cssprop --music-grid-background - The card.
 * @cssprop --music-grid-color - Text, givens and the board's edge.
 * @cssprop --music-grid-soft-color - Hints and secondary text.
 * @cssprop --music-grid-line-color - The lines between cells, and the edges of buttons.
 * @cssprop --music-grid-cell-background - Cells and keys.
 * @cssprop --music-grid-accent - The player's symbols and the selection. Highlights are mixed from it.
 * @cssprop --music-grid-error-color - Refusals, dead ends and errors.
 * @cssprop --music-grid-success-color - Cells with one choice, and the solved board.
 * @cssprop --music-grid-step-color - The marks of a step.
 * @cssprop --music-grid-font - The font family.
 * @cssprop --music-grid-font-size - The size of text and controls. By default the browser's own, whatever the page's root size.
 * @cssprop --music-grid-radius - The rounding of the card and its buttons.
 */
export class MusicGrid extends FormElement {
  /** @internal */
  static override styles = styles;

  /** @internal */
  declare addEventListener: ListenerMethod<MusicGrid, AddEventListenerOptions>;
  /** @internal */
  declare removeEventListener: ListenerMethod<MusicGrid, EventListenerOptions>;

  readonly #session: Session = new Session(this, {
    onGame: (before) => this.#onGame(before),
    onProblem: (problem) => this.#report(problem),
  });
  readonly #input = new Input(this, this.#session);
  #messages: Partial<Messages> = {};
  #say = speaker({});
  /** Raised after drawing, so that a listener finds the element as the player does. */
  readonly #unreported: Problem[] = [];
  readonly #optionsSeen = new Map<string, string | null>();

  constructor() {
    super();
    this.addEventListener('solved', () => celebrate(this.#input.cursor.cells));
  }

  get #game(): Game | undefined {
    this.#session.sync();
    return this.#session.game;
  }

  /**
   * The board as grid text; empty while there is none. Setting it loads a position once the puzzle is there,
   * and raises only `config-error` if that breaks a rule or drops a given.
   */
  get value(): string {
    const game = this.#game;
    return game ? writeGrid(game.board) : '';
  }

  set value(text: string | null) {
    const { game } = this.#session;
    // The empty model of a framework, handed over at mount, must not erase a save.
    this.#session.position = text ? `${text}` : game && '';
    // The position loads with the next update, in case the puzzle changes too. The form may be sent sooner.
    const board = game && readPosition(`${text || ''}`, game.givens);
    if (!isProblem(board)) this.#syncForm(board);
    this.requestUpdate();
  }

  /** Whether the board is full. */
  get solved(): boolean {
    const game = this.#game;
    return !!game && isSolved(game);
  }

  /** The `givens` and `symbols` in play, generated or not, as text. */
  get puzzle(): { givens: string; symbols: string } | null {
    const givens = this.#game?.givens;
    return givens ? { givens: writeGrid(givens), symbols: givens.symbols.join('') } : null;
  }

  /** The `detail` of the `config-error` on show, for listeners that came late. */
  get error(): ConfigErrorDetail | null {
    this.#session.sync();
    const { wanted } = this.#session;
    return isProblem(wanted) ? this.#describe(wanted) : null;
  }

  /** Every text shown or spoken. Set any of them to replace it. */
  get messages(): Messages {
    return { ...DEFAULT_MESSAGES, ...this.#messages };
  }

  set messages(messages: Partial<Messages> | null) {
    this.#say = speaker((this.#messages = messages ?? {}));
    this.requestUpdate();
  }

  /** Places a symbol and says whether it was taken. Throws a `RangeError` for a cell off the board. */
  place(row: number, column: number, symbol: string): boolean {
    return this.#write(row, column, String(symbol));
  }

  /** Clears a cell and says whether that was taken. Throws a `RangeError` for a cell off the board. */
  clear(row: number, column: number): boolean {
    return this.#write(row, column, null);
  }

  /** Takes back the last change. */
  undo(): void {
    this.#input.play.undo();
  }

  /** Makes the last undone change again. */
  redo(): void {
    this.#input.play.redo();
  }

  /** Starts a new game on the same puzzle. Undoing it brings the old game back, with its counts. */
  reset(): void {
    this.#input.play.reset();
  }

  /** The first call points at the next step, the second says why, and the third makes the move. */
  showStep(): void {
    this.#input.play.showStep();
  }

  /** Fills in a solution of the givens, or says that it found none. */
  reveal(): void {
    this.#input.play.reveal();
  }

  /** Deals a random puzzle of the current symbols, size and difficulty, and leaves the attributes alone. */
  newPuzzle(): void {
    this.#input.play.newPuzzle();
  }

  /** Focuses the board. */
  override focus(options?: FocusOptions): void {
    if (this.isConnected) this.performUpdate();
    this.#input.cursor.tabStop?.focus(options);
  }

  /** @internal */
  formResetCallback(): void {
    const game = this.#game;
    if (game) this.#session.commit(reset(this.#session.tallied(game)));
  }

  #write(row: number, column: number, character: string | null): boolean {
    const size = this.#game?.board.size;
    if (!size) return false;
    if (![row, column].every((index) => range(size).includes(index))) {
      throw new RangeError(`The row and column must be 0 to ${size - 1}.`);
    }
    return this.#input.play.write(row * size + column, character);
  }

  #onGame(before: Game | undefined): void {
    this.#input.play.follow(before, this.#session.game);
    // At once, since a listener for `change` or `solved` may send the form.
    this.#syncForm();
    this.requestUpdate();
  }

  #syncForm(board: Puzzle | undefined = this.#session.game?.board): void {
    const unsolved = board?.cells.includes(EMPTY) ?? true;
    const complaint = this.required && unsolved ? this.#say('required') || ' ' : undefined;
    this.tellForm(
      board ? writeGrid(board) : '',
      complaint,
      complaint ? this.#input.cursor.tabStop : undefined,
    );
  }

  #report(problem: Problem): void {
    this.#unreported.push(problem);
    this.requestUpdate();
  }

  #describe(problem: Problem): ConfigErrorDetail {
    const { attribute, key, code = key as ProblemCode } = problem;
    return { attribute, code, message: sayProblem(this.#say, problem) };
  }

  #feedback(game: Game | undefined): Feedback | undefined {
    const { feedback, job } = this.#input.play;
    if (job.busy || this.#session.job.busy) return BUSY;
    if (!game) return undefined;
    return feedback ?? (isSolved(game) ? (game.tally.ending === 'revealed' ? REVEALED : SOLVED) : undefined);
  }

  protected override willUpdate(): void {
    this.#session.sync();
    for (const [attribute, read] of [
      ['hint-level', readHintLevel],
      ['controls', readControls],
    ] as const) {
      const text = this.getAttribute(attribute);
      const { problem } = read(text);
      if (problem && text !== this.#optionsSeen.get(attribute)) this.#report(problem);
      this.#optionsSeen.set(attribute, text);
    }
  }

  protected override render(): TemplateResult {
    const { game, wanted } = this.#session;
    if (!wanted) return html``;
    if (isProblem(wanted)) return html`<p part="error" role="alert">${sayProblem(this.#say, wanted)}</p>`;
    const { size, symbols } = wanted;
    const board = game?.board ?? createBoard({ size, symbols, cells: range(size * size).fill(EMPTY) });

    const disabled = this.matches(':disabled');
    const input = this.#input;
    input.cursor.fit(size);
    const view: View = {
      game,
      board,
      candidates: candidates(board),
      hintLevel: this.hintLevel,
      feedback: this.#feedback(game),
      disabled,
      locked: disabled || this.readOnly,
      input,
      say: this.#say,
    };
    return renderFrame(view, this);
  }

  protected override updated(): void {
    const frame = this.renderRoot.querySelector<HTMLElement>('[part~=frame]');
    if (frame) shapeFrame(frame, this.#session.wanted as Request);
    this.#syncForm();
    for (const problem of this.#unreported.splice(0)) raise(this, 'config-error', this.#describe(problem));
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    for (;;) {
      await super.getUpdateComplete();
      const running = this.#session.job.running ?? this.#input.play.job.running;
      if (running) await running;
      else if (!this.isUpdatePending) return true;
    }
  }
}
