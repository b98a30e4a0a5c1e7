import { nothing, type CSSResultGroup, type PropertyValues } from 'lit';
import { property } from 'lit/decorators/property.js';
import { isSolved } from '../engine/board/board.js';
import type { Difficulty } from '../engine/reason/ladder.js';
import { writeGrid } from '../engine/text/grid-text.js';
import { writeRings } from '../engine/text/rings.js';
import type { Game } from '../game/game.js';
import { reset } from '../game/moves.js';
import { shapeOf, type Settings } from '../game/request.js';
import { createControllers } from './controllers/index.js';
import { adoptStylesInOwnDocument } from './document-styles.js';
import { celebrate } from './effects/celebrate.js';
import type { ConfigErrorDetail, ListenerMethod } from './events.js';
import { FormControl, type FormState } from './form-control.js';
import { focusIsNowhere } from './host.js';
import { renderError, renderFrame, shapeFrame } from './views/frame.js';
import { styles } from './views/styles.js';
import { createView, type View } from './views/view.js';
import { describeProblem, sayProblem } from './wording/feedback.js';
import type { Messages } from './wording/messages.js';

export interface PuzzleInPlay {
  readonly givens: string;
  readonly symbols: string;
  readonly rings: string | null;
  /** Only of a generated puzzle: the grade that was dealt. */
  readonly difficulty?: Difficulty;
}

