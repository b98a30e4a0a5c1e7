import { writeDay, type Day } from 'music-grid/game/days';
import type { Embed } from '../../snippets/embed.js';
import { writeLine } from './edits.js';
import { numberOf, todayOf, weekLevelOn, type Plan } from './plan.js';
import { codeOf, isDealt } from './planned-day.js';
import { builtInOn } from './published.js';
import { startOf, toEmbed } from './settings.js';

export interface Preview {
  /** Today, or the first day if that is still to come. */
  readonly day: Day;
  readonly isToday: boolean;
  /** Undefined until the day's board has been dealt. */
  readonly embed?: Embed;
}

/** A daily never shows a day that is still to come, so the preview is a daily in which that day is today. */
export function previewOf(plan: Plan, now: number): Preview {
  const today = todayOf(plan.settings, now);
  const day = Math.max(today, startOf(plan.settings));
  const planned = plan.days.get(day);
  if (planned && !isDealt(planned)) return { day, isToday: day === today };

  const line = planned ? codeOf(planned) : writeLine(builtInOn(plan.settings, day));
  const start = writeDay(today - numberOf(plan, day) + 1);
  const settings = { ...plan.settings, start, levels: `${weekLevelOn(plan, day)}`, date: undefined };
  return { day, isToday: day === today, embed: toEmbed(settings, `${writeDay(today)} ${line}`) };
}
