import { raiseEvent, type Raise } from '../element/events.js';
import type { GridDetail, MusicGridEventMap, SolvedDetail } from '../element/index.js';
import type { DailyErrorDetail } from './problems.js';

export interface DayChangeDetail {
  readonly date: string;
  /** Null for a day that cannot be played. */
  readonly number: number | null;
}

export interface SharedDetail {
  readonly text: string;
}

/** What the daily adds to the `detail` of its grid's `started` and `solved`. */
export interface DayDetail {
  readonly date: string;
  readonly number: number;
}

/** The events that the daily raises itself, or adds to. */
interface DailyEventMap {
  'config-error': CustomEvent<DailyErrorDetail>;
  'day-change': CustomEvent<DayChangeDetail>;
  shared: CustomEvent<SharedDetail>;
  started: CustomEvent<GridDetail & DayDetail>;
  solved: CustomEvent<SolvedDetail & DayDetail>;
}

/** The daily's own events, and those of its grid. */
export type MusicGridDailyEventMap = DailyEventMap & Omit<MusicGridEventMap, keyof DailyEventMap>;

export const raise: Raise<DailyEventMap> = raiseEvent;

/** Every event of a grid. The type makes sure that none is left out. */
export const GRID_EVENTS = Object.keys({
  started: true,
  solved: true,
  'invalid-move': true,
  input: true,
  change: true,
  'step-shown': true,
  'word-found': true,
  revealed: true,
  'game-replaced': true,
  restored: true,
  'config-error': true,
  'save-error': true,
} satisfies Record<keyof MusicGridEventMap, true>);
