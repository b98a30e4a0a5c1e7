// What the desk notes for itself in a snippet, in an attribute that the daily ignores. docs/formats.md describes it.
import { readDay, writeDay, type Day } from 'music-grid/game/days';

export const NOTES_ATTRIBUTE = 'data-desk';

export interface DeskNotes {
  /** Whether the editor chose the date of that day's word. */
  readonly dated: (day: Day) => boolean;
  /** Whether that day's artwork has been saved as it is now. */
  readonly printed: (day: Day) => boolean;
  /** Whether it was saved, and has changed since. */
  readonly stale: (day: Day) => boolean;
}

/** `days` are in order. A run of them is written as its first and its last. */
function writeDays(days: readonly Day[]): string[] {
  const runs: { first: Day; last: Day }[] = [];
  for (const day of days) {
    const run = runs.at(-1);
    if (run?.last === day - 1) run.last = day;
    else runs.push({ first: day, last: day });
  }
  return runs.map(({ first, last }) => [...new Set([first, last])].map(writeDay).join('/'));
}

export function writeNotes(notes: DeskNotes, days: readonly Day[]): string {
  return Object.entries(notes)
    .map(([name, isNoted]) => [name, ...writeDays(days.filter(isNoted))])
    .filter((words) => words.length > 1)
    .map((words) => words.join(' '))
    .join('; ');
}

export function readNotes(text: string): DeskNotes {
  const notes = text.split(';').map((note) => note.trim().split(/\s+/));
  function read(name: keyof DeskNotes): (day: Day) => boolean {
    const runs = notes.find(([first]) => first === name)?.map((run) => run.split('/').map(readDay)) ?? [];
    return (day) => runs.some(([first = NaN, last = first]) => day >= first && day <= last);
  }
  return { dated: read('dated'), printed: read('printed'), stale: read('stale') };
}
