// What the player is doing, apart from the game itself: plain data, changed by plain functions.
import type { Day } from '../game/days.js';
import { LESSONS, type LessonName, type Verdict } from './lessons/lessons.js';

export interface LessonPanel {
  readonly kind: 'lesson';
  readonly name: LessonName;
  /** Which of its positions is on show. */
  readonly index: number;
  readonly verdict?: Verdict;
}

export interface CalendarPanel {
  readonly kind: 'calendar';
  /** The day that Tab stops at. Its month is on show. */
  readonly cursor: Day;
  /** A key has moved the cursor, so the focus goes with it. */
  readonly isCursorFocused?: boolean;
}

/** What can cover the board. */
export type Panel =
  | { readonly kind: 'menu' | 'help' | 'stats' | 'result' | 'give-up' | 'import' }
  | { readonly kind: 'lesson-offer'; readonly lessons: readonly LessonName[] }
  | CalendarPanel
  | LessonPanel;

/** What came of a button that shares, copies or imports. */
export interface Notice {
  readonly about: 'result' | 'progress';
  readonly message: string;
  readonly isError?: boolean;
  /** Where the browser would not copy it, the text is shown for the player to copy. */
  readonly textToCopy?: string;
}

export interface UiState {
  readonly panel?: Panel;
  readonly notice?: Notice;
  /** The box to paste progress into is open. */
  readonly isPasting?: boolean;
  /** The header's button that led to the panel that was closed last. The focus goes back to it. */
  readonly returnsTo?: 'menu' | 'result';
  readonly hasDeclinedImport?: boolean;
  /** The player has skipped a lesson, and is offered no other before this day's puzzle. */
  readonly hasSkippedLesson?: boolean;
}

/** What decides whether the player is shown something before the board. */
export interface Arrival {
  readonly hasResults: boolean;
  readonly hasVisited: boolean;
  /** An app on the home screen may have a store of its own, without the results that the browser has. */
  readonly isInstalled: boolean;
  /** The lessons that the day needs, if it is not yet begun, and that were never offered. */
  readonly newLessons: readonly LessonName[];
}

const OPENERS: Partial<Record<Panel['kind'], UiState['returnsTo']>> = {
  menu: 'menu',
  help: 'menu',
  stats: 'menu',
  calendar: 'menu',
  result: 'result',
};
/** These are about one day's game. The others stay open when the day changes, as at midnight. */
const DAY_PANELS: readonly Panel['kind'][] = ['result', 'give-up', 'lesson-offer'];

export function lessonPanel(name: LessonName, index: number = 0): LessonPanel {
  return { kind: 'lesson', name, index };
}

export function isLastPosition({ name, index }: LessonPanel): boolean {
  return index === LESSONS[name].length - 1;
}

/** Shows a panel, or with none the board. */
export function showPanel({ hasDeclinedImport, hasSkippedLesson }: UiState, panel?: Panel): UiState {
  return { hasDeclinedImport, hasSkippedLesson, panel };
}

export function closePanel(ui: UiState): UiState {
  const { panel } = ui;
  if (!panel) return ui;
  const isSkipped = panel.kind === 'lesson' && !(isLastPosition(panel) && panel.verdict === 'right');
  return {
    returnsTo: OPENERS[panel.kind],
    hasDeclinedImport: ui.hasDeclinedImport || panel.kind === 'import',
    hasSkippedLesson: ui.hasSkippedLesson || isSkipped,
  };
}

/** The lessons that count as offered once this panel is closed. */
export function lessonsIn(panel: Panel | undefined): readonly LessonName[] {
  if (panel?.kind === 'lesson') return [panel.name];
  return panel?.kind === 'lesson-offer' ? panel.lessons : [];
}

export function changeDay(ui: UiState): UiState {
  const staysOpen = ui.panel && !DAY_PANELS.includes(ui.panel.kind);
  return { ...(staysOpen ? ui : showPanel(ui)), hasSkippedLesson: false };
}

/** If nothing covers the board, puts in front of it what the player should see first. */
export function introduce(ui: UiState, arrival: Arrival): UiState {
  const { hasResults, hasVisited, isInstalled, newLessons } = arrival;
  if (ui.panel) return ui;
  if (!hasResults && isInstalled && !ui.hasDeclinedImport) return showPanel(ui, { kind: 'import' });
  if (!hasResults && !hasVisited) return showPanel(ui, lessonPanel('warm-up'));
  if (newLessons.length === 0 || ui.hasSkippedLesson) return ui;
  return showPanel(ui, { kind: 'lesson-offer', lessons: newLessons });
}

/** Text that the player must copy by hand needs the room of a panel. */
export function showNotice(ui: UiState, notice: Notice | undefined): UiState {
  return { ...ui, notice, panel: ui.panel ?? (notice?.textToCopy ? { kind: 'result' } : undefined) };
}
