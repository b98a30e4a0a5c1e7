import { nothing, type CSSResultGroup, type PropertyDeclarations, type PropertyValues } from 'lit';
import { isSolved } from '../engine/board/board.js';
import type { Difficulty } from '../engine/index.js';
import { writeGrid } from '../engine/text/grid-text.js';
import { writeRings } from '../engine/text/rings.js';
import type { Game } from '../game/game.js';
import { reset } from '../game/moves.js';
import { difficultyInPlay, shapeOf, type Settings } from '../game/request.js';
import { LanguageController } from '../i18n/language-controller.js';
import * as actions from '../session/actions.js';
import { PendingPosition } from '../session/pending-position.js';
import type { SessionEvent } from '../session/state.js';
import { VERSION } from '../version.js';
import { EffectsController } from './controllers/effects.js';
import { EventsController } from './controllers/events.js';
import { FocusController } from './controllers/focus.js';
import { PadController } from './controllers/pad.js';
import { PlayController } from './controllers/play.js';
import { PointerController } from './controllers/pointer.js';
import { activeElementOf, find, focusedWithin, focusIsNowhere, isOnBoardOrStrip } from './dom.js';
import type { ConfigErrorDetail, ListenerMethod } from './events.js';
import { FormControl, type FormState } from './form-control.js';
import { choose, recall, type Preference } from './preferences.js';
import { reveal, showPanel } from './state/controls.js';
import { perform, playableGame } from './state/play.js';
import { showStep } from './state/steps.js';
import { fitToSize } from './state/ui.js';
import { renderError, renderFrame, setShapeProperties } from './views/frame.js';
import { styles } from './views/styles.js';
import { createView, type View } from './views/view.js';
import { describeProblem, sayProblem } from './wording/feedback.js';
import { DEFAULT_MESSAGES, type MessageKey, type Messages } from './wording/messages.js';

