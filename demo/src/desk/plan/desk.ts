// The plan that is open: it is changed, saved, undone and given its boards here. It knows no DOM.
import { PuzzleError, type Puzzle } from 'music-grid/engine';
import type { StoreFailure } from 'music-grid/session/store';
import { writeDeskFile } from '../../formats/desk-file/desk-file.js';
import { catchUp, isSameDaily, type News } from './catch-up.js';
import { keepLiveDays, newPlan, plannedDates, planWith, type Plan, type PublishedPlan } from './plan.js';
import { dealBoard, recipeKey, type PlannedDay } from './planned-day.js';
import type { PlanStore, StoredPlan } from './plan-store.js';
import { menuZone } from './zones.js';

const UNDO_LIMIT = 100;

export interface DeskOptions {
  readonly plans: PlanStore;
  readonly now: () => number;
  /** A few random letters and digits. */
  readonly randomId: () => string;
  /** The editor's own, which a new daily starts with. */
  readonly timeZone: string | undefined;
  /** Called each time a board has been dealt. */
  readonly onProgress: () => void;
}

export type Edit = (plan: Plan, now: number) => Plan;

export class Desk {
  /** Why the plan could not be stored in the browser, if it could not. */
  storeFailure?: StoreFailure;
  /** Resolves when no board is left to deal. */
  dealt: Promise<void> = Promise.resolve();

  readonly #options: DeskOptions;
  readonly #plans: PlanStore;
  #id: string;
  #plan: Plan;
  /** The plan as this tab last stored or read it. If the store has another, a second tab has changed it. */
  #stored?: StoredPlan;
  #history: { readonly label: string; readonly plan: Plan }[] = [];
  /** The boards that were dealt, by recipe, so that an undo need not deal them again. Null where dealing failed. */
  readonly #boards = new Map<string, Puzzle | null>();
  #isDealing = false;

