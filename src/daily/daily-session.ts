import type { Counts } from '../element/index.js';
import { GRADES, type Outcome, type Totals } from '../formats/daily-result.js';
import type { Store } from '../session/store.js';
import { chooseDay, type ChosenDay } from './choose-day.js';
import { MINUTE_MS, readDay, writeDay, type Day } from '../game/days.js';
import { ResultStore } from './result-store.js';
import { addTotals, isFinished, isUnderWay, NO_TOTALS } from './results.js';
import { SavedBoards } from './saved-boards.js';
import { findListedClue, levelOn, puzzleFor, toPlayedPuzzle, type DayPuzzle } from './schedule.js';
import type { DailySettings } from './settings.js';
import { summarize, type DailyStats } from './stats.js';

/** A day that was begun on its own date can be solved on time until this hour of the next. */
const GRACE_END_HOUR = 4;

/**
 * A day that was picked or finished just before midnight stays on show this long, so that it does not vanish while
 * the player is looking at it.
 */
const LINGER_MS = 2 * MINUTE_MS;

/** What a session needs of the browser, so that a test can stand in for it. */
export interface Surroundings {
  readonly localStore: Store;
  /** What lasts as long as the tab, through a reload. */
  readonly tabStore: Store;
  now(): number;
}

export interface ShownDay extends ChosenDay {
  /** The `date` attribute at the time. */
  readonly date: string | null;
  readonly settings: DailySettings;
  /** Undefined if the day cannot be played. */
  readonly puzzle?: DayPuzzle;
}

function toTotals({ elapsedMs, hintLevel, stepsShown, mistakes }: Counts): Totals {
  return { seconds: Math.floor(elapsedMs / 1000), hintLevel, stepsShown, mistakes };
}

/**
 * One player's visit to one daily: which day is on show, and what their play adds to the results. It does not use the
 * DOM, so it can be tested in Node.
 */
export class DailySession {
  readonly name: string;
  readonly results: ResultStore;
  readonly boards: SavedBoards;
  /** Undefined until `show` is called. */
  shownDay?: ShownDay;
  readonly #surroundings: Surroundings;
  /**
   * The value that the `date` attribute got when the player picked a day. Such a date may later give way to today,
   * whereas one that the page has set never does.
   */
  #pickedDate?: string | null;
  /** The day that the player last picked or finished, and when. */
  #lastVisited?: { readonly day: Day; readonly time: number };

  constructor(name: string, surroundings: Surroundings) {
    this.name = name;
    this.results = new ResultStore(name, surroundings.localStore);
    this.boards = new SavedBoards(name, surroundings.localStore);
    this.#surroundings = surroundings;
  }