export interface PuzzleInPlay {
  readonly givens: string;
  readonly symbols: string;
  readonly rings: string | null;
  /** Only of a generated puzzle: the grade that was dealt. */
  readonly difficulty?: Difficulty;
  /** Only of a word's puzzle: 0 for a starter. A game that was saved before it had a level has none. */
  readonly level?: number;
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
 * @fires {CustomEvent<StepShownDetail>} step-shown - Step pointed at a new step, or at a wrong letter. `detail`: `row`, `column`, `stepsShown`, `technique` (that of `nextStep`, or `null` for a wrong letter).
 * @fires {CustomEvent<WordFoundDetail>} word-found - Once a game, on the move that makes the rings hold the right word. Only for a puzzle with one solution. `detail`: `word`.
 * @fires {CustomEvent<RevealedDetail>} revealed - Once a game: Reveal filled the board. `detail`: `grid`, and the counts of `solved`: `moves`, `elapsedMs`, `hintLevel`, `stepsShown`, `mistakes`.
 * @fires {CustomEvent<GameReplacedDetail>} game-replaced - A reset, or an undo or redo that led into another game, exchanged the counts. `detail`: `before` and `after`, each with those five counts.
 * @fires {CustomEvent<GridDetail>} restored - `value` came from a save, another tab or the browser's Back. `detail`: `grid`.
 * @fires {CustomEvent<ConfigErrorDetail>} config-error - An attribute or `value` cannot be used. `detail`: `attribute`, `code`, `message`.
 * @fires {CustomEvent<SaveErrorDetail>} save-error - Progress could not be stored; not raised again until a save has worked. `detail`: `reason` (`full`, `blocked` or `later-version`), `message`.
 *
 * @slot heading - At the start of the card's top row, before the timer.
 * @slot menu - At the end of that row.
 * @slot result - On a solved board, in place of the pad. By default the time.
 * @slot result-action - On a solved board, buttons beside the one that plays the tune.
 *
 * @cssstate solved - The board is full, with no clash.
 * @cssstate paused - The game is paused.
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
 * @csspart symbol-1 - With `cell`, `key` or `strip-letter`: shows symbol 1 of the pad.
 * @csspart symbol-2 - With `cell`, `key` or `strip-letter`: shows symbol 2 of the pad.
 * @csspart symbol-3 - With `cell`, `key` or `strip-letter`: shows symbol 3 of the pad.
 * @csspart symbol-4 - With `cell`, `key` or `strip-letter`: shows symbol 4 of the pad.
 * @csspart symbol-5 - With `cell`, `key` or `strip-letter`: shows symbol 5 of the pad.
 * @csspart symbol-6 - With `cell`, `key` or `strip-letter`: shows symbol 6 of the pad.
 * @csspart symbol-7 - With `cell`, `key` or `strip-letter`: shows symbol 7 of the pad.
 * @csspart symbol-8 - With `cell`, `key` or `strip-letter`: shows symbol 8 of the pad.
 * @csspart symbol-9 - With `cell`, `key` or `strip-letter`: shows symbol 9 of the pad.
 * @csspart symbol-10 - With `cell`, `key` or `strip-letter`: shows symbol 10 of the pad.
 * @csspart symbol-11 - With `cell`, `key` or `strip-letter`: shows symbol 11 of the pad.
 * @csspart symbol-12 - With `cell`, `key` or `strip-letter`: shows symbol 12 of the pad.
 * @csspart symbol-13 - With `cell`, `key` or `strip-letter`: shows symbol 13 of the pad.
 * @csspart wall - With `cell`: a wall.
 * @csspart ring - With `cell`: spells a letter of the word.
 * @csspart selected - With `cell`: selected, so that keys write in it.
 * @csspart picked - With `cell`: clicked or reached by key, so that the pad writes in it.
 * @csspart hovered - With `cell`: selected by the mouse alone.
 * @csspart lit - With `cell`: in line with the selected cell.
 * @csspart same - With `cell`: holds the picked-up symbol, or the same as the selected cell.
 * @csspart fits - With `cell`: Shade is on, the cell is empty, and the picked-up or selected letter can go here.
 * @csspart barred - With `cell`: Shade is on, and that letter would clash here. It has no look of its own.
 * @csspart single - With `cell`: hints are on and one symbol fits.
 * @csspart dead-end - With `cell`: nothing fits, and the cell is selected or hints are on.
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
 * @csspart beam - From the selected cell to the end of one of its lines; an SVG path.
 * @csspart step-line - The band along the line of a step; an SVG path.
 * @csspart full-line - Shade is on: a line that needs every symbol; an SVG path with no stroke of its own.
 * @csspart strip - The word that the rings spell.
 * @csspart found - With `strip` or `status`: the rings hold the right word.
 * @csspart strip-letter - One place in the strip, a button.
 * @csspart current - With `strip-letter`: its ring is selected.
 * @csspart message - The box of fixed height that holds the rule and the status line.
 * @csspart rule - What stands in place of an empty status line: the rule until the player has solved a puzzle, or a prompt.
 * @csspart status - The status line.
 * @csspart refusal - With `status`: tells of a refusal.
 * @csspart advice - With `status`: explains a step.
 * @csspart solved - With `status`: congratulates.
 * @csspart technique - The name of the step on show.
 * @csspart caption - Its sentence on the screen.
 * @csspart back - The button to the inference before.
 * @csspart next - The button that leads on through a step.
 * @csspart step-count - Which inference is on show.
 * @csspart pad - The pad.
 * @csspart key - Every key of the pad.
 * @csspart eraser - With `key`: the eraser.
 * @csspart used-up - With `key`: no more of this symbol can be placed.
 * @csspart ruled-out - With `key`: hints show letters, and this one does not fit.
 * @csspart pencil - With `key`: it writes a note.
 * @csspart noted - With `key`: the selected cell has this note.
 * @csspart picked-up - With `key`: a click on a cell writes this symbol.
 * @csspart result - What takes the pad's place on a solved board.
 * @csspart controls - The box of controls.
 * @csspart control - Every button in it but the hint levels.
 * @csspart step - With `control`: the step button.
 * @csspart notes-switch - With `control`: the notes switch.
 * @csspart shade - With `control`: the shade switch.
 * @csspart undo - With `control`: undo.
 * @csspart redo - With `control`: redo.
 * @csspart reset - With `control`: reset.
 * @csspart sound - With `control`: the sound switch.
 * @csspart music - With `control`: the music switch.
 * @csspart tune - With `control`: plays a solved board, if `controls` has `music` and the element is not muted.
 * @csspart new - With `control`: a new puzzle.
 * @csspart reveal - With `control`: reveal.
 * @csspart fill - With `control`: fill in the notes.
 * @csspart help - With `control`: how to play.
 * @csspart more - With `control`: the button that shows the rarer controls, where they do not all fit in a row.
 * @csspart more-controls - The box of those controls.
 * @csspart hints - The group of hint levels.
 * @csspart hint - A hint level's button.
 * @csspart pressed - With `hint`, `control` or `key`: switched on.
 * @csspart help-panel - How to play.
 * @csspart help-close - The button that closes it.
 * @csspart error - The message shown in place of the board.
 *
 * @cssprop --music-grid-background - The card.
 * @cssprop --music-grid-color - Text and givens.
 * @cssprop --music-grid-soft-color - Hints and secondary text.
 * @cssprop --music-grid-line-color - The edges of empty cells and keys.
 * @cssprop --music-grid-cell-background - Cells and keys.
 * @cssprop --music-grid-wall-color - Walls. By default `--music-grid-color` if that is set, else nearly black.
 * @cssprop --music-grid-ring-color - Rings, on the board and in the strip.
 * @cssprop --music-grid-accent - The player's symbols, the selection and the main button. Highlights are mixed from it.
 * @cssprop --music-grid-accent-text - The player's symbols and other text in the accent, where that is too pale to read. By default the accent.
 * @cssprop --music-grid-tint - How strongly each symbol has its own colour, `100%` by default. At `0%` the board has only the theme's colours.
 * @cssprop --music-grid-error-color - Refusals, dead ends and errors.
 * @cssprop --music-grid-success-color - Cells with one choice, the found word and the congratulation.
 * @cssprop --music-grid-step-color - The marks of a step. By default the accent.
 * @cssprop --music-grid-font - The font family.
 * @cssprop --music-grid-font-size - The size of text and controls. By default the browser's own, whatever the page's root size.
 * @cssprop --music-grid-radius - The rounding of the card, its cells and its buttons.
 * @cssprop --music-grid-max-height - The height within which the whole card must fit, if it is given none. By default the screen's.
 */
export class MusicGrid extends FormControl {
  /** The package's version. */
  static readonly version: string = VERSION;

