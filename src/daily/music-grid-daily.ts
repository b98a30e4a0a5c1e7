import { nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { localStore, tabStore } from '../element/browser-store.js';
import type { ListenerMethod } from '../element/events.js';
import type { Message, Messages, MusicGrid } from '../element/index.js';
import { MovableElement } from '../element/movable-element.js';
import type { Technique } from '../engine/index.js';
import { minutesToNextDay, writeDay, type Day } from '../game/days.js';
import { LanguageController } from '../i18n/language-controller.js';
import { VERSION } from '../version.js';
import { ChildTextController } from './controllers/child-text.js';
import { OutsideChangesController } from './controllers/outside-changes.js';
import { DailySession, type ShownDay } from './daily-session.js';
import { pauseWhileCovered, showSolved, techniquesOf } from './day-grid.js';
import { GRID_EVENTS, raise, type MusicGridDailyEventMap } from './events.js';
import { lessonsFor, type LessonName } from './lessons/lessons.js';
import type { DailyMessageKey } from './messages.js';
import { isInForeignFrame, readHandover } from './own-tab.js';
import { describeProblem, type DailyErrorDetail, type DailyProblem } from './problems.js';
import { exportProgress, ImportError, importProgress } from './progress.js';
import { Reporter } from './reporter.js';
import { isFinished, type Results } from './results.js';
import { gridAttributes, type GridAttributes } from './saved-boards.js';
import { readSettings, type DailySettings } from './settings.js';
import { shareText } from './share-text.js';
import { createSharingActions, pageAddress } from './sharing.js';
import type { DailyStats } from './stats.js';
import {
  changeDay,
  closePanel,
  introduce,
  lessonsIn,
  showNotice,
  showPanel,
  type UiState,
} from './ui-state.js';
import type { GridListeners } from './views/board.js';
import { renderCard } from './views/card.js';
import { styles } from './views/styles.js';
import type { Actions, DailyView } from './views/view.js';
import { ENGLISH_TEXTS, wordingFor, type Wording } from './wording.js';

export type DailyMessages = Messages & Readonly<Record<DailyMessageKey, Message>>;

/**
 * A daily game: a puzzle for each day from a list of words, with a streak, statistics and a calendar.
 * The events, parts and custom properties of the `<music-grid>` inside it reach the page too.
 *
 * @tag music-grid-daily
 *
 * @slot menu - The page's own links, at the end of the menu.
 *
 * @fires {CustomEvent<DailyErrorDetail>} config-error - An attribute or a line of the list cannot be used. `detail`: `attribute`, `code`, `message`, and for a line `line` and `text`.
 * @fires {CustomEvent<DayChangeDetail>} day-change - Another day is on show. `detail`: `date`, `number`.
 * @fires {CustomEvent<SharedDetail>} shared - A result was shared or copied. `detail`: `text`.
 */
export class MusicGridDaily extends MovableElement {
  /** @internal */
  static override styles = styles;

  /** The package's version. */
  static readonly version: string = VERSION;

  /** @internal */
  declare addEventListener: ListenerMethod<MusicGridDaily, AddEventListenerOptions, MusicGridDailyEventMap>;
  /** @internal */
  declare removeEventListener: ListenerMethod<MusicGridDaily, EventListenerOptions, MusicGridDailyEventMap>;

  /** One `word: clue` a line. It wins over the element's text. With neither, the built-in list. */
  @property() words: string | readonly string[] | null = null;
  /** The date of puzzle number 1; 2026-11-30 by default. */
  @property({ reflect: true }) start: string | null = null;
  /** Whose midnight counts; the player's by default. */
  @property({ attribute: 'time-zone', reflect: true }) timeZone: string | null = null;
  /** Seven levels from Monday, or one for every day. By default 1 to 7. */
  @property() levels: string | number | readonly number[] | null = null;
  /** The game's name, in the header and in a shared result. */
  @property() heading: string | null = null;
  /** Keeps the progress of two dailies on one site apart. */
  @property({ reflect: true }) name: string | null = null;
  /** The address in a shared result: the page's by default, and none if empty. */
  @property({ attribute: 'share-url' }) shareUrl: string | null = null;
  /** As on `<music-grid>`, but never `new`. */
  @property() controls: string | null = null;
  /** As on `<music-grid>`. */
  @property({ attribute: 'hint-level' }) hintLevel: string | null = null;
  /** As on `<music-grid>`. */
  @property() mistakes: string | null = null;
  /** As on `<music-grid>`. */
  @property() hover: string | null = null;
  /** As on `<music-grid>`. */
  @property({ type: Boolean }) muted: boolean = false;
  /** As on `<music-grid>`. */
  @property({ type: Boolean }) music: boolean = false;
  /** The page's own texts, for any of the daily's messages and the grid's. */
  @property({ attribute: false }) messages: Partial<DailyMessages> | null = null;

  @state() private ui: UiState = {};
  /** The techniques that the puzzle needs, known once the grid has dealt it. `key` says which puzzle that was. */
  @state() private puzzleTechniques?: { readonly key: string; readonly techniques: readonly Technique[] };

  readonly #language = new LanguageController(this, ENGLISH_TEXTS);
  readonly #childText = new ChildTextController(this);
  readonly #reporter = new Reporter(this);
  #lastSession?: DailySession;
  #lastSettings?: { readonly inputs: readonly unknown[]; readonly settings: DailySettings };
  #view?: DailyView;
  /** Those of the day's grid, if it has one. */
  #attributes?: GridAttributes;
  /** The name and the day that were last drawn. */
  #dayKey?: string;
  /** Whether that day was finished when the grid last had its puzzle. */
  #wasFinished = false;
  #needsFocus = false;
  #gridsUpdated?: Promise<void>;

  constructor() {
    super();
    this.addController(new OutsideChangesController(this));
  }

  /** The day on show; today by default. The calendar sets it too. */
  @property({ hasChanged: () => true })
  set date(date: string | null) {
    if (date == null) this.removeAttribute('date');
    else if (date !== this.getAttribute('date')) this.setAttribute('date', date);
  }

  get date(): string {
    return writeDay(this.#session.choose(this.#settings, this.getAttribute('date')).day);
  }

  /** The player's record: `played`, `solved`, `streak`, `bestStreak`, `times` by grade and `levelTimes` by level. */
  get stats(): DailyStats {
    return this.#session.stats(this.#settings);
  }

  /** The `detail` of each `config-error` of the daily's own that still holds, for listeners that came late. */
  get errors(): DailyErrorDetail[] {
    return this.#problems.map((problem) => describeProblem(problem, this.#language.say));
  }

  /** Text that holds the player's results and their games under way, for `importProgress` in another browser. */
  exportProgress(): string {
    return exportProgress(this.#session, this.#settings);
  }

  /** Merges exported progress with what is here. Text that cannot be used throws an error, and changes nothing. */
  importProgress(text: string): void {
    this.#import(String(text));
  }

  /** Focuses the board, or the panel that covers it. */
  override focus(options?: FocusOptions): void {
    (this.#find('dialog') ?? this.#grid ?? this.#find('button'))?.focus(options);
  }

  #find<Found extends HTMLElement>(selector: string): Found | undefined {
    return this.shadowRoot?.querySelector<Found>(selector) ?? undefined;
  }

  get #grid(): MusicGrid | undefined {
    return this.#find<MusicGrid>('#day');
  }

  get #puzzleKey(): string {
    return JSON.stringify(this.#attributes ?? null);
  }

  /** A long list is read again only when it, or what it depends on, has changed. */
  get #settings(): DailySettings {
    const words = [this.words ?? []].flat().join('\n') || (this.#childText.text ?? '');
    const { start, timeZone, levels } = this;
    const options = { start, timeZone, levels, locale: this.#language.pageLang };
    const inputs = [words, ...Object.values(options)];
    if (!this.#lastSettings?.inputs.every((input, index) => input === inputs[index])) {
      this.#lastSettings = { inputs, settings: readSettings(words, options) };
    }
    return this.#lastSettings.settings;
  }

  /** Another `name` is another daily, with a session of its own. */
  get #session(): DailySession {
    const name = this.name ?? '';
    if (this.#lastSession?.name !== name) {
      this.#lastSession = new DailySession(name, { localStore, tabStore, now: () => Date.now() });
    }
    return this.#lastSession;
  }

  get #today(): Day {
    return this.#session.today(this.#settings);
  }

  get #wording(): Wording {
    return wordingFor(this.#language.say, this.#language.pageLang);
  }

  get #problems(): DailyProblem[] {
    const { problem } = this.#session.choose(this.#settings, this.getAttribute('date'));
    return [...this.#settings.problems, ...(problem ? [problem] : [])];
  }

  /** Takes the player somewhere else, and the focus with them. */
  #goTo(ui: UiState): void {
    this.ui = ui;
    this.#needsFocus = true;
  }

  /** Goes straight to the board, for a player who has chosen what to do there. */
  #goToBoard(): void {
    this.#session.results.markOffered('warm-up');
    this.#goTo({ hasDeclinedImport: true, hasSkippedLesson: true });
  }

  readonly #actions: Actions = {
    open: (panel) => this.#goTo(showPanel(this.ui, panel)),
    change: (panel) => {
      this.ui = { ...this.ui, panel };
    },
    close: () => {
      for (const name of lessonsIn(this.ui.panel)) this.#session.results.markOffered(name);
      this.#goTo(closePanel(this.ui));
    },
    startPasting: () => this.#goTo({ ...this.ui, notice: undefined, isPasting: true }),
    play: (day) => {
      this.#goToBoard();
      this.date = this.#session.pick(this.#settings, day);
    },
    giveUp: () => {
      this.#goToBoard();
      this.#grid?.resume();
      this.#grid?.reveal();
    },
    showRules: async () => {
      this.#goToBoard();
      await this.updateComplete;
      this.#grid?.showHelp();
    },
    ...createSharingActions({
      wording: () => this.#wording,
      resultText: () => this.#resultText(),
      exportProgress: () => this.exportProgress(),
      progressFileName: () => `${this.name || 'music-grid'}-progress-${writeDay(this.#today)}.txt`,
      importProgress: (text) => this.#import(text),
      onShared: (text) => raise(this, 'shared', { text }),
      showNotice: async (notice) => {
        const ui = showNotice(this.ui, notice);
        this.#needsFocus ||= ui.panel !== this.ui.panel;
        this.ui = ui;
        await this.updateComplete;
        // It stands under its buttons, which on a phone may be at the very bottom of the panel.
        if (notice) this.#find(`#${notice.about}-notice`)?.scrollIntoView({ block: 'nearest' });
      },
    }),
  };

  readonly #gridListeners: GridListeners = {
    started: (event) => {
      // The grid raises `started` for Reveal too, if that is the first action. Giving up is not starting to play, so
      // that event is kept from the page.
      if (this.#grid?.solved) return event.stopPropagation();
      this.#addDay(event.detail);
      this.#begin();
    },
    input: () => this.#begin(),
    solved: ({ detail }) => {
      this.#addDay(detail);
      this.#session.solve(detail);
      this.#finish();
    },
    revealed: ({ detail }) => {
      this.#session.reveal(detail);
      this.#finish();
    },
    'game-replaced': ({ detail }) => this.#session.replaceCounts(detail.before, detail.after),
  };

  /** Tells the page, which hears the event next, which day it is about. */
  #addDay(detail: object): void {
    Object.assign(detail, { date: this.#view?.puzzle?.date, number: this.#view?.puzzle?.number });
  }

  #begin(): void {
    if (this.#session.begin()) this.requestUpdate();
  }

  #finish(): void {
    // A result that could not be stored needs the player's attention before they leave.
    if (this.#view && this.#session.results.isUnsaved(this.#view.day)) this.#actions.open({ kind: 'result' });
    this.requestUpdate();
  }

  #import(text: string): { count: number; isStored: boolean } {
    const { results } = this.#session;
    const days = importProgress(this.#session, this.#settings, text, this.#wording);
    // A grid from another script file has its own store, and learns of the new board when it next updates.
    this.#grid?.requestUpdate();
    this.requestUpdate();
    return { count: days.length, isStored: !days.some((day) => results.isUnsaved(day)) };
  }

  /** Takes the progress that a framed copy of this page sent along when it opened this tab. */
  #takeHandover(): void {
    const handover = readHandover(this.ownerDocument.URL);
    if (!handover) return;
    try {
      this.#import(handover.progress);
      history.replaceState(history.state, '', handover.rest);
    } catch (error) {
      // It may be meant for another daily on the page.
      if (!(error instanceof ImportError)) throw error;
    }
  }

  #resultText(): string {
    const view = this.#view;
    if (!view?.puzzle || !view.result) return '';
    const { day, puzzle, result, results, stats } = view;
    const heading = view.heading || view.say('daily-name');
    const url = this.shareUrl?.trim() ?? pageAddress(this.ownerDocument);
    return shareText(
      { heading, day, number: puzzle.number, result, results, streak: stats.streak, url },
      view,
    );
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('messages')) this.#language.replace(this.messages ?? {});
    if (this.#childText.text === undefined) return;

    if (!this.#view) this.#takeHandover();

    const shownDay = this.#session.show(this.#settings, this.getAttribute('date'));
    const { day, puzzle } = shownDay;
    if (shownDay.date === null) this.removeAttribute('date');
    const results = this.#session.results.all();
    const puzzleKey = this.#puzzleKey;
    this.#attributes =
      puzzle && !puzzle.isBoardMissing ? gridAttributes(this.#session.name, puzzle) : undefined;

    const { panel } = this.ui;
    const dayKey = `${this.name}/${day}`;
    if (dayKey !== this.#dayKey) this.ui = changeDay(this.ui);
    this.#dayKey = dayKey;
    if (puzzle) this.#introduce(results, day);
    // A keyboard player must not be left without focus when the board goes or is covered.
    const hasMoved = panel !== this.ui.panel || (!panel && puzzleKey !== this.#puzzleKey);
    this.#needsFocus ||= hasMoved && this.shadowRoot?.activeElement != null;
    this.#view = this.#createView(shownDay, results);
  }

  get #techniques(): readonly Technique[] {
    return this.puzzleTechniques?.key === this.#puzzleKey ? this.puzzleTechniques.techniques : [];
  }

  /** The lessons that a day needs, if it is not yet begun, and that were never offered. */
  #newLessons(day: Day): LessonName[] {
    const { results } = this.#session;
    return results.get(day) ? [] : lessonsFor(this.#techniques).filter((name) => !results.wasOffered(name));
  }

  #introduce(results: Results, day: Day): void {
    this.ui = introduce(this.ui, {
      hasResults: results.size > 0,
      hasVisited: this.#session.results.wasOffered('warm-up'),
      isInstalled: !!this.ownerDocument.defaultView?.matchMedia?.('(display-mode: standalone)').matches,
      newLessons: this.#newLessons(day),
    });
  }

  #createView({ day, puzzle, settings }: ShownDay, results: Results): DailyView {
    const today = this.#today;
    return {
      ...this.#wording,
      heading: this.heading?.trim() ?? '',
      start: settings.start,
      levels: settings.levels,
      today,
      minutesToNextDay: minutesToNextDay(settings.zone, Date.now()),
      day,
      puzzle,
      technique: this.#techniques.at(-1),
      newLessons: this.ui.hasSkippedLesson ? [] : this.#newLessons(day),
      result: puzzle && results.get(day),
      isResultUnsaved: this.#session.results.isUnsaved(day),
      results,
      stats: this.stats,
      hasNewDay: !this.hasAttribute('date') && day < today && !results.has(today),
      isFramed: isInForeignFrame(this.ownerDocument.defaultView),
      ui: this.ui,
      options: this,
      actions: this.#actions,
      puzzleOf: (other) => this.#session.puzzleOf(settings, other),
    };
  }

  protected override render(): TemplateResult | typeof nothing {
    const attributes = this.#attributes;
    return this.#view
      ? renderCard(this.#view, attributes && { attributes, listeners: this.#gridListeners })
      : nothing;
  }

  protected override firstUpdated(): void {
    // Only the day's grid speaks to the page: not a lesson's, and not a field for progress.
    for (const type of GRID_EVENTS) {
      this.renderRoot.addEventListener(
        type,
        (event) => event.target !== this.#grid && event.stopPropagation(),
      );
    }
  }

  protected override updated(): void {
    if (!this.#view) return;
    const { day, puzzle } = this.#view;
    const { panel } = this.ui;
    if (this.#grid) pauseWhileCovered(this.#grid, panel !== undefined && panel.kind !== 'menu');
    this.#reporter.reportProblems(this.#problems, this.#language.say);
    this.#reporter.reportDay(day, puzzle?.number ?? null);
    this.#gridsUpdated = this.#followGrids();
  }

  /** Does what has to wait until the grids have their puzzles. */
  async #followGrids(): Promise<void> {
    const view = this.#view;
    await Promise.all([...this.renderRoot.querySelectorAll('music-grid')].map((grid) => grid.updateComplete));
    if (view !== this.#view) return;

    const grid = this.#grid;
    const isNewPuzzle = this.puzzleTechniques?.key !== this.#puzzleKey;
    const hasResult = isFinished(view?.result);
    if (isNewPuzzle)
      this.puzzleTechniques = { key: this.#puzzleKey, techniques: grid ? techniquesOf(grid) : [] };
    if (grid && hasResult && (isNewPuzzle || !this.#wasFinished)) showSolved(grid);
    this.#wasFinished = hasResult;

    if (this.#needsFocus) (this.#find('[data-focus]') ?? this).focus();
    this.#needsFocus = false;
  }

  /** Also waits for the grid to have its puzzle. */
  protected override async getUpdateComplete(): Promise<boolean> {
    do {
      await super.getUpdateComplete();
      await this.#gridsUpdated;
      await this.#grid?.updateComplete;
    } while (this.isUpdatePending);
    return true;
  }
}
