import type { Technique } from '../../engine/index.js';
import type { Result } from '../../formats/daily-result.js';
import type { Day } from '../../game/days.js';
import type { LessonName } from '../lessons/lessons.js';
import type { Results } from '../results.js';
import type { DayPuzzle } from '../schedule.js';
import type { SharingActions } from '../sharing.js';
import type { DailyStats } from '../stats.js';
import type { Panel, UiState } from '../ui-state.js';
import type { Wording } from '../wording.js';

export interface Actions extends SharingActions {
  /** Shows a panel, and moves the focus into it. */
  open(panel: Panel): void;
  /** Changes the panel that is open, and leaves the focus where it is. */
  change(panel: Panel): void;
  close(): void;
  startPasting(): void;
  play(day: Day): void;
  giveUp(): void;
  showRules(): void;
}

/** The daily's properties that it hands on to its grids. */
export interface GridOptions {
  readonly controls: string | null;
  readonly hintLevel: string | null;
  readonly mistakes: string | null;
  readonly hover: string | null;
  readonly muted: boolean;
  readonly music: boolean;
  readonly messages: object | null;
}

/** Everything that the views draw, and what their buttons can do. */
export interface DailyView extends Wording {
  /** The game's name, if the author gave one. */
  readonly heading: string;
  readonly start: Day;
  /** The levels of the week. */
  readonly levels: readonly number[];
  readonly today: Day;
  readonly minutesToNextDay: number;
  /** The day on show. */
  readonly day: Day;
  /** Undefined if that day cannot be played. */
  readonly puzzle?: DayPuzzle;
  /** The hardest that the puzzle needs. Undefined until it has been dealt. */
  readonly technique?: Technique;
  /** The lessons that are still to be offered before this puzzle. */
  readonly newLessons: readonly LessonName[];
  readonly result?: Result;
  /** The browser would not store that result. */
  readonly isResultUnsaved: boolean;
  readonly results: Results;
  readonly stats: DailyStats;
  /** The day on show was left open, and today's puzzle has come out since. */
  readonly hasNewDay: boolean;
  /** The daily is in another site's frame, where a browser may not keep its results. */
  readonly isFramed: boolean;
  readonly ui: UiState;
  readonly options: GridOptions;
  readonly actions: Actions;
  /** The puzzle that this player has for another day. */
  puzzleOf(day: Day): DayPuzzle;
}
