import { namedZone, PLAYERS_ZONE, readDay, type Day, type Zone } from './days.js';
import { problem, type Problem } from './problems.js';
import type { Schedule } from './schedule.js';
import { readList } from './word-list.js';

export const DEFAULT_START = '2026-11-30';

/** What an author gives. Blank text counts as absent. */
export interface DailyOptions {
  readonly start?: string | null;
  readonly timeZone?: string | null;
  /** The language whose capitals the words take. */
  readonly locale?: string;
}

export interface Settings extends Schedule {
  readonly zone: Zone;
  readonly problems: readonly Problem[];
}

/** What cannot be used is listed as a problem and gives way to its default, so that readers always have a puzzle. */
export function readSettings(words: string, options: DailyOptions): Settings {
  const problems: Problem[] = [];

  const startText = options.start?.trim() || DEFAULT_START;
  const ownStart = readDay(startText);
  if (ownStart === undefined) problems.push(problem('start', 'bad-date', { found: startText }));
  const start = ownStart ?? (readDay(DEFAULT_START) as Day);

  const zoneText = options.timeZone?.trim();
  let zone = PLAYERS_ZONE;
  try {
    if (zoneText) zone = namedZone(zoneText.replaceAll(' ', '_'));
  } catch {
    problems.push(problem('time-zone', 'bad-time-zone', { found: `${zoneText}` }));
  }

  const list = readList(words, start, options.locale);
  return { start, zone, list, problems: [...problems, ...list.problems] };
}