/**
 * A logic puzzle: fill the grid so that no symbol repeats in a row, a column or any diagonal.
 *
 * @tag music-grid
 *
 * @fires {CustomEvent<GridDetail>} started - The first action of a game. `detail`: `grid`, as it was before.
 * @fires {CustomEvent<SolvedDetail>} solved - Once a game, on the move that completes the board; never for a restored board, a set `value` or after `reveal()`. `detail`: `grid`, `moves`, `elapsedMs`, `hintLevel` (the highest used), `stepsShown`, `mistakes` (clashing letters tried, refused or not), `givens`, `symbols`, `word` (what the rings spell, or `null`).
 * @fires {CustomEvent<InvalidMoveDetail>} invalid-move - A move was refused. `detail`: `row`, `column`, `symbol` (`null` for a clear), `reason` (`given`, `not-a-symbol` or `conflict`), `conflicts` (each a `row`, `column` and `line`).
 * @fires {CustomEvent<GridDetail>} input - The player changed `value`. `detail`: `grid`.
 * @fires {CustomEvent<GridDetail>} change - Follows each `input`. `detail`: `grid`.
 * @fires {CustomEvent<StepShownDetail>} step-shown - Step pointed at a new step, or at a wrong letter. `detail`: `row`, `column`, `stepsShown`.
 * @fires {CustomEvent<GridDetail>} revealed - Once a game: Reveal filled the board. `detail`: `grid`.
 * @fires {CustomEvent<GridDetail>} restored - `value` came from a save, another tab or the browser's Back. `detail`: `grid`.
 * @fires {CustomEvent<ConfigErrorDetail>} config-error - An attribute or `value` cannot be used. `detail`: `attribute`, `code`, `message`.
 * @fires {CustomEvent<SaveErrorDetail>} save-error - Progress could not be stored; not raised again until a save has worked. `detail`: `reason` (`full`, `blocked` or `later-version`), `message`.
 *
 * @csspart frame - The card around everything.
 * @csspart complete - With `frame`: the puzzle is solved.
 * @csspart clue - The clue.
 * @csspart timer - The time played.
 * @csspart pause - The button beside the timer.
 * @csspart resume - The button on a paused board.
 * @csspart today - The button that leads to today's puzzle.
 * @csspart board - The grid.
 * @csspart row - A row of the grid.
 * @csspart cell - Every cell.
 * @csspart given - With `cell`: holds a given.
 * @csspart filled - With `cell`: holds the player's symbol.
 * @csspart empty - With `cell`: holds no symbol.
 * @csspart wall - With `cell`: a wall.
 * @csspart ring - With `cell`: spells a letter of the word.
 * @csspart selected - With `cell`: selected, so that keys write in it.
 * @csspart picked - With `cell`: clicked or reached by key, so that the pad writes in it.
 * @csspart hovered - With `cell`: selected by the mouse alone.
 * @csspart lit - With `cell`: in line with the selected cell.
 * @csspart same - With `cell`: holds the same symbol as the selected cell.
 * @csspart single - With `cell`: hints are on and one symbol fits.
 * @csspart dead-end - With `cell`: hints are on and nothing fits.
 * @csspart refused - With `cell`: a move here was just refused.
 * @csspart clash - With `cell`: its symbol clashes, caused a refusal, or is at fault.
 * @csspart fault - With `cell`: a step has proved its symbol wrong.
 * @csspart target - With `cell`: the one that a step fills.
 * @csspart subject - With `cell`: the one that an inference says something about.
 * @csspart reason - With `cell`: justifies a step.
 * @csspart reason-line - With `cell`: on a line that a step is about.
 * @csspart count - The number of symbols that fit a cell.
 * @csspart candidates - The symbols that fit a cell.
 * @csspart notes - The player's notes in a cell.
 * @csspart reasoning - The candidates that an inference uses in a cell.
 * @csspart struck - One of those that is ruled out.
 * @csspart supposed - A symbol that a step puts in for the sake of argument.
 * @csspart ray - An arrow from a symbol to a cell that it bars; an SVG path.
 * @csspart step-line - The band along the line of a step; an SVG path.
 * @csspart strip - The word that the rings spell.
 * @csspart strip-letter - One place in the strip.
 * @csspart current - With `strip-letter`: its ring is selected.
 * @csspart rule - The rule, shown while the status line is empty.
 * @csspart status - The status line.
 * @csspart refusal - With `status`: tells of a refusal.
 * @csspart advice - With `status`: explains a step.
 * @csspart solved - With `status`: congratulates.
 * @csspart back - The button to the inference before.
 * @csspart next - The button to the next inference.
 * @csspart step-count - Which inference is on show.
 * @csspart pad - The pad.
 * @csspart key - Every key of the pad.
 * @csspart eraser - With `key`: the eraser.
 * @csspart used-up - With `key`: no more of this symbol can be placed.
 * @csspart ruled-out - With `key`: hints show letters, and this one does not fit.
 * @csspart pencil - With `key`: it writes a note.
 * @csspart noted - With `key`: the selected cell has this note.
 * @csspart picked-up - With `key`: a click on a cell writes this symbol.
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
 * @csspart fill - With `control`: fill in the notes.
 * @csspart help - With `control`: how to play.
 * @csspart hints - The group of hint levels.
 * @csspart hint - A hint level's button.
 * @csspart pressed - With `hint`, `notes-switch` or `key`: switched on.
 * @csspart help-panel - How to play.
 * @csspart help-close - The button that closes it.
 * @csspart error - The message shown in place of the board.
 *
 * @cssprop --music-grid-background - The card.
 * @cssprop --music-grid-color - Text, givens and the board's edge.
 * @cssprop --music-grid-soft-color - Hints and secondary text.
 * @cssprop --music-grid-line-color - The lines between cells, and the edges of buttons.
 * @cssprop --music-grid-cell-background - Cells and keys.
 * @cssprop --music-grid-wall-color - Walls. By default as the text.
 * @cssprop --music-grid-ring-color - Rings, on the board and in the strip.
 * @cssprop --music-grid-accent - The player's symbols and the selection. Highlights are mixed from it.
 * @cssprop --music-grid-error-color - Refusals, dead ends and errors.
 * @cssprop --music-grid-success-color - Cells with one choice, and the solved board.
 * @cssprop --music-grid-step-color - The marks of a step.
 * @cssprop --music-grid-font - The font family.
 * @cssprop --music-grid-font-size - The size of text and controls. By default the browser's own, whatever the page's root size.
 * @cssprop --music-grid-radius - The rounding of the card and its buttons.
 * @cssprop --music-grid-max-height - The height within which board, status and pad must fit. By default the screen's.
 */
export class MusicGrid extends FormControl {
  /** @internal */
  static override styles: CSSResultGroup = styles;