  constructor(options: DeskOptions) {
    this.#options = options;
    this.#plans = options.plans;
    [this.#stored] = this.#plans.all();
    this.#id = this.#stored?.id ?? options.randomId();
    this.#plan = this.#stored?.plan ?? this.#newPlan();
    this.refresh();
  }

  get plan(): Plan {
    return this.#plan;
  }

  /** The other plans in this browser. */
  get others(): StoredPlan[] {
    return this.#plans.all().filter(({ id }) => id !== this.#id);
  }

  get isFirstVisit(): boolean {
    return this.#plans.all().length === 0;
  }

  /** What was damaged in the plan as it was stored. */
  get problems(): readonly string[] {
    return this.#stored?.problems ?? [];
  }

  /** What `undo` would take back. It stops short of a first day other than the published one. */
  get lastChange(): string | undefined {
    const before = this.#history.at(-1);
    const { published, settings } = this.#plan;
    const start = before?.plan.settings.start;
    return !published || start === settings.start || start === published.settings.start
      ? before?.label
      : undefined;
  }

  hasFailedToDeal(planned: PlannedDay): boolean {
    return !planned.puzzle && this.#boards.get(recipeKey(planned)) === null;
  }

  /** Makes a change that can be undone. A run of changes with `isTyping` and the same label is undone as one. */
  change(label: string, edit: Edit, isTyping: boolean = false): void {
    this.refresh();
    const plan = edit(this.#plan, this.#options.now());
    if (plan === this.#plan) return;
    if (!isTyping || label !== this.lastChange)
      this.#history = [...this.#history, { label, plan: this.#plan }].slice(-UNDO_LIMIT);
    this.#commit(plan);
  }

  /** Records what has left the desk, such as a snippet or artwork. No undo can take that back. */
  record(edit: Edit): void {
    this.refresh();
    this.#commit(edit(this.#plan, this.#options.now()));
  }

  undo(): void {
    this.refresh();
    const before = this.lastChange && this.#history.pop();
    const { published, earlierPublished, printed, settings } = this.#plan;
    if (!before) return;
    // Readers' streaks are kept under these two, so once published they stay.
    const kept = published && { name: settings.name, 'frame-page': settings['frame-page'] };
    this.#commit({
      ...before.plan,
      settings: { ...before.plan.settings, ...kept },
      published,
      earlierPublished,
      printed,
      unlocked: [],
    });
  }

  /** Opens a plan beside those that the browser has, unless it has this very one already. */
  open(plan: Plan): void {
    const textOf = (each: Plan): string => writeDeskFile({ plan: each, changedAt: 0 });
    const text = textOf(plan);
    const same = this.#plans.all().find((other) => textOf(other.plan) === text);
    this.#switchTo(same?.id ?? this.#options.randomId(), plan);
  }

  /**
   * Opens what the editor's site has. If the browser has a plan of that daily, the two are merged, and the news is
   * returned. Undo starts afresh, since it would take a colleague's changes back too.
   */
  openPublished(site: PublishedPlan): News | undefined {
    this.refresh();
    for (const { id, plan } of [{ id: this.#id, plan: this.#plan }, ...this.others]) {
      if (!isSameDaily(plan, site)) continue;
      const now = this.#options.now();
      const caughtUp = catchUp({ ...keepLiveDays(plan, now), published: plan.published }, site, now);
      this.#switchTo(id, caughtUp.plan);
      return caughtUp.news;
    }
    this.open(site);
    return undefined;
  }

  openOther(id: string): void {
    const other = this.#plans.get(id);
    if (other) this.#switchTo(id, other.plan);
  }

  startNew(): void {
    this.#switchTo(this.#options.randomId(), this.#newPlan());
  }

  /** Starts a new daily with the days and settings of the open one. It is not published, so no day is locked. */
  startCopy(): void {
    const { settings, days, waitingWords } = this.#plan;
    const { name } = this.#newPlan().settings;
    const copy = { ...planWith({ ...settings, name, 'frame-page': undefined }), days, waitingWords };
    this.#switchTo(this.#options.randomId(), copy);
  }

  /** Removes a plan that is not the open one. */
  remove(id: string): void {
    this.#plans.remove(id);
    // That may have made room for a plan that could not be stored.
    if (this.storeFailure) this.#commit(this.#plan);
  }

  /** Catches up with the clock, and with what another tab has stored. */
  refresh(): void {
    const stored = this.#plans.get(this.#id);
    if (stored && stored !== this.#stored) {
      this.#stored = stored;
      this.#plan = stored.plan;
      this.#history = [];
    }
    this.#setPlan(this.#plan);
  }

  #newPlan(): Plan {
    const { randomId, timeZone, now } = this.#options;
    return newPlan(randomId(), menuZone(timeZone), now());
  }

  #switchTo(id: string, plan: Plan): void {
    this.#id = id;
    this.#history = [];
    this.#commit(plan);
  }

  #commit(plan: Plan): void {
    this.#setPlan(plan);
    this.#stored = { id: this.#id, plan: this.#plan, changedAt: this.#options.now() };
    this.storeFailure = this.#plans.put(this.#stored);
  }

  #setPlan(plan: Plan): void {
    this.#plan = this.#withKnownBoards(keepLiveDays(plan, this.#options.now()));
    if (!this.#isDealing && this.#nextToDeal()) this.dealt = this.#dealAll();
  }

  #withKnownBoards(plan: Plan): Plan {
    const found = [...plan.days].flatMap(([day, planned]) => {
      const puzzle = planned.puzzle ? undefined : this.#boards.get(recipeKey(planned));
      return puzzle ? [[day, { ...planned, puzzle }] as const] : [];
    });
    return found.length > 0 ? { ...plan, days: new Map([...plan.days, ...found]) } : plan;
  }

  #nextToDeal(): PlannedDay | undefined {
    const days = plannedDates(this.#plan).map((day) => this.#plan.days.get(day) as PlannedDay);
    return days.find((planned) => !planned.puzzle && !this.#boards.has(recipeKey(planned)));
  }

  /** Deals one board at a time, in slices, from whatever the plan is by then. */
  async #dealAll(): Promise<void> {
    this.#isDealing = true;
    for (let planned = this.#nextToDeal(); planned; planned = this.#nextToDeal()) {
      this.#boards.set(recipeKey(planned), await dealBoard(planned).catch(nullIfNoPuzzle));
      this.#setPlan(this.#plan);
      this.#options.onProgress();
    }
    this.#isDealing = false;
    this.record((plan) => plan);
    this.#options.onProgress();
  }
}

function nullIfNoPuzzle(error: unknown): null {
  if (error instanceof PuzzleError) return null;
  throw error;
}
