import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { adoptStylesInOwnDocument } from '../element/document-styles.js';
import type { Message, Messages, MusicGrid, SolvedDetail } from '../element/index.js';
import { LanguageController } from '../language/language-controller.js';
import { chooseDay, type Choice } from './choose-day.js';
import { MinuteClock } from './controllers/minute-clock.js';
import { OwnText } from './controllers/own-text.js';
import { Panels } from './controllers/panels.js';
import { writeDay, type Day } from './days.js';
import { raise, type ListenerMethod } from './events.js';
import type { DailyMessageKey } from './messages.js';
import { describeProblem, type DailyErrorDetail, type Problem } from './problems.js';
import { ResultStore } from './result-store.js';
import { isFinished, type Outcome } from './results.js';
import { puzzleFor, type DayPuzzle } from './schedule.js';
import { readSettings, type Settings } from './settings.js';
import { shareText } from './share-text.js';
import { pageAddress, share } from './share.js';
import { summarize, type DailyStats } from './stats.js';
import { renderBoard, renderUnavailable } from './views/board.js';
import { nearestPlayable, renderCalendar } from './views/calendar.js';
import { renderHeader } from './views/header.js';
import { renderGiveUp } from './views/panel.js';
import { renderResult, type ShareAttempt } from './views/result.js';
import { renderStats } from './views/stats.js';
import { styles } from './views/styles.js';
import type { Actions, View } from './views/view.js';
import { ENGLISH, ENGLISH_TEXTS, voiceOf, type Voice } from './voice.js';

export type DailyMessages = Messages & Readonly<Record<DailyMessageKey, Message>>;

/** The day on show, with the `date` attribute and the store that it was drawn from. */
interface Shown extends Choice {
  readonly date: string | null;
  readonly store: ResultStore;
  readonly puzzle?: DayPuzzle;
}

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
export class MusicGridDaily extends LitElement {
  /** @internal */
  static override styles = styles;

  /** @internal */
  declare addEventListener: ListenerMethod<MusicGridDaily, AddEventListenerOptions>;
  /** @internal */
  declare removeEventListener: ListenerMethod<MusicGridDaily, EventListenerOptions>;

  /** One `word: clue` a line. It wins over the element's text. With neither, the built-in list. */
  @property() words: string | readonly string[] | null = null;
  /** The date of puzzle number 1; 2026-11-30 by default. */
  @property({ reflect: true }) start: string | null = null;
  /** Whose midnight counts; the player's by default. */
  @property({ attribute: 'time-zone', reflect: true }) timeZone: string | null = null;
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
  @state() private shareAttempt?: ShareAttempt;

  readonly #language = new LanguageController(this, ENGLISH_TEXTS);
  readonly #ownText = new OwnText(this);
  readonly #panels = new Panels(this);
  readonly #stores = new Map<string, ResultStore>();
  #lastRead?: { readonly inputs: readonly unknown[]; readonly settings: Settings };
  #shown?: Shown;
  /** What the page has been told, so that it is told once. */
  #announcedDay?: Day;
  #reported = new Set<string>();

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
    return writeDay(this.#choose().day);
  }