  /**
   * Named here so that Lit takes over what a page sets before the element is defined. Their setters ask for the update.
   * @internal
   */
  static override properties: PropertyDeclarations = {
    value: { attribute: false, noAccessor: true },
    messages: { attribute: false, noAccessor: true },
  };

  /** @internal */
  static override styles: CSSResultGroup = styles;

  /** @internal */
  declare addEventListener: ListenerMethod<this, AddEventListenerOptions>;
  /** @internal */
  declare removeEventListener: ListenerMethod<this, EventListenerOptions>;

  readonly #language = new LanguageController<MessageKey>(this, DEFAULT_MESSAGES);
  readonly #play: PlayController = new PlayController(this, (event) => this.#follow(event));
  readonly #session = this.#play.session;
  readonly #pointer = new PointerController(this, this.#play);
  readonly #pad = new PadController(this, this.#play);
  readonly #effects = new EffectsController(this);
  readonly #events = new EventsController(this, this.#session, this.#language);
  readonly #pendingPosition = new PendingPosition(this.#session);
  readonly #recalled = new Set<Preference>();
  #view?: View;
  #hasDrawnPuzzle = false;

  constructor() {
    super();
    this.addController(new FocusController(this, this.#play));
  }

  /**
   * The board as grid text; empty while there is none. Setting it loads a position once the puzzle is there,
   * and raises only `config-error` if that breaks a rule or drops a given. Undo takes it back.
   */
  get value(): string {
    const game = this.#game;
    return game ? writeGrid(game.board) : '';
  }

  set value(text: string | null) {
    this.#pendingPosition.setValue(text);
    this.updateForm();
    this.requestUpdate();
  }

  /** Every text shown or spoken. Set any of them to replace it, in every language. */
  get messages(): Messages {
    return this.#language.say.messages();
  }

  set messages(messages: Partial<Messages> | null) {
    this.#language.replace(messages ?? {});
  }

  /** Whether the board is full, with no clash. */
  get solved(): boolean {
    const game = this.#game;
    return !!game && isSolved(game.board);
  }

  /** The `givens`, `symbols` and `rings` in play, as text; and the `difficulty` and `level` of a generated puzzle. */
  get puzzle(): PuzzleInPlay | null {
    const givens = this.#game?.givens;
    const request = this.#session.playing?.request;
    if (!givens || !request) return null;
    return {
      givens: writeGrid(givens),
      symbols: givens.symbols.join(''),
      rings: writeRings(givens),
      ...difficultyInPlay(request, givens),
    };
  }

  /** The `detail` of the `config-error` on show, for listeners that came late. */
  get error(): ConfigErrorDetail | null {
    this.applyAttributes();
    const { state } = this.#session;
    return state.status === 'failed' ? describeProblem(this.#language.say, state.problem) : null;
  }

  /** The time played in this game. */
  get elapsedMs(): number {
    return this.#game ? this.#session.elapsedMs : 0;
  }

  /** Whether the game is paused. */
  get paused(): boolean {
    return this.#session.isPaused;
  }

  /** Whether `undo()` has anything to take back just now. */
  get canUndo(): boolean {
    return !!this.#game?.past.length && !this.#play.isLocked;
  }

  /** Whether `redo()` has anything to do again just now. */
  get canRedo(): boolean {
    return !!this.#game?.future.length && !this.#play.isLocked;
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
    perform(this.#readyPlay, actions.undo);
  }

  /** Makes the last undone change again. */
  redo(): void {
    perform(this.#readyPlay, actions.redo);
  }

  /** Starts a new game on the same puzzle. Undoing it brings the old game back, with its counts. */
  reset(): void {
    perform(this.#readyPlay, actions.reset);
  }

  /** Notes what fits in each empty cell that has no notes yet. One undo takes it back. It counts as letter hints. */
  fillNotes(): void {
    perform(this.#readyPlay, actions.fillNotes);
  }

  /** The first call points at the next step, the second says why, and the third makes the move or takes out every wrong letter. It leaves the focus where it is: call `focus()` after it if the player is to answer by key. */
  showStep(): void {
    showStep(this.#readyPlay);
  }

  /** Covers the game with how to play, until the player closes that. */
  showHelp(): void {
    showPanel(this.#play, 'help');
  }

  /** Fills in a solution of the givens, or says that it found none. */
  reveal(): void {
    reveal(this.#readyPlay);
  }

  /** Deals a random puzzle of the same word or symbols, size, grade and level. It leaves the attributes alone, and can be undone. */
  newPuzzle(): void {
    perform(this.#readyPlay, actions.newPuzzle);
  }

  /** Stops the clock of an unsolved game, hides its letters and takes no move until `resume()`. */
  pause(): void {
    this.#readyPlay.session.setPaused(true);
  }

  /** Ends a pause. */
  resume(): void {
    this.#readyPlay.session.setPaused(false);
  }

  /** Focuses the board. */
  override focus(options?: FocusOptions): void {
    if (this.isConnected) this.performUpdate();
    this.#activeElement?.focus(options);
  }

  /** @internal */
  formResetCallback(): void {
    const game = this.#game;
    const session = this.#session;
    if (game) session.change(reset(session.takeElapsedTime(game)));
    session.save();
  }

  /** @internal */
  formStateRestoreCallback(state: unknown): void {
    if (typeof state === 'string') this.#pendingPosition.setFormState(state);
    this.requestUpdate();
  }

  /**
   * Pages may read a property straight after setting an attribute, so getters call this too and do not wait for
   * `willUpdate`.
   */
  protected override applyAttributes(): void {
    if (!this.isConnected) return;
    recall(this, this.#play, this.#recalled);
    this.#session.applySettings(this.#settings);
    this.#pendingPosition.load();
  }

  protected override formState(): FormState {
    const { board } = this.#pendingPosition;
    const wasRevealed = this.#session.game?.tally.ending === 'revealed';
    const isMissing = this.required && (wasRevealed || !(board && isSolved(board)));
    const missingKey = wasRevealed ? 'required-revealed' : 'required';
    return {
      value: board ? writeGrid(board) : '',
      restorable: this.form ? this.#pendingPosition.formState : undefined,
      missingMessage: isMissing ? (this.#problemText ?? this.#language.say(missingKey)) : undefined,
      anchor: isMissing ? (this.#activeElement ?? find(this, 'error')) : undefined,
    };
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.applyAttributes();
    const [play, session] = [this.#play, this.#session];
    session.save();
    const request = 'request' in session.state ? session.state.request : undefined;
    if (request)
      play.ui = fitToSize(
        play.ui,
        (session.game?.board ?? shapeOf(request)).size,
        isOnBoardOrStrip(focusedWithin(this)),
      );
    const sources = {
      host: this,
      play,
      pointer: this.#pointer,
      pad: this.#pad,
      effects: this.#effects,
      say: this.#language.say,
    };
    this.#view = request && createView(sources, request);
  }

  protected override render(): unknown {
    const problemText = this.#problemText;
    if (problemText !== undefined) return renderError(problemText, this.#language.say.direction);
    return this.#view ? renderFrame(this.#view) : nothing;
  }

  /** This work is done here and not in `updated`, because a subclass may override that without calling `super`. */
  protected override update(changed: PropertyValues): void {
    super.update(changed);
    const frame = find(this, 'frame');
    if (frame && this.#view) setShapeProperties(frame, this.#view);
    this.#showStateToPage();
    if (this.#hasDrawnPuzzle || !this.#view?.game) return;
    this.#hasDrawnPuzzle = true;
    if (this.hasAttribute('autofocus') && focusIsNowhere(this)) this.#activeElement?.focus();
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const { puzzleJob, adviceJob } = this.#play;
    do {
      await (puzzleJob.nextSlice ?? adviceJob.nextSlice);
      await super.getUpdateComplete();
    } while (puzzleJob.isRunning || adviceJob.isRunning || this.isUpdatePending);
    return true;
  }

  #follow(event: SessionEvent): void {
    // This is done at once, since a listener for `change` or `solved` may submit the form.
    if (event.type === 'game-changed') this.#showStateToPage();
    if (event.type === 'solved') choose(this, this.#play, 'rule', 'known');
    this.#effects.follow(event);
    this.#events.raiseFor(event);
  }

  #showStateToPage(): void {
    const { game, isPaused } = this.#session;
    this.updateForm();
    this.setState('solved', !!game && isSolved(game.board));
    this.setState('paused', isPaused);
  }

  /** What a method acts on: the play, with the attributes that the page has just set. */
  get #readyPlay(): PlayController {
    this.applyAttributes();
    return this.#play;
  }

  get #activeElement(): HTMLElement | undefined {
    return activeElementOf(this, this.#play.ui);
  }

  get #game(): Game | undefined {
    this.applyAttributes();
    return this.#session.game;
  }

  get #settings(): Settings {
    const { symbols, word, givens, rings, difficulty } = this;
    // The attributes' own text, since an error quotes a size or a level that is no number.
    const [size, level] = ['size', 'level'].map((name) => this.getAttribute(name));
    const locale = word ? this.#language.pageLang : null;
    return {
      symbols,
      word,
      givens,
      rings,
      difficulty,
      size,
      level,
      seed: this.seed?.toString() ?? null,
      locale,
    };
  }

  get #problemText(): string | undefined {
    const { state } = this.#session;
    return state.status === 'failed' ? sayProblem(this.#language.say, state.problem) : undefined;
  }

  #write(row: number, column: number, character: string | null): boolean {
    const size = this.#game?.board.size;
    if (!size) return false;
    if (![row, column].every((index) => Number.isInteger(index) && index >= 0 && index < size)) {
      throw new RangeError(`The row and column must be 0 to ${size - 1}.`);
    }
    return (
      !!playableGame(this.#play) && actions.write(this.#session, { cell: row * size + column, character })
    );
  }
}
