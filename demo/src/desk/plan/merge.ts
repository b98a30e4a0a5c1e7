// Joins two plans that grew apart: this tab's and another tab's, or this browser's and the one on the editor's site.
import type { Day } from 'music-grid/game/days';
import { withWaiting, writeLine, type NewWord } from './edits.js';
import { isInPlan, type Plan } from './plan.js';
import { hasSameBoard, type PlannedDay } from './planned-day.js';
import { isBuiltIn } from './published.js';
import { SETTING_NAMES, type Settings } from './settings.js';

export function isSameDay(first?: PlannedDay, second?: PlannedDay): boolean {
  if (!first || !second) return first === second;
  return first.clue === second.clue && hasSameBoard(first, second);
}

function pick<Value>(base: Value, ours: Value, theirs: Value): Value {
  return JSON.stringify(theirs) === JSON.stringify(base) ? ours : theirs;
}

/** Our text without the lines that they took out, and with those that they added. */
function mergeLines(base: string, ours: string, theirs: string): string {
  const [baseLines, ourLines, theirLines] = [base, ours, theirs].map((text) => new Set(text.split('\n')));
  const kept = ours.split('\n').filter((line) => !line || theirLines.has(line) || !baseLines.has(line));
  const added = [...theirLines].filter((line) => line && !baseLines.has(line) && !ourLines.has(line));
  return [kept.join('\n'), ...added].filter(Boolean).join('\n');
}

/** The words and clues of `ours` that the merged days no longer have. */
function findDropped(base: Plan, ours: Plan, days: Plan['days']): NewWord[] {
  const words = new Set([...days.values()].map(({ word }) => word));
  const lines = new Set([...days.values()].map(writeLine));
  return [...ours.days].flatMap(([day, planned]) => {
    if (lines.has(writeLine(planned)) || isBuiltIn(planned)) return [];
    const hasNewerClue = words.has(planned.word) && isSameDay(base.days.get(day), planned);
    return hasNewerClue ? [] : [{ ...planned, day: planned.hasOwnDate ? day : undefined }];
  });
}

/**
 * Gives `ours` every change from `base` to `theirs`. Where both changed a day or a setting, theirs counts, since it is
 * the one that others have seen. A word of ours that loses its day waits in the box.
 */
export function mergePlans(base: Plan, ours: Plan, theirs: Plan): Plan {
  const settings = Object.fromEntries(
    SETTING_NAMES.map((name) => [
      name,
      pick(base.settings[name], ours.settings[name], theirs.settings[name]),
    ]),
  ) as unknown as Settings;

  const days = new Map<Day, PlannedDay>();
  for (const day of new Set([...ours.days.keys(), ...theirs.days.keys()])) {
    const [baseDay, ourDay, theirDay] = [base, ours, theirs].map((plan) => plan.days.get(day));
    const planned = isSameDay(baseDay, theirDay) || isSameDay(theirDay, ourDay) ? ourDay : theirDay;
    if (planned && isInPlan({ settings }, day)) days.set(day, planned);
  }

  const newlyPrinted = [...theirs.printed].filter(([day, artwork]) => base.printed.get(day) !== artwork);
  const merged: Plan = {
    settings,
    extraAttributes: pick(base.extraAttributes, ours.extraAttributes, theirs.extraAttributes),
    days,
    published: pick(base.published, ours.published, theirs.published),
    earlierPublished: [...new Set([...ours.earlierPublished, ...theirs.earlierPublished])],
    unlocked: ours.unlocked,
    printed: new Map([...ours.printed, ...newlyPrinted]),
    waitingWords: mergeLines(base.waitingWords, ours.waitingWords, theirs.waitingWords),
  };
  return withWaiting(merged, findDropped(base, ours, days));
}
