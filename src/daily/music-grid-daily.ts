import { nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { localStore, tabStore } from '../element/browser-store.js';
import type { ListenerMethod } from '../element/events.js';
import { listen } from '../element/host.js';
import type { Message, Messages, MusicGrid } from '../element/index.js';
import { MovableElement } from '../element/movable-element.js';
import { FRESH_TALLY } from '../game/game.js';
import { LanguageController } from '../i18n/language-controller.js';
import { ChildTextController } from './controllers/child-text.js';
import { MinuteClock } from './controllers/minute-clock.js';
import { PanelController } from './controllers/panels.js';
import { Reporter } from './controllers/reports.js';
import { SharingController } from './controllers/sharing.js';
import { DailySession, type ShownDay } from './daily-session.js';
import { minutesToNextDay, writeDay, type Day } from '../game/days.js';
import type { MusicGridDailyEventMap } from './events.js';
import type { DailyMessageKey } from './messages.js';
import { describeProblem, type DailyErrorDetail, type Problem } from './problems.js';
import { exportProgress, importProgress } from './progress.js';
import { isFinished, type Results } from './results.js';
import { gridAttributes } from './saved-boards.js';
import { readSettings, type Settings } from './settings.js';
import { shareText } from './share-text.js';
import { pageAddress } from './share.js';
import type { DailyStats } from './stats.js';
import type { GridListeners } from './views/board.js';
import { nearestPlayable } from './views/calendar.js';
import { renderCard } from './views/card.js';
import { styles } from './views/styles.js';
import type { Actions, Panel, View } from './views/view.js';
import { WarmUp } from './warm-up/warm-up.js';
import { ENGLISH_TEXTS, wordingFor, type Wording } from './wording.js';

export type DailyMessages = Messages & Readonly<Record<DailyMessageKey, Message>>;

/**
 * A daily game: a puzzle for each day from a list of words, with a streak, statistics and a calendar.
 * The events, parts and custom properties of the `<music-grid>` inside it reach the page too.
 *
 * @tag music-grid-daily
 *
 * @fires {CustomEvent<DailyErrorDetail>} config-error - An attribute or a line of the list cannot be used. `detail`: `attribute`, `code`, `message`, and for a line `line` and `text`.
 * @fires {CustomEvent<DayChangeDetail>} day-change - Another day is on show. `detail`: `date`, `number`.
 * @fires {CustomEvent<SharedDetail>} shared - A result was shared or copied. `detail`: `text`.
 */
export class MusicGridDaily extends MovableElement {
  /** @internal */
  static override styles = styles;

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
  /** Seven levels from Monday, or one for every day. Without it, each weekday has a grade. */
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
  /** The page's own texts, for any of the daily's messages and the grid's. */
  @property({ attribute: false }) messages: Partial<DailyMessages> | null = null;

  @state() private calendarCursor: Day = 0;

  readonly #language = new LanguageController(this, ENGLISH_TEXTS);
  readonly #childText = new ChildTextController(this);
  readonly #panels = new PanelController(this);
  readonly #warmUp = new WarmUp(this);
  readonly #reporter = new Reporter(this);
  readonly #sharing = new SharingController(this, {
    wording: () => this.#wording,
    resultText: () => this.#resultText(),
    exportProgress: () => this.exportProgress(),
    progressFileName: () => `${this.name || 'music-grid'}-progress-${writeDay(this.#today)}.txt`,
    importProgress: (text) => this.#import(text),
  });
  #lastSession?: DailySession;
  #lastSettings?: { readonly inputs: readonly unknown[]; readonly settings: Settings };
  #view?: View;
  /** The name and the day of the game that was last drawn. */
  #gameKey?: string;
  #hasDeclinedImport = false;
  #stopListening?: () => void;

  constructor() {
    super();
    this.addController(new MinuteClock(this));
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
    const panel = this.shadowRoot?.querySelector<HTMLElement>('[role=dialog]');
    (panel ?? this.#grid)?.focus(options);
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#stopListening = listen(this.ownerDocument.defaultView, ['storage'], this.#redraw);
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopListening?.();
  }

  get #grid(): MusicGrid | undefined {
    return this.shadowRoot?.querySelector('music-grid') ?? undefined;
  }

  /** A long list is read again only when it, or what it depends on, has changed. */
  get #settings(): Settings {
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

  get #problems(): Problem[] {
    const { problem } = this.#session.choose(this.#settings, this.getAttribute('date'));
    return [...this.#settings.problems, ...(problem ? [problem] : [])];
  }

  readonly #redraw = (): void => this.requestUpdate();

  readonly #actions: Actions = {
    open: (panel) => {
      if (this.#view) this.calendarCursor = nearestPlayable(this.#view, this.#view.day);
      this.#sharing.clear();
      this.#panels.open(panel);
    },
    close: () => {
      if (this.#panels.current === 'import') this.#hasDeclinedImport = true;
      if (this.#panels.current === 'warm-up') this.#session.results.markVisited();
      this.#panels.close();
    },
    play: (day) => {
      this.#skipIntroduction();
      // The day that is already on show opens afresh too, with its result if it has one.
      this.#gameKey = undefined;
      this.date = this.#session.pick(this.#settings, day);
    },
    moveCalendar: async (day, focus) => {
      this.calendarCursor = day;
      await this.updateComplete;
      if (focus) this.renderRoot.querySelector<HTMLElement>('[part~=daily-day][tabindex="0"]')?.focus();
    },
    giveUp: () => {
      this.#skipIntroduction();
      this.#grid?.resume();
      this.#grid?.reveal();
    },
  };

  readonly #gridListeners: GridListeners = {
    started: (event) => {
      // The grid raises `started` for Reveal too, if that is the first action. Giving up is not starting to play, so
      // that event is kept from the page.
      if (this.#grid?.solved) event.stopPropagation();
      else this.#gridListeners.input();
    },
    input: () => {
      if (this.#session.begin()) this.requestUpdate();
    },
    solved: ({ detail }) => {
      this.#session.solve(detail);
      this.#finish();
    },
    revealed: () => {
      this.#session.reveal(this.#grid?.tally ?? FRESH_TALLY);
      this.#finish();
    },
    restored: this.#redraw,
    tallyReplaced: (before, after) => this.#session.replaceCounts(before, after),
  };

  #finish(): void {
    this.#panels.showResultSoon();
    this.requestUpdate();
  }

  /** Goes straight to the board, for a player who has chosen what to do there. */
  #skipIntroduction(): void {
    this.#hasDeclinedImport = true;
    this.#session.results.markVisited();
    this.#panels.show(undefined);
    void this.#panels.focus();
  }

  /** What a player with no results is shown before the board. */
  #introduction({ puzzle, results }: Pick<View, 'puzzle' | 'results'>): Panel | undefined {
    if (!puzzle || results.size > 0) return undefined;
    const isInstalled = this.ownerDocument.defaultView?.matchMedia?.('(display-mode: standalone)').matches;
    if (isInstalled && !this.#hasDeclinedImport) return 'import';
    return this.#session.results.hasVisited ? undefined : 'warm-up';
  }

  #import(text: string): { count: number; isStored: boolean } {
    const { results, shownDay } = this.#session;
    const days = importProgress(this.#session, this.#settings, text, this.#wording);
    // A finished day comes without its board, so its result is shown rather than an empty puzzle.
    if (shownDay && days.includes(shownDay.day) && isFinished(results.get(shownDay.day)))
      this.#panels.queued = 'result';
    // A grid from another script file has its own store, and learns of the new board when it next updates.
    this.#grid?.requestUpdate();
    this.requestUpdate();
    return { count: days.length, isStored: !days.some((day) => results.isUnsaved(day)) };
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

    const shownDay = this.#session.show(this.#settings, this.getAttribute('date'));
    if (shownDay.date === null) this.removeAttribute('date');
    const results = this.#session.results.all();
    const hasResult = shownDay.puzzle !== undefined && isFinished(results.get(shownDay.day));
    const gameKey = `${this.name}/${shownDay.day}`;
    if (gameKey !== this.#gameKey || (this.#panels.current === 'result' && !hasResult)) {
      if (this.#panels.current === 'result') this.#sharing.clear();
      // The next day may get a new grid, which must not leave a keyboard player without focus.
      if (this.#grid && this.shadowRoot?.activeElement === this.#grid) void this.#panels.focus();
      this.#panels.changeGame(hasResult);
    }
    this.#gameKey = gameKey;
    this.#panels.showQueued(this.#introduction({ puzzle: shownDay.puzzle, results }));
    this.#view = this.#createView(shownDay, results);
  }

  #createView({ day, puzzle, settings }: ShownDay, results: Results): View {
    return {
      ...this.#wording,
      heading: this.heading?.trim() ?? '',
      start: settings.start,
      levels: settings.levels,
      today: this.#today,
      minutesToNextDay: minutesToNextDay(settings.zone, Date.now()),
      day,
      puzzle,
      result: puzzle && results.get(day),
      isResultUnsaved: this.#session.results.isUnsaved(day),
      results,
      stats: this.stats,
      panel: this.#panels.current,
      notice: this.#sharing.notice,
      isPasting: this.#sharing.isPasting,
      actions: this.#actions,
      sharing: this.#sharing,
    };
  }

  protected override render(): TemplateResult | typeof nothing {
    const view = this.#view;
    if (!view) return nothing;
    const { puzzle, day, today, results, say, actions } = view;
    const attributes = puzzle && gridAttributes(this.#session.name, puzzle);
    return renderCard(view, {
      board: attributes && { puzzle, attributes, options: this, listeners: this.#gridListeners },
      calendarCursor: this.calendarCursor,
      hasNewDay: !this.hasAttribute('date') && day < today && !results.has(today),
      renderWarmUp: () => this.#warmUp.render({ say, messages: this.messages, close: actions.close }),
    });
  }

  protected override updated(): void {
    if (!this.#view) return;
    const { day, puzzle } = this.#view;
    this.#reporter.reportProblems(this.#problems, this.#language.say);
    this.#reporter.reportDay(day, puzzle?.number ?? null);
  }

  /** Also waits for the grid to have its puzzle. */
  protected override async getUpdateComplete(): Promise<boolean> {
    const settled = await super.getUpdateComplete();
    await this.#grid?.updateComplete;
    return settled;
  }
}
