import { readDay, writeDay, type Day } from './days.js';
import { problem, type Problem } from './problems.js';

export interface Circumstances {
  /** The `date` attribute. */
  readonly date: string | null;
  readonly start: Day;
  readonly today: Day;
  /** The day on show, if the player has touched it. */
  readonly inPlay?: Day;
}

export interface Choice {
  readonly day: Day;
  readonly playable: boolean;
  readonly problem?: Problem;
}

/** The day to show. One that is in play stays, through midnight and through a change of the clock. */
export function chooseDay({ date, start, today, inPlay }: Circumstances): Choice {
  const found = date?.trim();
  const asked = found ? readDay(found) : undefined;
  const day = asked ?? inPlay ?? today;
  const playable = day >= start && (day <= today || day === inPlay);
  if (found && asked === undefined) return { day, playable, problem: problem('date', 'bad-date', { found }) };
  if (!found || playable) return { day, playable };
  return { day, playable, problem: problem('date', 'date-out-of-range', { found, start: writeDay(start) }) };
}
