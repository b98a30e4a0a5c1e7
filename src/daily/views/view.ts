import type { Day } from '../../game/days.js';
import type { Result, Results } from '../results.js';
import type { DayPuzzle } from '../schedule.js';
import type { DailyStats } from '../stats.js';
import type { Wording } from '../wording.js';

/** What can cover the board. */
export type Panel = 'result' | 'stats' | 'calendar' | 'give-up' | 'import' | 'warm-up';

/** What came of a button that shares, copies or imports. */
export interface Notice {
  readonly about: 'result' | 'progress';
  readonly message: string;
  readonly isError?: boolean;
  /** Where the browser would not copy it, the text is shown for the player to copy. */
  readonly textToCopy?: string;
}

export interface Actions {
  open(panel: Panel): void;
  close(): void;
  play(day: Day): void;
  /** Moves the calendar to a day, and the focus too if `focus`. */
  moveCalendar(day: Day, focus?: boolean): void;
  giveUp(): void;
}

export interface SharingActions {
  shareResult(): void;
  copyResult(): void;
  saveFile(): void;
  copyProgress(): void;
  startPasting(): void;
  importText(text: string): void;
  importFile(file: File): void;
}

/** Everything that the views draw, and what their buttons can do. */
export interface View extends Wording {
  /** The author's name for the game; empty if there is none. */
  readonly heading: string;
  readonly start: Day;
  /** The levels of the week, if the daily has them. */
  readonly levels?: readonly number[];
  readonly today: Day;
  readonly minutesToNextDay: number;
  /** The day on show. */
  readonly day: Day;
  /** Undefined if that day cannot be played. */
  readonly puzzle?: DayPuzzle;
  readonly result?: Result;
  /** The browser would not store that result. */
  readonly isResultUnsaved: boolean;
  readonly results: Results;
  readonly stats: DailyStats;
  readonly panel?: Panel;
  readonly notice?: Notice;
  readonly isPasting: boolean;
  readonly actions: Actions;
  readonly sharing: SharingActions;
}