  /** The player's record: `played`, `solved`, `streak`, `bestStreak`, and `times` for each grade. */
  get stats(): DailyStats {
    return summarize(this.#store.all(), this.#today);
  }

  /** The `detail` of each `config-error` of the daily's own that still holds, for listeners that came late. */
  get errors(): DailyErrorDetail[] {
    return this.#problems.map((problem) => describeProblem(problem, this.#language.say));
  }

  /** Focuses the board, or the panel that covers it. */
  override focus(options?: FocusOptions): void {
    const panel = this.shadowRoot?.querySelector<HTMLElement>('[role=dialog]');
    (panel ?? this.#grid)?.focus(options);
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.ownerDocument.defaultView?.addEventListener('storage', this.#actions.refresh);
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.ownerDocument.defaultView?.removeEventListener('storage', this.#actions.refresh);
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

  get #class(): typeof MusicGridDaily {
    return this.constructor as typeof MusicGridDaily;
  }

  get #grid(): MusicGrid | undefined {
    return this.shadowRoot?.querySelector('music-grid') ?? undefined;
  }

  /** A long list is read again only when it, or what it depends on, has changed. */
  get #settings(): Settings {
    const words = [this.words ?? []].flat().join('\n') || (this.#ownText.text ?? '');
    const options = { start: this.start, timeZone: this.timeZone, locale: this.#language.pageLang };
    const inputs = [words, ...Object.values(options)];
    if (!this.#lastRead?.inputs.every((input, index) => input === inputs[index])) {
      this.#lastRead = { inputs, settings: readSettings(words, options) };
    }
    return this.#lastRead.settings;
  }

  get #store(): ResultStore {
    const name = this.name ?? '';
    const store = this.#stores.get(name) ?? new ResultStore(name, () => localStorage);
    this.#stores.set(name, store);
    return store;
  }

  get #today(): Day {
    return this.#settings.zone(Date.now());
  }

  get #voice(): Voice {
    return voiceOf(this.#language.say, this.#language.pageLang);
  }

  get #problems(): Problem[] {
    const { problem } = this.#choose();
    return [...this.#settings.problems, ...(problem ? [problem] : [])];
  }

  #choose(): Choice {
    const date = this.getAttribute('date');
    const shown = this.#shown;
    // Taking `date` away asks for today, whatever is in play.
    const mayStay = shown?.playable && shown.date === date && shown.store === this.#store;
    const touched = mayStay && (shown.store.get(shown.day) || this.#grid?.elapsedMs);
    const inPlay = touched ? shown.day : undefined;
    return chooseDay({ date, start: this.#settings.start, today: this.#today, inPlay });
  }

  readonly #actions: Actions = {
    open: (panel) => {
      this.calendarCursor = nearestPlayable(this.#settings, this.#today, this.#choose().day);
      this.shareAttempt = undefined;
      this.#panels.open(panel);
    },
    close: () => this.#panels.close(),
    play: (day) => {
      this.#panels.show(undefined);
      this.#shown = undefined;
      this.date = day === this.#today ? null : writeDay(day);
      void this.#panels.focus();
    },
    browse: async (day, focus) => {
      this.calendarCursor = day;
      await this.updateComplete;
      if (focus) this.renderRoot.querySelector<HTMLElement>('[part~=daily-day][tabindex="0"]')?.focus();
    },
    giveUp: () => {
      this.#panels.show(undefined);
      this.#grid?.resume();
      this.#grid?.reveal();
      void this.#panels.focus();
    },
    share: () => void this.#share(),
    begin: () => {
      if (this.#shown && !this.#shown.store.get(this.#shown.day)) this.#record('begun');
    },
    solve: ({ detail }) => this.#record(this.#shown?.day === this.#today ? 'on-time' : 'late', detail),
    reveal: () => this.#record('revealed', { elapsedMs: this.#grid?.elapsedMs }),
    refresh: () => this.requestUpdate(),
  };

  #record(outcome: Outcome, tally: Partial<SolvedDetail> = {}): void {
    if (!this.#shown?.puzzle) return;
    const { day, store, puzzle } = this.#shown;
    const { elapsedMs = 0, hintLevel = 'none', stepsShown = 0, mistakes = 0 } = tally;
    const { word, difficulty } = puzzle;
    const clue = outcome === 'begun' && puzzle.line !== null ? puzzle.clue : '';
    const seconds = Math.floor(elapsedMs / 1000);
    store.record(day, { outcome, difficulty, seconds, hintLevel, stepsShown, mistakes, word, clue });
    if (outcome !== 'begun') this.#panels.finish();
    this.requestUpdate();
  }

  async #share(): Promise<void> {
    const { day, store, puzzle } = this.#shown as Shown;
    const result = store.get(day);
    if (!puzzle || !result) return;
    const url = this.shareUrl?.trim() ?? pageAddress(this.ownerDocument);
    const { streak } = this.stats;
    const text = shareText(
      { day, number: puzzle.number, result, results: store.all(), streak, url },
      this.#voice,
    );
    // Emptied first, so that a screen reader tells of a second copy too.
    this.shareAttempt = undefined;
    const outcome = await share(text);
    this.shareAttempt = { text, outcome };
    if (outcome === 'shared' || outcome === 'copied') raise(this, 'shared', { text });
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('messages')) this.#language.replace(this.messages ?? {});
    if (this.#ownText.text === undefined) return;

    const before = this.#shown;
    const choice = this.#choose();
    const settings = this.#settings;
    const store = this.#store;
    const result = store.get(choice.day);
    const puzzle = choice.playable ? puzzleFor(settings, choice.day, result) : undefined;
    this.#shown = { ...choice, date: this.getAttribute('date'), store, puzzle };

    const { current } = this.#panels;
    const hasResult = puzzle !== undefined && isFinished(result);
    const isSameGame = choice.day === before?.day && store === before.store;
    if (isSameGame && (hasResult || current !== 'result')) return;
    this.shareAttempt = undefined;
    // Midnight does not close the calendar or the statistics on a reader.
    if (current === 'calendar' || current === 'stats') return;
    this.#panels.show(hasResult ? 'result' : undefined);
  }

  protected override render(): TemplateResult | typeof nothing {
    if (!this.#shown) return nothing;
    const { day, store, puzzle, date } = this.#shown;
    const today = this.#today;
    const view: View = {
      ...this.#voice,
      settings: this.#settings,
      store,
      today,
      day,
      puzzle,
      result: puzzle && store.get(day),
      panel: this.#panels.current,
      actions: this.#actions,
    };
    const { say } = view;
    return html`<div
      part="daily-card"
      role="group"
      aria-label=${say('daily-name')}
      dir=${say.direction ?? nothing}
      @keydown=${this.#handleKeyDown}
    >
      ${renderHeader(view)}
      <div class="stage">
        ${puzzle ? renderBoard(view, puzzle, this) : renderUnavailable(view)}
        ${keyed(view.panel, this.#renderPanel(view))}
      </div>
      <p class="spoken" role="status">${!date && day < today ? say('daily-new-day') : ''}</p>
    </div>`;
  }

  #renderPanel(view: View): TemplateResult | typeof nothing {
    switch (view.panel) {
      case 'calendar':
        return renderCalendar(view, this.calendarCursor);
      case 'stats':
        return renderStats(view);
      case 'give-up':
        return renderGiveUp(view);
      case 'result':
        return view.puzzle && view.result
          ? renderResult(view, view.puzzle, view.result, this.shareAttempt)
          : nothing;
      default:
        return nothing;
    }
  }

  #handleKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !this.#panels.current) return;
    // A dialog of the page's, around the daily, must stay open.
    event.preventDefault();
    this.#panels.close();
  }

  protected override updated(): void {
    if (!this.#shown) return;
    const { day, store, puzzle } = this.#shown;
    this.#reportNewProblems();
    const before = this.#announcedDay ?? day;
    this.#announcedDay = day;
    if (day !== before) raise(this, 'day-change', { date: writeDay(day), number: puzzle?.number ?? null });
    if (puzzle && !store.visited) {
      store.markVisited();
      if (store.all().size === 0) this.#grid?.showHelp();
    }
  }

  #reportNewProblems(): void {
    const before = this.#reported;
    this.#reported = new Set();
    for (const problem of this.#problems) {
      // Known by its English, so that a change of language does not make it new.
      const { attribute, message } = describeProblem(problem, ENGLISH.say);
      const key = `${attribute}: ${message}`;
      this.#reported.add(key);
      if (!before.has(key)) raise(this, 'config-error', describeProblem(problem, this.#language.say));
    }
  }

  /** Also waits for the grid to have its puzzle. */
  protected override async getUpdateComplete(): Promise<boolean> {
    const settled = await super.getUpdateComplete();
    await this.#grid?.updateComplete;
    return settled;
  }
}
