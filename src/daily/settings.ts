import { excerpt } from '../engine/errors.js';
import { LEVELS } from '../formats/daily-result.js';
import { namedZone, PLAYERS_ZONE, readDay, type Day, type Zone } from '../game/days.js';
import { problem, type DailyProblem } from './problems.js';
import type { Schedule } from './schedule.js';
import { readList } from './word-list.js';

const DEFAULT_START = '2026-11-30';

/** Reveal is left out because the daily's menu offers it. */
export const DEFAULT_CONTROLS = 'pad hints step notes shade fill undo sound music timer help';

/** What an author gives. Blank text counts as absent. */
export interface DailyOptions {
  readonly start?: string | null;
  readonly timeZone?: string | null;
  /** The language whose capitals the words take. */
  readonly locale?: string;
  /** Seven levels from Monday, or one for every day. */
  readonly levels?: string | number | readonly number[] | null;
}

export interface DailySettings extends Schedule {
  readonly levels: readonly number[];
  readonly zone: Zone;
  readonly problems: readonly DailyProblem[];
}

/** What cannot be used is listed as a problem and gives way to its default, so that readers always have a puzzle. */
export function readSettings(words: string, options: DailyOptions): DailySettings {
  const problems: DailyProblem[] = [];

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

  const levelsText = String(options.levels ?? '').trim();
  const levels = readLevels(levelsText);
  if (levelsText && !levels) problems.push(problem('levels', 'bad-levels', { found: excerpt(levelsText) }));

  const list = readList(words, start, options.locale);
  return { start, zone, levels: levels ?? LEVELS, list, problems: [...problems, ...list.problems] };
}

/** A level for each day from Monday. Undefined unless the text has one level or seven. */
function readLevels(text: string): number[] | undefined {
  const items = text.normalize('NFKC').match(/[^\s,;]+/g) ?? [];
  const week = items.length === 1 ? Array<string>(7).fill(items[0]) : items;
  return week.length === 7 && week.every((item) => /^[1-7]$/.test(item)) ? week.map(Number) : undefined;
}
