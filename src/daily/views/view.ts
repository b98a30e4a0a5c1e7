import type { SolvedDetail } from '../../element/index.js';
import type { Day } from '../days.js';
import type { ResultStore } from '../result-store.js';
import type { Result } from '../results.js';
import type { DayPuzzle } from '../schedule.js';
import type { Settings } from '../settings.js';
import type { Voice } from '../voice.js';

/** What can lie over the board. */
export type Panel = 'result' | 'stats' | 'calendar' | 'give-up';

export interface Actions {
  open(panel: Panel): void;
  close(): void;
  play(day: Day): void;
  /** Moves the calendar to a day, and the focus too if `focus`. */
  browse(day: Day, focus?: boolean): void;
  giveUp(): void;
  share(): void;
  // What the grid reports
  begin(): void;
  solve(event: CustomEvent<SolvedDetail>): void;
  reveal(): void;
  refresh(): void;
}

/** Everything that the views draw from. */
export interface View extends Voice {
  readonly settings: Settings;
  readonly store: ResultStore;
  readonly today: Day;
  /** The day on show. */
  readonly day: Day;
  /** Undefined if that day cannot be played. */
  readonly puzzle?: DayPuzzle;
  readonly result?: Result;
  readonly panel?: Panel;
  readonly actions: Actions;
}