  /** @internal */
  declare addEventListener: ListenerMethod<this, AddEventListenerOptions>;
  /** @internal */
  declare removeEventListener: ListenerMethod<this, EventListenerOptions>;

  readonly #controllers = createControllers(this, {
    catchUp: () => this.catchUp(),
    onGame: () => {
      // At once, since a listener for `change` or `solved` may send the form.
      this.tellForm();
      this.requestUpdate();
    },
  });
  #view?: View;
  #hasDrawnPuzzle = false;

  constructor() {
    super();
    this.addEventListener('solved', () => this.shadowRoot && celebrate(this.shadowRoot));
  }

  /**
   * The board as grid text; empty while there is none. Setting it loads a position once the puzzle is there,
   * and raises only `config-error` if that breaks a rule or drops a given. Undo takes it back.
   */
  @property({ attribute: false, noAccessor: true })
  get value(): string {
    const game = this.#game;
    return game ? writeGrid(game.board) : '';
  }

  set value(text: string | null) {
    this.#controllers.value.set(text);
    this.tellForm();
    this.requestUpdate();
  }

  /** Every text shown or spoken. Set any of them to replace it, in every language. */
  @property({ attribute: false })
  get messages(): Messages {
    return this.#controllers.language.say.messages();
  }

  set messages(messages: Partial<Messages> | null) {
    this.#controllers.language.replace(messages ?? {});
  }

  /** Whether the board is full, with no clash. */
  get solved(): boolean {
    const game = this.#game;
    return !!game && isSolved(game.board);
  }

  /** The `givens`, `symbols` and `rings` in play, as text; and the `difficulty` of a generated puzzle. */
  get puzzle(): PuzzleInPlay | null {
    const givens = this.#game?.givens;
    const { state } = this.#controllers.puzzle;
    if (!givens || state.status !== 'ready') return null;
    const grade = state.request.kind === 'recipe' && { difficulty: state.request.recipe.difficulty };
    return {
      givens: writeGrid(givens),
      symbols: givens.symbols.join(''),
      rings: writeRings(givens),
      ...grade,
    };
  }

  /** The `detail` of the `config-error` on show, for listeners that came late. */
  get error(): ConfigErrorDetail | null {
    this.catchUp();
    const { puzzle, language } = this.#controllers;
    return puzzle.state.status === 'failed' ? describeProblem(language.say, puzzle.state.problem) : null;
  }

  /** The time played in this game. */
  get elapsedMs(): number {
    return this.#game ? this.#controllers.clock.elapsedMs : 0;
  }

  /** Whether the game is paused. */
  get paused(): boolean {
    return this.#controllers.clock.paused;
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
    this.#controllers.play.undo();
  }

  /** Makes the last undone change again. */
  redo(): void {
    this.#controllers.play.redo();
  }

  /** Starts a new game on the same puzzle. Undoing it brings the old game back, with its counts. */
  reset(): void {
    this.#controllers.play.reset();
  }

  /** Notes what fits in each empty cell that has no notes yet. One undo takes it back. */
  fillNotes(): void {
    this.#controllers.play.fillNotes();
  }

  /** The first call points at the next step, the second says why, and the third makes the move. */
  showStep(): void {
    this.#controllers.steps.press();
  }

  /** Covers the game with how to play, until the player closes that. */
  showHelp(): void {
    this.#controllers.help.open();
  }

  /** Fills in a solution of the givens, or says that it found none. */
  reveal(): void {
    this.#controllers.play.reveal();
  }

  /** Deals a random puzzle of the same word or symbols, size and grade. It leaves the attributes alone, and can be undone. */
  newPuzzle(): void {
    this.#controllers.play.newPuzzle();
  }

  /** Stops the clock of an unsolved game, hides its letters and takes no move until `resume()`. */
  pause(): void {
    if (this.#game && !this.solved) this.#controllers.clock.paused = true;
  }

  /** Ends a pause. */
  resume(): void {
    this.#controllers.clock.paused = false;
  }

  /** Focuses the board. */
  override focus(options?: FocusOptions): void {
    if (this.isConnected) this.performUpdate();
    this.#controllers.cursor.tabStop?.focus(options);
  }

  /** @internal */
  formResetCallback(): void {
    const game = this.#game;
    const { games } = this.#controllers;
    if (game) games.commit(reset(games.tallied(game)));
  }

  /** @internal */
  formStateRestoreCallback(state: unknown): void {
    if (typeof state === 'string') this.#controllers.value.restore(state);
    this.requestUpdate();
  }

  /** @internal */
  adoptedCallback(): void {
    if (this.shadowRoot) adoptStylesInOwnDocument(this.shadowRoot, this.#class.elementStyles);
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    if (this.ownerDocument === document) return super.createRenderRoot();
    const root = this.attachShadow(this.#class.shadowRootOptions);
    adoptStylesInOwnDocument(root, this.#class.elementStyles);
    return root;
  }

  /** Released pages read a result straight after setting an attribute, so this cannot wait for `willUpdate` alone. */
  protected override catchUp(): void {
    if (!this.isConnected) return;
    const { preferences, puzzle, value } = this.#controllers;
    preferences.apply();
    puzzle.follow(this.#settings);
    value.load();
  }

  protected override formState(): FormState {
    const { value, cursor, language } = this.#controllers;
    const { board } = value;
    const isMissing = this.required && !(board && isSolved(board));
    return {
      value: board ? writeGrid(board) : '',
      restorable: this.form ? value.formState : undefined,
      complaint: isMissing ? (this.#problemText ?? language.say('required')) : undefined,
      anchor: isMissing ? (cursor.tabStop ?? this.#find('error')) : undefined,
    };
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.catchUp();
    const { puzzle, cursor } = this.#controllers;
    const request = 'request' in puzzle.state ? puzzle.state.request : undefined;
    if (request) cursor.fit((puzzle.game?.board ?? shapeOf(request)).size);
    this.#view = request && createView(this, this.#controllers, request);
  }

  protected override render(): unknown {
    const problemText = this.#problemText;
    if (problemText !== undefined) return renderError(problemText, this.#controllers.language.say.direction);
    return this.#view ? renderFrame(this.#view) : nothing;
  }

  /** Not in `updated`, which a subclass may override without calling this class's. */
  protected override update(changed: PropertyValues): void {
    super.update(changed);
    const frame = this.#find('frame');
    if (frame && this.#view) shapeFrame(frame, this.#view);
    this.tellForm();
    if (this.#hasDrawnPuzzle || !this.#view?.game) return;
    this.#hasDrawnPuzzle = true;
    if (this.hasAttribute('autofocus') && focusIsNowhere(this)) this.#controllers.cursor.tabStop?.focus();
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const { puzzle, status } = this.#controllers;
    do {
      await (puzzle.job.running ?? status.job.running);
      await super.getUpdateComplete();
    } while (puzzle.job.running || status.job.running || this.isUpdatePending);
    return true;
  }

  get #class(): typeof MusicGrid {
    return this.constructor as typeof MusicGrid;
  }

  get #game(): Game | undefined {
    this.catchUp();
    return this.#controllers.puzzle.game;
  }

  get #settings(): Settings {
    const { symbols, word, givens, rings, difficulty } = this;
    // The attribute, since an error quotes a size that is no number.
    const size = this.getAttribute('size') ?? this.size?.toString() ?? null;
    const locale = word ? this.#controllers.language.pageLang : null;
    return { symbols, word, givens, rings, difficulty, size, seed: this.seed?.toString() ?? null, locale };
  }

  get #problemText(): string | undefined {
    const { puzzle, language } = this.#controllers;
    return puzzle.state.status === 'failed' ? sayProblem(language.say, puzzle.state.problem) : undefined;
  }

  #find(part: string): HTMLElement | undefined {
    return this.shadowRoot?.querySelector<HTMLElement>(`[part~=${part}]`) ?? undefined;
  }

  #write(row: number, column: number, character: string | null): boolean {
    const size = this.#game?.board.size;
    if (!size) return false;
    if (![row, column].every((index) => Number.isInteger(index) && index >= 0 && index < size)) {
      throw new RangeError(`The row and column must be 0 to ${size - 1}.`);
    }
    return this.#controllers.play.write(row * size + column, character);
  }
}
