import { readDay, writeDay, type Day } from '../game/days.js';
import { problem, type DailyProblem } from './problems.js';

export interface DayRequest {
  /** The `date` attribute. */
  readonly date: string | null;
  readonly start: Day;
  readonly today: Day;
  /** A day that stays on show in place of today, such as one whose puzzle is under way. */
  readonly keptDay?: Day;
}

export interface ChosenDay {
  readonly day: Day;
  readonly playable: boolean;
  readonly problem?: DailyProblem;
}

/** The day to show: the one that the page asks for, else the kept one, else today. */
export function chooseDay({ date, start, today, keptDay }: DayRequest): ChosenDay {
  const found = date?.trim();
  const asked = found ? readDay(found) : undefined;
  const day = asked ?? keptDay ?? today;
  const playable = day >= start && (day <= today || day === keptDay);
  if (found && asked === undefined) return { day, playable, problem: problem('date', 'bad-date', { found }) };
  if (!found || playable) return { day, playable };
  return { day, playable, problem: problem('date', 'date-out-of-range', { found, start: writeDay(start) }) };
}