  today({ zone }: DailySettings): Day {
    return zone(this.#surroundings.now());
  }

  stats(settings: DailySettings): DailyStats {
    const today = this.today(settings);
    const firstOpenDay = this.#isOnTime(settings, today - 1) ? today - 1 : today;
    return summarize(this.results.all(), today, firstOpenDay);
  }

  /** The day that `show` would show for this `date` attribute. It changes nothing. */
  choose(settings: DailySettings, date: string | null): ChosenDay {
    return chooseDay({
      date: date === this.#pickedDate ? null : date,
      start: settings.start,
      today: this.today(settings),
      keptDay: this.#keptDay(settings, date),
    });
  }

  /** Brings `shownDay` up to date. Its `date` is null where the day that the player picked has given way to today. */
  show(settings: DailySettings, date: string | null): ShownDay {
    if (settings !== this.shownDay?.settings) this.#fillMissingClues(settings);
    const chosen = this.choose(settings, date);
    const { day, playable } = chosen;
    const isPlayersChoice = !date || date === this.#pickedDate;
    if (date !== this.#pickedDate || date !== writeDay(day)) this.#pickedDate = undefined;
    if (isPlayersChoice) this.#rememberForReload(day);
    const puzzle = playable ? this.puzzleOf(settings, day) : undefined;
    this.shownDay = {
      ...chosen,
      date: isPlayersChoice ? (this.#pickedDate ?? null) : date,
      settings,
      puzzle,
    };
    return this.shownDay;
  }

  /** The player has picked a day. Returns the `date` attribute that stands for it. */
  pick(settings: DailySettings, day: Day): string | null {
    this.#pickedDate = day === this.today(settings) ? null : writeDay(day);
    this.#lastVisited = { day, time: this.#surroundings.now() };
    if (this.shownDay)
      this.shownDay = { ...this.shownDay, day, playable: true, date: this.#pickedDate, puzzle: undefined };
    return this.#pickedDate;
  }

  /** The puzzle that this player has for a day. */
  puzzleOf(settings: DailySettings, day: Day): DayPuzzle {
    const result = this.results.get(day);
    const puzzle = puzzleFor(settings, day, result);
    if (!result) {
      if (this.boards.get(puzzle)) return puzzle;
      // A board from before levels whose result is damaged is still the player's game.
      const { word, clue } = puzzle;
      const graded = GRADES.map((difficulty) => puzzleFor(settings, day, { word, clue, difficulty }));
      return graded.find((each) => this.boards.get(each)) ?? puzzle;
    }
    if (puzzle.level || puzzle.fixed || this.boards.get(puzzle)) return puzzle;
    // A puzzle without a level cannot be dealt again.
    if (isFinished(result)) return { ...puzzle, isBoardMissing: true };
    return puzzleFor(settings, day, { ...result, level: levelOn(settings, day) });
  }

  /** The player has done something on the board. Returns whether that began the day, or another puzzle for it. */
  begin(): boolean {
    const result = this.shownDay && this.results.get(this.shownDay.day);
    const isNew = !result || result.level !== this.shownDay?.puzzle?.level;
    if (isNew) this.#record('begun', NO_TOTALS);
    return isNew;
  }

  /** A reset, or the undoing of one, has swapped the grid's counts for others. The day's total stays as it was. */
  replaceCounts(before: Counts, after: Counts): void {
    const [added, removed] = [before, after].map(toTotals);
    // An undo within one game leaves the counts as they are. Nothing is recorded then, since that would mark the day
    // as begun.
    if (JSON.stringify(added) !== JSON.stringify(removed)) this.#record('begun', added, removed);
  }

  solve(counts: Counts): void {
    const isOnTime = this.shownDay && this.#isOnTime(this.shownDay.settings, this.shownDay.day);
    this.#record(isOnTime ? 'on-time' : 'late', toTotals(counts));
  }

  reveal(counts: Counts): void {
    this.#record('revealed', toTotals(counts));
  }

  /** Adds to the result of the day on show. A day's first finish stands, whatever is played afterwards. */
  #record(outcome: Outcome, added: Totals, removed?: Totals): void {
    if (!this.shownDay?.puzzle) return;
    const { day, puzzle, settings } = this.shownDay;
    const earlier = this.results.get(day);
    if (outcome !== 'begun') this.#lastVisited = { day, time: this.#surroundings.now() };
    if (isFinished(earlier)) return;
    const isBegunLate = earlier ? earlier.begunLate : day !== this.today(settings);
    this.results.set(day, {
      outcome,
      ...addTotals(earlier ?? NO_TOTALS, added, removed),
      ...toPlayedPuzzle(puzzle),
      ...(outcome === 'begun' && isBegunLate && { begunLate: true }),
    });
  }

  /** Whether solving the day at this moment counts towards the streak. */
  #isOnTime(settings: DailySettings, day: Day): boolean {
    if (day === this.today(settings)) return true;
    const result = this.results.get(day);
    const isInGraceHours = day === settings.zone(this.#surroundings.now(), GRACE_END_HOUR);
    return isInGraceHours && isUnderWay(result) && !result?.begunLate;
  }

  /**
   * The day to go on showing in place of today, if any. A day that is under way stays through midnight, a reload and
   * a change of the clock. One that was picked or finished stays for the rest of that date, and for at least
   * LINGER_MS.
   */
  #keptDay(settings: DailySettings, date: string | null): Day | undefined {
    const { shownDay } = this;
    // Changing `date`, or taking it away, asks for another day whatever is in play.
    if (shownDay && (!shownDay.playable || shownDay.date !== date)) return undefined;
    const day = shownDay?.day ?? readDay(this.#surroundings.tabStore.read(this.#reloadKey) ?? '');
    if (day === undefined || day < settings.start) return undefined;
    if (isUnderWay(this.results.get(day))) return day;
    if (day !== this.#lastVisited?.day) return undefined;
    const { time } = this.#lastVisited;
    const isRecent = Math.abs(this.#surroundings.now() - time) < LINGER_MS;
    return isRecent || settings.zone(time) === this.today(settings) ? day : undefined;
  }

  get #reloadKey(): string {
    return `${this.results.prefix}under-way`;
  }

  #rememberForReload(day: Day): void {
    const { tabStore } = this.#surroundings;
    if (isUnderWay(this.results.get(day))) tabStore.write(this.#reloadKey, writeDay(day));
    else tabStore.remove(this.#reloadKey);
  }

  /**
   * A finished result of version 1 has no clue. This stores one for it while the list still has its word, so that the
   * clue survives later edits of the list.
   */
  #fillMissingClues(settings: DailySettings): void {
    for (const [day, result] of this.results.all()) {
      if (result.clue || !findListedClue(settings.list, result.word) || day < settings.start) continue;
      const { clue } = puzzleFor(settings, day, result);
      if (clue) this.results.set(day, { ...result, clue });
    }
  }
}
