// Takes a player's results and boards out of one browser, and merges them into another.
import type { DailySession } from './daily-session.js';
import { writeDay, type Day } from '../game/days.js';
import {
  MAX_PROGRESS_LENGTH,
  readProgress,
  writeProgress,
  type DayProgress,
} from '../formats/saved-progress.js';
import { isBetter, isUnderWay } from './results.js';
import { BUILT_IN, puzzleFor } from './schedule.js';
import type { DailySettings } from './settings.js';
import type { Wording } from './wording.js';

type ImportErrorCode = 'too-long' | 'bad-progress' | 'later-version' | 'other-name' | 'other-start';

/** Why progress was refused. Its message is written for the player. */
export class ImportError extends Error {
  readonly code: ImportErrorCode;

  constructor(code: ImportErrorCode, { say, locale }: Wording, found: string = '') {
    super(say(`daily-${code}`, { found, limit: MAX_PROGRESS_LENGTH.toLocaleString(locale) }));
    this.code = code;
  }
}

export function exportProgress({ name, results, boards }: DailySession, settings: DailySettings): string {
  const days = [...results.all()].map(([day, result]) => {
    const hasBoard = isUnderWay(result) && day >= settings.start;
    return { day, result, board: hasBoard ? boards.export(puzzleFor(settings, day, result)) : '' };
  });
  return writeProgress({ name, start: settings.start, days: days.sort((a, b) => a.day - b.day) }, BUILT_IN);
}

/** Returns the days that changed. Throws an `ImportError` before it has changed anything. */
export function importProgress(
  session: DailySession,
  settings: DailySettings,
  text: string,
  wording: Wording,
): Day[] {
  const progress = readProgress(text, BUILT_IN);
  if (typeof progress === 'string') throw new ImportError(progress, wording);
  const { name, start, days } = progress;
  if (name !== session.name) throw new ImportError('other-name', wording, name);
  if (start !== settings.start) throw new ImportError('other-start', wording, writeDay(start));
  return days.filter((each) => mergeDay(session, settings, each)).map(({ day }) => day);
}

/** Returns whether anything changed. */
function mergeDay(
  { results, boards }: DailySession,
  settings: DailySettings,
  incoming: DayProgress,
): boolean {
  const { day, result, board } = incoming;
  const here = results.get(day);
  let kept = here && !isBetter(result, here) ? here : result;
  // A day that was begun on its date on either device can still be solved on time.
  if (kept.begunLate && isUnderWay(result) && !result.begunLate) kept = { ...kept, begunLate: undefined };
  if (kept !== here) results.set(day, kept);

  const isNewBoard =
    isUnderWay(kept) &&
    day >= settings.start &&
    boards.import(puzzleFor(settings, day, kept), board, puzzleFor(settings, day, result));
  return kept !== here || isNewBoard;
}
