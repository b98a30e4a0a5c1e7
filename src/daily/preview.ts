import { describeProblem, type DailyErrorDetail } from './problems.js';
import { puzzleFor, type DayPuzzle } from './schedule.js';
import { readSettings, type DailyOptions } from './settings.js';
import { ENGLISH } from './wording.js';

export interface PreviewOptions extends DailyOptions {
  /** How many days to give; 31 by default. */
  readonly days?: number;
}

export interface Preview {
  readonly days: DayPuzzle[];
  readonly errors: DailyErrorDetail[];
}

/** What `<music-grid-daily>` will make of a list: its puzzles from today, or from a later `start`, and its errors. */
export function previewList(words: string, options: PreviewOptions = {}): Preview {
  const settings = readSettings(words, options);
  const first = Math.max(settings.start, settings.zone(Date.now()));
  return {
    days: Array.from({ length: options.days ?? 31 }, (_, index) => puzzleFor(settings, first + index)),
    errors: settings.problems.map((problem) => describeProblem(problem, ENGLISH.say)),
  };
}
